package assay.semantics.exec;

import assay.ir.llvm.Operation;
import assay.ir.text.Printer;
import assay.semantics.memory.Accesses;
import assay.semantics.memory.Effect;
import assay.semantics.memory.Pointers;
import assay.semantics.model.Effects;
import assay.semantics.model.Lane;
import assay.semantics.model.Marks;
import assay.semantics.model.Packing;
import assay.semantics.model.Unsupported;
import assay.semantics.ops.Builtin;
import assay.semantics.ops.Lanes;
import assay.semantics.state.Place;
import assay.semantics.state.Run;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import java.util.List;
import java.util.Map;

/**
 * Variable arguments. A list counts the arguments that it has given, at a place that no program can name. Its bytes,
 * which each target lays out in its own way, are an unknown function of that count.
 */
final class Variadics {
    private static final long COUNTER = 1L << 40;
    private static final long MOST_BYTES = 32;

    private Variadics() {}

    static void register(Map<String, Builtin> table) {
        table.put(
                "llvm.va_start",
                Builtin.action(call -> set(
                        call.run(),
                        call.scalar(0),
                        call.space(0),
                        call.run().terms.constant(Integer.SIZE, 0))));
        table.put(
                "llvm.va_copy",
                Builtin.action(call -> set(
                        call.run(), call.scalar(0), call.space(0), count(call.run(), call.scalar(1), call.space(1)))));
        table.put("llvm.va_end", _ -> List.of());
    }

    static List<Lane> next(Frame frame, Operation.VaArg next) {
        Run run = frame.run;
        Lane list = frame.scalar(next.list());
        int space = Pointers.space(next.list().type());
        Term count = count(run, list, space);
        run.undefinedIf(
                run.world
                        .unknown("variable arguments", Integer.SIZE, Shape.NUMBER)
                        .ule(count),
                "there are no more variable arguments");
        set(run, list, space, count.add(1));
        return Effect.anyValue(run, next.type(), Marks.NONE, "variable argument " + Printer.print(next.type()), count);
    }

    private static Place counter(Place start) {
        return new Place(start.object(), start.wideOffset().add(COUNTER));
    }

    private static Term count(Run run, Lane list, int space) {
        Place counter = counter(
                Accesses.check(run, list, space, run.size(1), 1, Effects.READ).start());
        List<Lane> bytes = Lanes.generate(
                Integer.BYTES, i -> run.undefs.settle(run.state.memory().read(counter.plus(i))));
        return Packing.regroup(bytes, Integer.SIZE, false).getFirst().bits();
    }

    private static void set(Run run, Lane list, int space, Term count) {
        if (run.undefs.isConcrete()) {
            throw new Unsupported("variable arguments");
        }
        Place start =
                Accesses.check(run, list, space, run.size(1), 1, Effects.WRITE).start();
        Term room = run.heap.size(start.object()).sub(start.wideOffset());
        boolean whole =
                start.offset().isZero() && room.ule(run.size(MOST_BYTES)).isOnes();
        run.doubtIf(run.terms.bool(!whole), "how a va_list is laid out is up to the target");
        if (!whole && run.heap.local(start.object()) != null) {
            throw new Unsupported("a va_list inside a larger object");
        }
        Accesses.fill(run, start, whole ? room : run.size(1), offset -> {
            Term bits = run.world.unknown("byte of a va_list", Byte.SIZE, Shape.NUMBER, count, offset);
            return Lane.of(bits)
                    .withOrigin(run.world.outside.anyObject("pointer in a va_list", count, offset), Marks.NONE);
        });
        run.state = run.state.withMemory(
                run.state.memory().write(counter(start), Packing.regroup(List.of(Lane.of(count)), Byte.SIZE, false)));
    }
}
