package assay.bench;

import static java.util.Objects.requireNonNull;

import assay.fuzzer.Threads;
import assay.fuzzer.generate.Constants;
import assay.fuzzer.generate.Dice;
import assay.fuzzer.generate.Generator;
import assay.fuzzer.generate.Topic;
import assay.ir.edit.Extractor;
import assay.ir.edit.Lists;
import assay.ir.llvm.DataLayout;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.text.Printer;
import assay.optimizer.toolchain.Feature;
import assay.optimizer.toolchain.Toolchain;
import assay.optimizer.toolchain.Toolchains;
import assay.semantics.model.Rules;
import assay.semantics.run.Interpreter;
import assay.semantics.run.RunResult;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares the interpreter with things that we did not write: LLVM's constant folder, and the processor. */
public final class Agreement {
    private static final int BATCH = 500;
    private static final int MAX_BITS = 128;
    /** Some generated loops never end. */
    private static final long FUEL = 2_000;

    private Agreement() {}

    /** A generated function with constants for arguments, and the one value that the interpreter says it has. */
    record Program(IrFunction function, List<Value> arguments, Value result) {}

    /** For each program, the bits of its result; null where the other side has no answer. */
    interface Witness {
        List<@Nullable BigInteger> results(IrModule module, List<Program> programs) throws IOException;
    }

    /** @param disagreements each program that differs, as text */
    record Tally(int compared, List<String> disagreements) {}

    /** Takes {@code folder} or {@code native}, the number of programs, and a seed. */
    public static void main(String[] arguments) throws InterruptedException, ExecutionException {
        Toolchain llvm = Toolchains.find(String.valueOf(Rules.LATEST.release()));
        Witness witness = arguments[0].equals("native") ? new Processor(llvm) : new ConstantFolder(llvm);
        FutureTask<Tally> task = new FutureTask<>(() ->
                compare(witness, Feature.probe(llvm), Integer.parseInt(arguments[1]), Long.parseLong(arguments[2])));
        Threads.DEEP.newThread(task).start();
        Tally tally = task.get();
        tally.disagreements().forEach(System.out::println);
        System.out.println(tally.compared() + " programs compared, "
                + tally.disagreements().size() + " disagree");
        System.exit(tally.disagreements().isEmpty() ? 0 : 1);
    }

    static Tally compare(Witness witness, Set<Feature> features, int count, long seed) throws IOException {
        Dice dice = new Dice(seed);
        Set<Feature> usable = EnumSet.copyOf(features);
        // Few C libraries can convert it.
        usable.remove(Feature.BFLOAT);
        List<String> disagreements = new ArrayList<>();
        int compared = 0;
        while (compared < count) {
            Generator generator = new Generator(usable, EnumSet.of(dice.oneOf(Topic.INTEGER, Topic.FLOAT, Topic.LOOP)));
            IrModule module = generator.module(dice.bits(Long.SIZE).longValue(), Math.min(BATCH, count));
            List<Program> programs = module.definitions().stream()
                    .flatMap(function -> Stream.ofNullable(program(module, function, dice)))
                    .toList();
            List<@Nullable BigInteger> results = witness.results(module, programs);
            for (int i = 0; i < programs.size(); i++) {
                Program program = programs.get(i);
                BigInteger theirs = results.get(i);
                compared += theirs == null ? 0 : 1;
                if (theirs != null && !theirs.equals(bits(program.result()))) {
                    disagreements.add("; on " + Lists.map(program.arguments(), Printer::print) + ": "
                            + Printer.print(program.result()) + ", not 0x" + theirs.toString(16) + "\n"
                            + Printer.print(
                                    Extractor.extract(module, program.function().name())));
                }
            }
        }
        return new Tally(compared, disagreements);
    }

    private static @Nullable Program program(IrModule module, IrFunction function, Dice dice) {
        Constants constants = new Constants(dice, 0, false);
        List<Value> arguments = Lists.map(function.signature().parameters(), constants::any);
        return Interpreter.run(Extractor.extract(module, function.name()), function, arguments, Rules.LATEST, FUEL)
                                instanceof RunResult.Returned(Value value, boolean chose)
                        && !chose
                        && value != null
                        && bits(value) != null
                        && width(value.type()) <= MAX_BITS
                ? new Program(function, arguments, value)
                : null;
    }

    static int width(Type type) {
        return (int) DataLayout.DEFAULT.sizeInBits(type);
    }

    /** Lowest lane first. Null unless it is a number, or a vector of them, with no undef or poison. */
    static @Nullable BigInteger bits(Value value) {
        return switch (value) {
            case Value.Int number -> number.value();
            case Value.Floating number -> number.bits();
            case Value.Zero zero when zero.type() instanceof Type.Vector -> BigInteger.ZERO;
            case Value.Splat splat ->
                bits(new Value.Aggregate(
                        splat.type(), Collections.nCopies(splat.type().count(), splat.element())));
            case Value.Aggregate vector
            when vector.type() instanceof Type.Vector
                    && vector.elements().stream().allMatch(lane -> bits(lane) != null) ->
                vector.elements().reversed().stream()
                        .map(lane -> requireNonNull(bits(lane)))
                        .reduce(
                                BigInteger.ZERO,
                                (high, low) -> high.shiftLeft(
                                                width(vector.type().scalar()))
                                        .or(low));
            default -> null;
        };
    }
}
