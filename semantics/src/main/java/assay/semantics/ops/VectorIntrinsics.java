package assay.semantics.ops;

import assay.ir.llvm.Type;
import assay.semantics.model.Lane;
import assay.semantics.term.Term;
import java.util.List;
import java.util.Map;

/** The intrinsics that rearrange vectors. */
public final class VectorIntrinsics {
    private VectorIntrinsics() {}

    public static void register(Map<String, Builtin> table) {
        table.put("llvm.vector.reverse", call -> List.copyOf(call.argument(0).reversed()));
        table.put("llvm.vector.extract", VectorIntrinsics::extract);
        table.put("llvm.vector.insert", VectorIntrinsics::insert);
        table.put(
                "llvm.stepvector",
                call -> Lanes.generate(
                        count(call), i -> Lane.of(call.run().terms.constant(call.resultWidth(), i))));
        table.put(
                "llvm.vector.interleave2",
                call -> Lanes.generate(count(call), i -> call.argument(i % 2).get(i / 2)));
        table.put("llvm.vector.deinterleave2", call -> {
            int half = count(call) / 2;
            return Lanes.generate(2 * half, i -> call.argument(0).get(i % half * 2 + i / half));
        });
        table.put(
                "llvm.get.active.lane.mask",
                call -> Lanes.generate(count(call), i -> {
                    Term base = call.scalar(0).bits().resize(call.scalar(0).width() + Integer.SIZE, false);
                    Term active = base.add(i).ult(call.scalar(1).bits().resize(base.width(), false));
                    return Lane.of(
                            active, call.scalar(0).poison().or(call.scalar(1).poison()));
                }));
    }

    private static int count(Invocation call) {
        return call.run().layout.lanes(call.result()).size();
    }

    private static List<Lane> extract(Invocation call) {
        long start = start(call, 1, call.result());
        return start + count(call) > call.argument(0).size()
                ? call.run().poison(call.result())
                : call.argument(0).subList((int) start, (int) start + count(call));
    }

    private static List<Lane> insert(Invocation call) {
        long start = start(call, 2, call.type(1));
        return start + call.argument(1).size() > count(call)
                ? call.run().poison(call.result())
                : Lanes.replace(call.argument(0), (int) start, call.argument(1));
    }

    private static long start(Invocation call, int argument, Type part) {
        boolean scaled = part instanceof Type.Vector vector && vector.scalable();
        return (call.immediate(argument) & Integer.MAX_VALUE)
                * (scaled ? call.run().world.vscale() : 1);
    }
}
