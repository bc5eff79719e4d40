package assay.semantics.memory;

import assay.ir.llvm.Type;
import assay.semantics.model.Attributes;
import assay.semantics.model.Effects;
import assay.semantics.model.Lane;
import assay.semantics.model.Origin;
import assay.semantics.model.Side;
import assay.semantics.model.Unsupported;
import assay.semantics.ops.Builtin;
import assay.semantics.ops.Integers;
import assay.semantics.ops.Invocation;
import assay.semantics.ops.Lanes;
import assay.semantics.state.Place;
import assay.semantics.state.Run;
import assay.semantics.term.Op;
import assay.semantics.term.Term;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The intrinsics that copy, fill and measure memory, or work on a pointer. */
public final class MemoryIntrinsics {
    private static final String ATOMIC = ".element.unordered.atomic";

    private MemoryIntrinsics() {}

    public static void register(Map<String, Builtin> table) {
        for (String suffix : List.of("", ".inline")) {
            table.put("llvm.memcpy" + suffix, Builtin.action(call -> copy(call, false)));
            table.put("llvm.memset" + suffix, Builtin.action(MemoryIntrinsics::set));
        }
        table.put("llvm.memmove", Builtin.action(call -> copy(call, true)));
        for (String name : List.of("llvm.memcpy", "llvm.memmove", "llvm.memset")) {
            Builtin plain = Objects.requireNonNull(table.get(name));
            table.put(name + ATOMIC, call -> {
                Run run = call.run();
                int before = run.accesses.size();
                run.undefinedIf(
                        call.defined(2)
                                .bits()
                                .apply(Op.UREM, call.scalar(2).bits().constant(call.immediate(3)))
                                .eq(0)
                                .not(),
                        "a length is no multiple of the element size");
                run.doubtIf(run.yes(), "atomic operations are only compared one to one");
                plain.call(call);
                run.unordered.addAll(run.accesses.subList(before, run.accesses.size()));
                return List.of();
            });
        }
        table.put(
                "llvm.ptrmask",
                call -> Lanes.zip(
                        call.argument(0),
                        call.argument(1),
                        (pointer, mask) -> Pointers.mask(call.run(), pointer, mask)));
        table.put("llvm.objectsize", call -> List.of(objectSize(call)));
        table.put("llvm.masked.load", call -> masked(call, false));
        table.put("llvm.masked.gather", call -> masked(call, false));
        table.put("llvm.masked.store", call -> masked(call, true));
        table.put("llvm.masked.scatter", call -> masked(call, true));
    }

    private static Term length(Invocation call) {
        if (!call.callee().contains(ATOMIC) && call.immediate(call.arguments().size() - 1) != 0) {
            call.run().doubtIf(call.scalar(2).bits().eq(0), "a volatile call with a length of 0 may do nothing");
            call.run().doubtIf(mayBeSplit(call), "which accesses a volatile call makes is not specified");
            Effect.observe(call.run(), "volatile @" + call.callee(), Lanes.generate(3, call::scalar));
        }
        Term length = call.defined(2).bits();
        call.run().undefinedIf(Integers.loses(length, Place.BITS, false), "a length is too large");
        return length.resize(Place.BITS, false);
    }

    /** Passes turn such a call into volatile loads and stores, and cut it up along with an alloca. */
    private static Term mayBeSplit(Invocation call) {
        Run run = call.run();

        Term from = call.type(1) instanceof Type.Pointer
                ? Origin.isLocal(call.scalar(1).object())
                : run.no();
        return run.terms
                .bool(run.world.program(Side.TARGET).hasVolatile())
                .or(from)
                .or(Origin.isLocal(call.scalar(0).object()));
    }

    private static Accesses.Target access(Invocation call, int argument, Term size, int kind) {
        long align = Math.max(
                1, Attributes.size(call.site().arguments().get(argument).attributes(), "align"));
        return Accesses.check(call.run(), call.scalar(argument), call.space(argument), size, align, kind);
    }

