package assay.semantics.machine;

import assay.ir.llvm.CastOp;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.semantics.model.Unsupported;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a register holds: an offset from something. The checker needs to know which object an address is in. */
record Word(Base base, Bits offset) {
    static final Base NONE = new None();
    static final Base FRAME = new Frame();

    sealed interface Base {}

    /** A plain number. */
    record None() implements Base {}

    /** The stack pointer as it was on entry. */
    record Frame() implements Base {}

    record Pointer(Value value) implements Base {}

    /** The upper part of a symbol's address, which is of no use until the lower part is added. */
    record Page(String symbol) implements Base {}

    /** Read-only data of the assembly itself. */
    record Pool(String label) implements Base {}

    /** One of the above on one path, and another on another. */
    record Mixed() implements Base {}

    static Word of(Bits number) {
        return new Word(NONE, number);
    }

    Word plus(Bits amount) {
        return new Word(base, offset.plus(amount));
    }

    Word plus(Word other) {
        return base.equals(NONE) ? other.plus(offset) : plus(other.number());
    }

    Word minus(Word other) {
        return other.base.equals(NONE)
                ? new Word(base, offset.minus(other.offset))
                : of(number().minus(other.number()));
    }

    Bits number() {
        return switch (base) {
            case None _ -> offset;
            case Pointer(Value pointer) ->
                offset.code()
                        .bits(new Operation.Cast(CastOp.PTRTOINT, Set.of(), pointer, Type.I64))
                        .plus(offset);
            case Frame _, Page _, Pool _, Mixed _ ->
                throw new Unsupported("an address in the stack or the image that is used as a number");
        };
    }

    Value pointer() {
        return offset.code()
                .add(
                        base instanceof Pointer(Value pointer)
                                ? new Operation.GetElementPtr(
                                        Set.of(), Type.PTR, Type.I8, pointer, List.of(offset.value()), null)
                                : new Operation.Cast(CastOp.INTTOPTR, Set.of(), number().value(), Type.PTR));
    }

    /** The base as a pointer, null for a plain number; or no value at all if it is of another kind. */
    @Nullable
    Value basePointer() {
        return base instanceof Pointer(Value pointer) ? pointer : base.equals(NONE) ? Value.zero(Type.PTR) : null;
    }
}
