package assay.semantics.memory;

import assay.ir.llvm.Type;
import assay.semantics.model.Lane;
import assay.semantics.model.Origin;
import assay.semantics.ops.Builtin;
import assay.semantics.ops.Integers;
import assay.semantics.ops.Invocation;
import assay.semantics.state.Run;
import assay.semantics.state.Spaces;
import assay.semantics.term.Term;
import java.util.List;
import java.util.Map;

/** {@code addrspacecast}, and the intrinsics that ask where an object lives. */
public final class SpaceCasts {
    /** That of memory which a GPU only reads. */
    static final int CONSTANT_SPACE = 4;

    private SpaceCasts() {}

    /** The GPU backends take a flat pointer from the host to be global, which the LangRef does not say. */
    public static void fromHost(Run run, Type type, List<Lane> value) {
        if (type.scalar().equals(Type.PTR)) {
            value.forEach(lane -> run.doubtIf(
                    run.heap.home(lane.object()).eq(1).not().or(lane.object().eq(Origin.NONE)),
                    "a pointer from the host is not to global memory"));
        }
    }

    public static void register(Map<String, Builtin> table) {
        Map<String, List<Integer>> tests = Map.of(
                "llvm.amdgcn.is.shared", List.of(3),
                "llvm.amdgcn.is.private", List.of(5),
                "llvm.nvvm.isspacep.global", List.of(1),
                "llvm.nvvm.isspacep.shared", List.of(3),
                "llvm.nvvm.isspacep.shared.cluster", List.of(3, 7),
                "llvm.nvvm.isspacep.const", List.of(4),
                "llvm.nvvm.isspacep.local", List.of(5));
        tests.forEach((name, homes) -> table.put(name, call -> List.of(livesIn(call, homes))));
    }

    private static Lane livesIn(Invocation call, List<Integer> homes) {
        Run run = call.run();
        Lane pointer = Pointers.resolve(run, call.scalar(0), call.space(0));
        Term home = run.heap.home(pointer.object());
        Term lives = run.terms.any(homes.stream().map(number -> home.eq(number)).toList());
        Term nullValue = run.world.spaces.nullValue(call.space(0));
        run.doubtIf(pointer.bits().eq(0), "which space null is in is up to the target");
        if (pointer.has(run.side.undef())) {
            Term varies =
                    run.undefs.varies(pointer.bits(), run.undefs.settle(pointer).bits());
            lives = varies.ite(run.undefs.undef(1), lives);
        }
        return Lane.of(nullValue == null ? lives : lives.and(pointer.bits().ne(nullValue)), pointer.poison());
    }

    /** Keeps the object and the offset. It is poison if either space cannot reach the object. */
    public static Lane cast(Run run, Lane operand, int from, int to) {
        Spaces spaces = run.world.spaces;
        spaces.noteCast();
        Lane pointer = Pointers.resolve(run, operand, from);
        Term home = run.heap.home(pointer.object());
        Term reached = spaces.reaches(to, home).and(from == 0 ? run.yes() : spaces.reaches(from, home));
        Lane result = operand;
        if (spaces.addresses(from) != spaces.addresses(to)) {
            Term offset = Pointers.place(run, pointer, from, 1).offset();
            Term lost = Integers.loses(offset, spaces.indexBits(to), true);
            run.doubtIf(
                    lost.and(pointer.poison().not()),
                    "a pointer far outside its object is cast to a narrower address space");
            Lane plain = Pointers.plus(run, Pointers.to(run, from, pointer.object()), from, offset);
            run.doubtIf(
                    run.terms
                            .bool(spaces.indexBits(from) < spaces.pointerBits(from))
                            .and(plain.bits().ne(pointer.bits())),
                    "what a cast makes of the bits above a pointer's index is up to the target");
            Lane start = pointer.withBits(run.heap.base(to, pointer.object()));
            result = Pointers.plus(run, start, to, offset).poisonIf(lost);
            run.doubtIf(
                    operand.object().eq(Origin.WILD).and(isSet(run, operand)),
                    "a pointer made from a number is cast to another address space");
        }
        result = result.poisonIf(reached.not());
        Term nullFrom = spaces.nullValue(from);
        Term nullTo = spaces.nullValue(to);
        if (nullFrom == null || nullTo == null) {
            Term isNull = operand.object().eq(Origin.NONE).or(operand.bits().eq(0));
            run.doubtIf(spaces.isGpu() ? isNull : run.no(), "what a cast makes of null is up to the target");
            return result;
        }
        Lane nothing = new Lane(nullTo, operand.poison(), Origin.of(run.terms, Origin.NONE), operand.via());
        run.doubtIf(operand.bits().ne(nullFrom).and(result.bits().eq(nullTo)), "a cast lands on null");
        run.doubtIf(
                operand.bits()
                        .eq(nullFrom)
                        .and(operand.object()
                                .eq(0)
                                .or(operand.object().eq(Origin.WILD))
                                .not()),
                "a pointer into an object is null");
        return Lane.ite(operand.bits().eq(nullFrom), nothing, result);
    }

    private static Term isSet(Run run, Lane pointer) {
        return pointer.bits().isZero() ? run.no() : pointer.poison().not();
    }
}
