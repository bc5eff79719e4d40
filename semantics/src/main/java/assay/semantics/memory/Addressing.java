package assay.semantics.memory;

import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.Flag;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.semantics.model.Lane;
import assay.semantics.model.Origin;
import assay.semantics.model.Side;
import assay.semantics.ops.Integers;
import assay.semantics.ops.Lanes;
import assay.semantics.state.Place;
import assay.semantics.state.Run;
import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** {@code getelementptr}. */
public final class Addressing {
    private final Run run;
    private final int space;
    private final int bits;
    private final boolean inBounds;
    private final boolean signed;
    private final boolean unsigned;
    /** The sum of the offsets after each index that is not zero. */
    private final List<Term> totals = new ArrayList<>();

    private Term total;
    private Term moves;
    private Term poison;

    private Addressing(Run run, Operation.GetElementPtr operation) {
        this.run = run;
        space = Pointers.space(operation.type());
        bits = run.world.spaces.indexBits(space);
        inBounds = operation.flags().contains(Flag.INBOUNDS);
        signed = inBounds || operation.flags().contains(Flag.NUSW);
        unsigned = operation.flags().contains(Flag.NUW);
        total = run.terms.constant(bits, 0);
        moves = run.no();
        poison = run.no();
    }

    public static List<Lane> compute(Run run, Operation.GetElementPtr operation, Function<Value, List<Lane>> use) {
        List<Lane> bases = use.apply(operation.base());
        List<List<Lane>> indices = new ArrayList<>();
        for (Value index : operation.indices()) {
            indices.add(use.apply(index));
        }
        return Lanes.generate(run.layout.lanes(operation.type()).size(), lane -> {
            Addressing addressing = new Addressing(run, operation);
            Lane base = bases.get(bases.size() == 1 ? 0 : lane);
            Type type = operation.source();
            for (int i = 0; i < indices.size(); i++) {
                List<Lane> index = indices.get(i);
                type = addressing.step(base, type, i == 0, index.get(index.size() == 1 ? 0 : lane));
            }
            return addressing.finish(base);
        });
    }

    private Type step(Lane base, Type outer, boolean first, Lane index) {
        poison = poison.or(index.poison());
        Type resolved = run.layout.resolve(outer);
        if (!first && resolved instanceof Type.Struct struct) {
            int field = index.bits().isConstant() ? index.bits().value().intValue() : 0;
            moves = moves.or(run.terms.bool(field != 0));
            add(base, total.constant(run.layout.offset(outer, field)));
            return struct.fields().get(field);
        }
        Type element = first ? outer : resolved instanceof Type.Array array ? array.element() : resolved.scalar();
        Term count = index.bits().resize(bits, true);
        // The lanes of a vector have no padding, however their type is aligned.
        Term size = total.constant(
                !first && resolved instanceof Type.Vector
                        ? run.layout.storeSize(element)
                        : run.layout.allocSize(element));
        moves = moves.or(index.bits().eq(0).not());
        if (signed) {
            poison = poison.or(Integers.loses(index.bits(), bits, true)).or(count.mulOverflows(size, true));
        }
        if (unsigned) {
            poison = poison.or(Integers.loses(index.bits(), bits, false)).or(count.mulOverflows(size, false));
        }
        add(base, count.mul(size));
        return element;
    }

    private void add(Lane base, Term offset) {
        if (offset.isZero()) {
            return;
        }
        Term address = base.bits().extract(0, bits).add(total);
        // Staying within an object rules out every other way to wrap.
        if (inBounds) {
            poison = poison.or(unsigned ? offset.isNegative() : run.no());
        } else {
            if (signed) {
                Term wraps = offset.isNegative().xor(Integers.overflows(BinaryOp.ADD, address, offset, false));
                poison = poison.or(wraps).or(Integers.overflows(BinaryOp.ADD, total, offset, true));
            }
            if (unsigned) {
                poison = poison.or(Integers.overflows(BinaryOp.ADD, address, offset, false));
            }
        }
        total = total.add(offset);
        totals.add(total);
    }

    private Lane finish(Lane base) {
        if (inBounds && !moves.isZero()) {
            Term wild = base.object().eq(Origin.WILD);
            Lane owner = base;
            if (!wild.isZero()) {
                // The base may be one past its object's end, but the lower of the two addresses lies inside it.
                Lane lower = Pointers.plus(run, base, space, total.isNegative().ite(total, total.constant(0)));
                owner = Pointers.resolve(run, lower, space).withBits(base.bits());
                moves = moves.and(wild.implies(total.eq(0).not()));
            }
            Term start = Pointers.place(run, owner, space, 1).offset();
            Term size = run.heap.size(owner.object());
            Term outside = size.ult(start.resize(Place.BITS, false));
            for (Term offset : totals) {
                outside = outside.or(size.ult(start.add(offset).resize(Place.BITS, false)));
            }
            if (run.side == Side.TARGET && !run.undefs.isConcrete()) {
                // Each step finds its object anew, so two short steps can reach what one long step cannot.
                run.doubtIf(
                        wild.and(moves).and(outside).and(base.bits().eq(0).not()),
                        "which object a pointer made from a number belongs to is open");
            }
            poison = poison.or(moves.and(outside));
        }
        return Pointers.plus(run, base, space, total).poisonIf(poison);
    }
}
