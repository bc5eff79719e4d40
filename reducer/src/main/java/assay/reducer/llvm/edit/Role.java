package assay.reducer.llvm.edit;

import assay.ir.edit.Intrinsics;
import assay.ir.edit.Operands;
import assay.ir.llvm.Attribute;
import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.Set;
import java.util.regex.Pattern;

/** What an operand may be replaced with. */
public enum Role {
    /** Any value of its type. */
    FREE,
    /** Anything but null, which would bring in undefined behaviour. */
    ADDRESS,
    /** Anything but zero, for the same reason. */
    DIVISOR,
    /** The mask of a shuffle: a constant whose lanes are in range. */
    MASK,
    /** Nothing: the verifier wants this very value. */
    FIXED;

    private static final Pattern WANTS_ITS_OPERANDS = Pattern.compile("llvm\\.(lifetime|gc|local|coro|stackprotector|eh"
            + "|call|threadlocal|instrprof|init\\.trampoline|dbg|experimental\\.gc|amdgcn\\.cs|wasm\\.|seh|objc).*");
    private static final Set<String> FIXING_ATTRIBUTES = Set.of("swifterror", "inalloca", "preallocated", "immarg");

    /** Whether values of the type can be made up, passed and returned. */
    public static boolean isOrdinary(Type type) {
        return switch (type) {
            case Type.Simple _, Type.Signature _ -> false;
            case Type.Array array -> isOrdinary(array.element());
            case Type.Struct struct -> struct.fields().stream().allMatch(Role::isOrdinary);
            case Type.Int _, Type.Floating _, Type.Pointer _, Type.Vector _, Type.Named _ -> true;
        };
    }

    /** The role of an operand, counted as in {@link Operands#of}. */
    static Role of(Operation operation, int index, Value value) {
        if (!isOrdinary(value.type())) {
            return FIXED;
        }
        if (Operands.site(operation) instanceof CallSite site) {
            return inCall(site, index, value);
        }
        return switch (operation) {
            case Operation.Binary o when index == 1 && divides(o.op()) -> DIVISOR;
            case Operation.ShuffleVector _ when index == 2 -> MASK;
            case Operation.GetElementPtr _ when index > 1 && !(value instanceof Value.Local) -> FIXED;
            case Operation.Store _ when index == 1 -> ADDRESS;
            case Operation.Load _,
                    Operation.AtomicRmw _,
                    Operation.CmpXchg _,
                    Operation.GetElementPtr _,
                    Operation.VaArg _,
                    Operation.IndirectBranch _ -> index == 0 ? ADDRESS : FREE;
            case Operation.LandingPad _, Operation.Pad _ -> FIXED;
            default -> FREE;
        };
    }

    private static boolean divides(BinaryOp op) {
        return op == BinaryOp.UDIV || op == BinaryOp.SDIV || op == BinaryOp.UREM || op == BinaryOp.SREM;
    }

    private static Role inCall(CallSite site, int index, Value value) {
        boolean constant = !(value instanceof Value.Local);
        if (index == 0) {
            return constant ? FIXED : ADDRESS;
        }
        if (index > site.arguments().size()) {
            return constant || Intrinsics.called(site) == null ? FIXED : ADDRESS;
        }
        for (Attribute attribute : site.arguments().get(index - 1).attributes()) {
            if (FIXING_ATTRIBUTES.contains(attribute.name())) {
                return FIXED;
            }
        }
        String intrinsic = Intrinsics.called(site);
        if (intrinsic == null) {
            return constant && site.callee() instanceof Value.Assembly ? FIXED : FREE;
        }
        // Which arguments must be immediates is in LLVM's tables, and need not be in the text.
        boolean immediate = value instanceof Value.Int || value instanceof Value.Floating;
        boolean generic = GenericIntrinsics.contains(intrinsic) && !value.type().equals(Type.I1);
        if ((immediate && !generic) || WANTS_ITS_OPERANDS.matcher(intrinsic).matches()) {
            return FIXED;
        }
        return value.type() instanceof Type.Pointer ? ADDRESS : FREE;
    }
}
