package assay.ir.edit;

import assay.ir.llvm.Flag;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import java.util.EnumSet;
import java.util.Set;

/** The flags that an operation may carry, and how to change them. */
public final class Flags {
    private static final Set<Flag> NONE = EnumSet.noneOf(Flag.class);
    private static final Set<Flag> WRAP = EnumSet.of(Flag.NUW, Flag.NSW);
    private static final Set<Flag> MATH = EnumSet.range(Flag.FAST, Flag.AFN);
    private static final Set<Flag> TAIL = EnumSet.range(Flag.TAIL, Flag.NOTAIL);
    private static final Set<Flag> MATH_AND_TAIL = union(MATH, TAIL);

    private Flags() {}

    /** By the latest release. The set is shared: do not change it. */
    public static Set<Flag> allowed(Operation operation) {
        return switch (operation) {
            case Operation.Binary o ->
                switch (o.op()) {
                    case ADD, SUB, MUL, SHL -> WRAP;
                    case UDIV, SDIV, LSHR, ASHR -> Set.of(Flag.EXACT);
                    case OR -> Set.of(Flag.DISJOINT);
                    case UREM, SREM, AND, XOR -> NONE;
                    case FADD, FSUB, FMUL, FDIV, FREM -> MATH;
                };
            case Operation.Cast o ->
                switch (o.op()) {
                    case TRUNC -> WRAP;
                    case ZEXT, UITOFP -> Set.of(Flag.NNEG);
                    case FPTRUNC, FPEXT -> MATH;
                    default -> NONE;
                };
            case Operation.ICmp _ -> Set.of(Flag.SAMESIGN);
            case Operation.FNeg _, Operation.FCmp _ -> MATH;
            case Operation.Select _, Operation.Phi _ -> holdsFloats(operation.type()) ? MATH : NONE;
            case Operation.Call _ -> holdsFloats(operation.type()) ? MATH_AND_TAIL : TAIL;
            case Operation.GetElementPtr _ -> EnumSet.range(Flag.INBOUNDS, Flag.NUW);
            case Operation.Alloca _ -> Set.of(Flag.INALLOCA, Flag.SWIFTERROR);
            case Operation.Load _, Operation.Store _, Operation.AtomicRmw _ -> Set.of(Flag.VOLATILE);
            case Operation.CmpXchg _ -> Set.of(Flag.WEAK, Flag.VOLATILE);
            default -> NONE;
        };
    }

    /** The operation with these flags instead of its own. One that can have none is returned as it is. */
    public static Operation with(Operation operation, Set<Flag> flags) {
        return switch (operation) {
            case Operation.Binary o -> new Operation.Binary(o.op(), flags, o.left(), o.right());
            case Operation.Cast o -> new Operation.Cast(o.op(), flags, o.value(), o.type());
            case Operation.ICmp o -> new Operation.ICmp(o.predicate(), flags, o.left(), o.right());
            case Operation.FCmp o -> new Operation.FCmp(o.predicate(), flags, o.left(), o.right());
            case Operation.FNeg o -> new Operation.FNeg(flags, o.value());
            case Operation.Select o -> new Operation.Select(flags, o.condition(), o.ifTrue(), o.ifFalse());
            case Operation.Phi o -> new Operation.Phi(flags, o.type(), o.incoming());
            case Operation.Call o -> new Operation.Call(flags, o.site());
            case Operation.GetElementPtr o ->
                new Operation.GetElementPtr(flags, o.type(), o.source(), o.base(), o.indices(), o.inRange());
            case Operation.Alloca o -> new Operation.Alloca(flags, o.type(), o.allocated(), o.count(), o.align());
            case Operation.Load o -> new Operation.Load(flags, o.type(), o.pointer(), o.align(), o.atomicity());
            case Operation.Store o -> new Operation.Store(flags, o.value(), o.pointer(), o.align(), o.atomicity());
            case Operation.AtomicRmw o ->
                new Operation.AtomicRmw(flags, o.op(), o.pointer(), o.value(), o.atomicity(), o.align());
            case Operation.CmpXchg o ->
                new Operation.CmpXchg(
                        flags,
                        o.pointer(),
                        o.expected(),
                        o.replacement(),
                        o.atomicity(),
                        o.failureOrdering(),
                        o.align());
            default -> operation;
        };
    }

    private static boolean holdsFloats(Type type) {
        if (type instanceof Type.Struct struct) {
            return !struct.fields().isEmpty() && holdsFloats(struct.fields().getFirst());
        }
        return type instanceof Type.Array array ? holdsFloats(array.element()) : type.scalar() instanceof Type.Floating;
    }

    private static Set<Flag> union(Set<Flag> a, Set<Flag> b) {
        Set<Flag> both = EnumSet.copyOf(a);
        both.addAll(b);
        return both;
    }
}
