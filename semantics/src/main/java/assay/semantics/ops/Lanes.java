package assay.semantics.ops;

import assay.ir.llvm.Type;
import assay.semantics.model.Lane;
import assay.semantics.model.Layout;
import assay.semantics.model.Marks;
import assay.semantics.model.Origin;
import assay.semantics.state.Run;
import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/** The operations that move lanes about without looking into them. */
public final class Lanes {
    private Lanes() {}

    public static List<Lane> map(List<Lane> lanes, UnaryOperator<Lane> operation) {
        return generate(lanes.size(), i -> operation.apply(lanes.get(i)));
    }

    public static List<Lane> zip(List<Lane> left, List<Lane> right, BinaryOperator<Lane> operation) {
        return generate(left.size(), i -> operation.apply(left.get(i), right.get(i)));
    }

    public static List<Lane> generate(int count, IntFunction<Lane> lane) {
        List<Lane> lanes = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            lanes.add(lane.apply(i));
        }
        return lanes;
    }

    public static List<Lane> select(List<Lane> conditions, List<Lane> yes, List<Lane> no) {
        return generate(yes.size(), i -> {
            Lane condition = conditions.get(conditions.size() == 1 ? 0 : i);
            return Lane.ite(condition.bits(), yes.get(i), no.get(i)).poisonIf(condition.poison());
        });
    }

    public static List<Lane> freeze(Run run, List<Lane> lanes) {
        return map(run.undefs.fix(lanes), lane -> {
            if (lane.poison().isZero()) {
                return lane;
            }
            Lane any = Lane.of(run.undefs.choice("freeze", lane.bits().constant(0)));
            Term origin = lane.origin() == null ? null : Origin.of(run.terms, Origin.NONE);
            return Lane.ite(lane.poison(), any.withOrigin(origin, Marks.NONE), lane.withPoison(run.no()));
        });
    }

    public static Lane extract(List<Lane> vector, Lane index) {
        Lane result = vector.getFirst();
        for (int i = 1; i < vector.size(); i++) {
            result = Lane.ite(selects(index, i), vector.get(i), result);
        }
        return result.poisonIf(misses(index, vector.size()));
    }

    public static List<Lane> insert(List<Lane> vector, Lane element, Lane index) {
        Term missed = misses(index, vector.size());
        return generate(
                vector.size(),
                i -> Lane.ite(selects(index, i), element, vector.get(i)).poisonIf(missed));
    }

    private static Term selects(Lane index, int lane) {
        return fits(lane, index.width())
                ? index.bits().eq(lane)
                : index.bits().terms().bool(false);
    }

    private static Term misses(Lane index, int count) {
        Term bits = index.bits();
        return fits(count, index.width())
                ? index.poison().or(bits.ult(bits.constant(count)).not())
                : index.poison();
    }

    private static boolean fits(int number, int width) {
        return width >= Integer.SIZE || number >>> width == 0;
    }

    public static List<Lane> shuffle(Run run, List<Lane> left, List<Lane> right, List<Lane> mask) {
        Set<Integer> taken = new HashSet<>();
        return map(mask, index -> {
            Lane sample = left.getFirst();
            if (index.poison().isOnes() || !index.bits().isConstant()) {
                return run.world.rules.undefMaskGivesPoison()
                        ? sample.withBits(sample.bits().constant(0)).withPoison(run.yes())
                        : Lane.of(run.undefs.undef(sample.width()))
                                .withOrigin(
                                        sample.origin() == null ? null : Origin.of(run.terms, Origin.NONE), Marks.NONE);
            }
            int i = index.bits().value().intValue();
            Lane lane = i < left.size() ? left.get(i) : right.get(i - left.size());
            // Each copy of an undef lane is undef on its own.
            return taken.add(i) ? lane : run.undefs.refresh(List.of(lane)).getFirst();
        });
    }

    /** Where the member with these indices starts among the lanes of an aggregate. */
    public static int start(Layout layout, Type aggregate, List<Integer> indices) {
        int start = 0;
        Type type = aggregate;
        for (int index : indices) {
            List<Type> members = layout.members(type);
            for (int i = 0; i < index; i++) {
                start += layout.lanes(members.get(i)).size();
            }
            type = members.get(index);
        }
        return start;
    }

    public static List<Lane> replace(List<Lane> lanes, int start, List<Lane> part) {
        return generate(lanes.size(), i -> i >= start && i < start + part.size() ? part.get(i - start) : lanes.get(i));
    }
}
