package assay.semantics.check;

import assay.ir.llvm.Attribute;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Type;
import assay.semantics.memory.Pointers;
import assay.semantics.model.Lane;
import assay.semantics.model.Marks;
import assay.semantics.model.Side;
import assay.semantics.ops.FloatClasses;
import assay.semantics.ops.Lanes;
import assay.semantics.state.Run;
import assay.semantics.state.World;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.List;

/** The arguments of a check, as inputs that both sides share. */
final class Arguments {
    private final List<Argument> all = new ArrayList<>();

    /**
     * One argument.
     *
     * @param undef for each lane, whether it is undef instead
     */
    record Argument(String name, Type type, List<Lane> lanes, List<Term> undef) {}

    /** What the source rules out by an attribute is not drawn in the first place. */
    Arguments(Run run, boolean poison, boolean undef) {
        World world = run.world;
        List<IrFunction.Parameter> parameters =
                world.program(Side.SOURCE).function().parameters();
        for (IrFunction.Parameter parameter : parameters) {
            boolean defined = isDefined(parameter);
            List<Type> scalars = run.layout.lanes(parameter.type());
            List<Lane> lanes = new ArrayList<>();
            List<Term> undefs = new ArrayList<>();
            for (int i = 0; i < scalars.size(); i++) {
                String name = "argument " + all.size() + "." + i;
                Lane lane = scalars.get(i) instanceof Type.Pointer pointer
                        ? pointer(run, name, pointer.addressSpace())
                        : Lane.of(world.unknown(
                                name, run.layout.width(scalars.get(i)), FloatClasses.shape(scalars.get(i))));
                lanes.add(lane.withPoison(
                        poison && !defined ? world.unknown(name + " is poison", 1, Shape.RARE) : run.no()));
                undefs.add(undef && !defined ? world.unknown(name + " is undef", 1, UNDEF) : run.no());
            }
            all.add(new Argument("%" + parameter.name(), parameter.type(), lanes, undefs));
        }
    }

    private static final Shape UNDEF =
            (mood, noise, argument) -> (mood & 4) == 0 ? noise & 1 : (noise & 3) == 0 ? 1 : 0;

    static boolean isDefined(IrFunction.Parameter parameter) {
        return parameter.attributes().stream()
                .anyMatch(attribute -> attribute instanceof Attribute.Typed
                        || attribute.name().equals("noundef")
                        || attribute.name().startsWith("dereferenceable"));
    }

    private static Lane pointer(Run run, String name, int space) {
        Term object = run.world.outside.anyObject(name + " object");
        return new Lane(Pointers.anywhereIn(run, space, object, name), run.no(), object, Marks.NONE);
    }

    List<Argument> all() {
        return all;
    }

    /** The arguments as one side gets them, with undefs of its own. */
    List<List<Lane>> of(Run run) {
        return all.stream()
                .map(argument -> Lanes.generate(argument.lanes.size(), i -> {
                    Lane lane = argument.lanes.get(i);
                    Term undef = argument.undef.get(i);
                    // For a pointer it is the offset that varies, so that what was proved of a plain one carries over.
                    Term base = lane.origin() == null
                            ? lane.bits().constant(0)
                            : run.heap.base(
                                    Pointers.space(
                                            run.layout.lanes(argument.type).get(i)),
                                    lane.object());
                    Term own = lane.bits().sub(base);
                    Marks via = lane.origin() == null ? Marks.NONE : Marks.NONE.with(Marks.UNDEF, undef);
                    return undef.isZero()
                            ? lane
                            : lane.withBits(base.add(undef.ite(run.undefs.undef(own), own)))
                                    .withOrigin(lane.origin(), via);
                }))
                .toList();
    }

    /** A pointer in an address space names an object that the space reaches. */
    Term precondition(Run run) {
        Term holds = run.yes();
        for (Argument argument : all) {
            List<Type> scalars = run.layout.lanes(argument.type);
            for (int i = 0; i < scalars.size(); i++) {
                if (scalars.get(i) instanceof Type.Pointer(int space, var _)
                        && (space != 0 || run.world.spaces.hasCasts())) {
                    holds = holds.and(run.world.spaces.reaches(
                            space, run.heap.home(argument.lanes.get(i).object())));
                }
            }
        }
        return holds;
    }
}
