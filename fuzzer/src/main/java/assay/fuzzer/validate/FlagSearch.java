package assay.fuzzer.validate;

import static java.util.Objects.requireNonNull;

import assay.ir.edit.Flags;
import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.Block;
import assay.ir.llvm.Flag;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.text.Printer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the strongest flags for a proof's target, and what its source can do without. */
public final class FlagSearch {
    private static final Set<Flag> TRIED = EnumSet.of(
            Flag.INBOUNDS,
            Flag.NUSW,
            Flag.NUW,
            Flag.NSW,
            Flag.EXACT,
            Flag.DISJOINT,
            Flag.NNEG,
            Flag.SAMESIGN,
            Flag.NNAN,
            Flag.NINF,
            Flag.NSZ);

    private final Work.Desk desk;
    private final IrModule module;
    private final IrFunction source;
    private final IrFunction target;

    /** A flag of an instruction or, with no flag, an assumption. */
    private record Part(Instruction instruction, @Nullable Flag flag) {
        String word() {
            return String.valueOf(flag).toLowerCase(Locale.ROOT);
        }

        String describe() {
            return flag == null
                    ? "assume("
                            + Printer.operand(Operands.of(instruction.operation()).stream()
                                    .filter(value -> value.type().equals(Type.I1))
                                    .findFirst()
                                    .orElseThrow())
                            + ")"
                    : word() + " on %" + instruction.name();
        }
    }

    private FlagSearch(Work.Desk desk, IrModule module, IrFunction source, IrFunction target) {
        this.desk = desk;
        this.module = module;
        this.source = source;
        this.target = target;
    }

    public static List<Work> steps(String file, IrModule module, Selection selection) {
        return Lists.map(
                new Comparison(Origin.of(file), module, module, selection).byPrefix(),
                step -> desk -> step.run(desk.reporting(result -> {
                    long start = System.nanoTime();
                    Inference inference = null;
                    if (result.answer().status() == Status.PROVED
                            && !result.answer().vacuous()) {
                        String after = requireNonNull(
                                Comparison.pairs(module, selection).get(result.function()));
                        inference = new FlagSearch(
                                        desk,
                                        module,
                                        Comparison.definition(file, module, result.function()),
                                        Comparison.definition(file, module, after))
                                .search();
                    }
                    desk.report(new Result(
                            result.origin(),
                            result.function(),
                            result.answer(),
                            result.seconds() + (System.nanoTime() - start) / 1e9,
                            null,
                            inference));
                })));
    }

    private Inference search() {
        List<Part> present = Lists.concat(flags(source, true), assumptions());
        List<Part> unneeded = new ArrayList<>();
        for (Part part : present) {
            if (check(Lists.concat(unneeded, List.of(part)), List.of()) == Status.PROVED) {
                unneeded.add(part);
            }
        }
        List<Inference.Allowed> allowed = new ArrayList<>();
        List<String> undecided = new ArrayList<>();
        List<Part> added = new ArrayList<>();
        for (Part flag : flags(target, false)) {
            Status status = check(List.of(), Lists.concat(added, List.of(flag)));
            List<Part> needs = List.of();
            List<Part> ifAdded = List.of();
            if (status == Status.PROVED) {
                added.add(flag);
                needs = Lists.filter(unneeded, part -> check(List.of(part), List.of(flag)) != Status.PROVED);
            } else if (status == Status.REFUTED) {
                ifAdded = Lists.filter(
                        flags(source, false), part -> check(List.of(part), List.of(flag)) == Status.PROVED);
            } else {
                undecided.add(flag.describe());
            }
            if (status == Status.PROVED || !ifAdded.isEmpty()) {
                allowed.add(new Inference.Allowed(
                        "%" + flag.instruction().name(),
                        flag.word(),
                        Lists.map(needs, Part::describe),
                        Lists.map(ifAdded, Part::describe)));
            }
        }
        return new Inference(allowed, Lists.map(unneeded, Part::describe), undecided);
    }

    /** With each of these parts added if it is absent, and removed if it is there. A vacuous proof is none. */
    private Status check(List<Part> inSource, List<Part> inTarget) {
        IrFunction before = toggle(source, inSource);
        IrFunction after = toggle(target, inTarget);
        IrModule both = module.withSymbol(before).withSymbol(after);
        Answer answer = desk.check(both, before, both, after);
        return answer.vacuous() ? Status.UNKNOWN : answer.status();
    }

    private static IrFunction toggle(IrFunction function, List<Part> parts) {
        return function.withBlocks(Lists.map(function.blocks(), block -> {
            List<Instruction> kept = Lists.filter(block.instructions(), one -> !parts.contains(new Part(one, null)));
            return new Block(block.label(), Lists.map(kept, one -> {
                Set<Flag> flags = EnumSet.noneOf(Flag.class);
                Stream.of(Flag.values())
                        .filter(flag -> one.operation().flags().contains(flag) != parts.contains(new Part(one, flag)))
                        .forEach(flags::add);
                return one.withOperation(Flags.with(one.operation(), flags));
            }));
        }));
    }

    private static List<Part> flags(IrFunction function, boolean present) {
        return function.instructions().stream()
                .flatMap(one -> TRIED.stream()
                        .filter(flag -> Flags.allowed(one.operation()).contains(flag)
                                && one.operation().flags().contains(flag) == present)
                        .map(flag -> new Part(one, flag)))
                .toList();
    }

    private List<Part> assumptions() {
        return source.instructions().stream()
                .filter(one -> one.operation() instanceof Operation.Call call
                        && call.site().callee() instanceof Value.Global callee
                        && callee.name().equals("llvm.assume"))
                .map(one -> new Part(one, null))
                .toList();
    }
}