    private static void copy(Invocation call, boolean mayOverlap) {
        Term size = length(call);
        copy(call.run(), access(call, 1, size, Effects.READ), access(call, 0, size, Effects.WRITE), mayOverlap);
    }

    /** Two ranges that must not overlap may still be the very same. */
    public static void copy(Run run, Accesses.Target from, Accesses.Target to, boolean mayOverlap) {
        if (!mayOverlap) {
            Term overlap = to.extent().covers(from.start()).or(from.extent().covers(to.start()));
            run.undefinedIf(
                    overlap.and(to.start().past(from.start()).eq(0).not()), "the two ranges of a memcpy overlap");
        }
        Accesses.copy(run, to.start(), from);
    }

    private static void set(Invocation call) {
        Term size = length(call);
        Lane value = call.scalar(1);
        Accesses.fill(
                call.run(),
                access(call, 0, size, Effects.WRITE).start(),
                size,
                _ -> call.run().undefs.refresh(List.of(value)).getFirst());
    }

    /** The compiler may give any bound on the right side of the truth, so the bound is a choice. */
    private static Lane objectSize(Invocation call) {
        Run run = call.run();
        boolean least = call.immediate(1) != 0;
        Lane pointer = run.undefs.settle(Pointers.resolve(run, call.scalar(0), call.space(0)));
        Term offset = Pointers.place(run, pointer, call.space(0), 1).wideOffset();
        Term size = run.heap.size(pointer.object());
        Term left = size.ult(offset).ite(run.size(0), size.sub(offset));
        Term unknown = run.terms.constant(call.resultWidth(), least ? 0 : -1);
        Term bound = run.undefs.choice("object size", unknown);
        Term wide = bound.resize(Place.BITS, false);
        run.doubtIf(run.terms.bool(run.side == Side.SOURCE), "what llvm.objectsize gives depends on the compiler");
        return Lane.of((least ? wide.ule(left) : left.ule(wide))
                .or(call.scalar(0).poison())
                .ite(bound, unknown));
    }

    private static List<Lane> masked(Invocation call, boolean stores) {
        Run run = call.run();
        int at = stores ? 1 : 0;

        Type element = (stores ? call.type(0) : call.result()).scalar();
        long align = Math.max(1, Attributes.size(call.site().arguments().get(at).attributes(), "align"));
        if (run.layout.width(element) % Byte.SIZE != 0) {
            throw new Unsupported("a masked access to lanes that are not whole bytes");
        }
        List<Lane> mask = call.argument(at + 1);
        List<Lane> values = call.argument(stores ? 0 : call.arguments().size() - 1);
        boolean gathers = call.type(at) instanceof Type.Vector;
        if (!gathers) {
            run.doubtIf(
                    Pointers.isMisaligned(call.scalar(at), align).and(run.terms.bool(run.side == Side.SOURCE)),
                    "LLVM takes the pointer to be aligned even where the mask is off");
        }
        List<Lane> results = Lanes.generate(mask.size(), i -> {
            long offset = gathers ? 0 : i * run.layout.storeSize(element);
            Lane pointer = Pointers.plus(run, call.argument(at).get(gathers ? i : 0), call.space(at), run.size(offset));
            long own = Long.lowestOneBit(align | offset);
            Lane enabled = run.undefs.fix(List.of(mask.get(i))).getFirst();
            run.doubtIf(run.terms.bool(mask.get(i).has(run.side.undef())), "an undef mask may choose anew at each use");
            run.doubtIf(enabled.poison(), "a mask is poison");
            run.undefinedIf(enabled.poison(), "a mask is poison");
            return run.branch(
                            enabled.bits(),
                            () -> {
                                if (!stores) {
                                    return Accesses.load(run, element, pointer, call.space(at), own);
                                }
                                Accesses.store(run, element, List.of(values.get(i)), pointer, call.space(at), own);
                                return List.of(values.get(i));
                            },
                            () -> List.of(values.get(i)))
                    .getFirst();
        });
        return stores ? List.of() : results;
    }
}
