package assay.semantics.libc;

import assay.ir.llvm.Type;
import assay.semantics.memory.Accesses;
import assay.semantics.memory.MemoryIntrinsics;
import assay.semantics.memory.Pointers;
import assay.semantics.model.Effects;
import assay.semantics.model.Lane;
import assay.semantics.model.Side;
import assay.semantics.ops.Invocation;
import assay.semantics.state.Global;
import assay.semantics.state.Memory;
import assay.semantics.state.Place;
import assay.semantics.state.Run;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Characters in memory, from a pointer on. */
record Text(Run run, Lane pointer, int space, int bytes) {
    static Text of(Invocation call, int argument) {
        return new Text(call.run(), call.scalar(argument), call.space(argument), 1);
    }

    Text from(Term index) {
        return new Text(
                run,
                Pointers.plus(
                        run, pointer, space, index.resize(Place.BITS, false).mul(run.size(bytes))),
                space,
                bytes);
    }

    Text from(long index) {
        return from(run.size(index));
    }

    /** A character that a function decides by, which must be defined. */
    Term at(long index) {
        return run.defined(
                        Accesses.load(run, new Type.Int(bytes * Byte.SIZE), from(index).pointer, space, bytes)
                                .getFirst(),
                        "a character")
                .bits();
    }

    void put(Term character) {
        Accesses.store(run, Type.I8, List.of(Lane.of(character)), pointer, space, 1);
    }

    /** No defined call reads more characters than this, if that is known. */
    long room() {
        return run.heap
                        .size(pointer.object())
                        .upperBound()
                        .min(BigInteger.valueOf(Integer.MAX_VALUE))
                        .longValue()
                / bytes;
    }

    /** The length of the string, or the limit if that is less. */
    Term length(Term limit) {
        return Scan.over(run, Place.BITS, Math.min(room(), Scan.most(limit)), (scan, i) -> {
                    scan.stopIf(limit.eq(i), run.size(i));
                    scan.stopIf(scan.read(this, i).eq(0), run.size(i));
                    if (i == 1 && run.side == Side.SOURCE && run.world.strategy.inductive() && room() > Scan.MOST) {
                        // A proof may hold for every length beyond this one.
                        Term longer = run.terms
                                .input("length", run.world.spaces.indexBits(space) - 1, Shape.NUMBER)
                                .resize(Place.BITS, false);
                        scan.stopIf(
                                run.yes(),
                                longer.ule(run.size(i)).or(limit.ult(longer)).ite(run.size(i + 1), longer));
                    }
                })
                .bits();
    }

    Term length() {
        return length(run.size(-1));
    }

    void copyTo(Text to, Term count, boolean mayOverlap) {
        MemoryIntrinsics.copy(
                run,
                Accesses.check(run, pointer, space, count, 1, Effects.READ),
                Accesses.check(run, to.pointer, to.space, count, 1, Effects.WRITE),
                mayOverlap);
    }

    void fill(Term character, Term count) {
        fill(Lane.of(character), count);
    }

    void fill(Lane character, Term count) {
        Accesses.fill(
                run,
                Accesses.check(run, pointer, space, count, 1, Effects.WRITE).start(),
                count,
                _ -> character);
    }

    /** The string, if it is the same on every input. Looking has no effect. */
    @Nullable
    String constant() {
        Place start = Pointers.place(run, pointer, space, 1);
        Global global = run.world.outside.global(start.object());
        Memory memory = global != null && !global.writable() ? run.initialMemory : run.state.memory();
        StringBuilder text = new StringBuilder();
        for (long i = 0;
                start.offset().isConstant()
                        && start.plus(i)
                                .wideOffset()
                                .ult(run.heap.size(start.object()))
                                .isOnes();
                i++) {
            Lane character = memory.read(start.plus(i));
            if (!character.bits().isConstant() || !character.poison().isZero()) {
                break;
            } else if (character.bits().isZero()) {
                return text.toString();
            }
            text.append((char) character.bits().value().intValue());
        }
        return null;
    }

    Lane nothing() {
        return Pointers.nullIn(run, space);
    }
}
