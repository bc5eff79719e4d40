package assay.ir.analysis;

import assay.ir.edit.Operands;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.CastOp;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.text.Printer;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The types that each operation accepts. Every check gives a message, or null if all is well. */
public final class OperationRules {
    private OperationRules() {}

    static @Nullable String check(TypeRules rules, Operation operation) {
        String needs = needs(rules, operation);
        if (needs == null) {
            return null;
        }
        List<String> types = Operands.of(operation).stream()
                .map(operand -> Printer.print(operand.type()))
                .toList();
        boolean showTypes = !types.isEmpty() && Operands.site(operation) == null;
        return needs + (showTypes ? " (the operand types are " + String.join(", ", types) + ")" : "");
    }

    private static @Nullable String needs(TypeRules rules, Operation operation) {
        return switch (operation) {
            case Operation.Binary o
            when o.op().isFloating() ->
                unless(
                        isFloating(o.type()) && same(o.left(), o.right()),
                        "expected floating-point operands of one type");
            case Operation.Binary o ->
                unless(isInteger(o.type()) && same(o.left(), o.right()), "expected integer operands of one type");
            case Operation.ICmp o ->
                unless(
                        (isInteger(o.left().type()) || isPointer(o.left().type())) && same(o.left(), o.right()),
                        "icmp compares integers or pointers of one type");
            case Operation.FCmp o ->
                unless(
                        isFloating(o.left().type()) && same(o.left(), o.right()),
                        "fcmp compares floating-point values of one type");
            case Operation.FNeg o -> unless(isFloating(o.type()), "fneg needs a floating-point operand");
            case Operation.Cast o ->
                unless(canCast(o.op(), o.value().type(), o.type()), "this cast cannot give its result type");
            case Operation.Select o ->
                unless(
                        same(o.ifTrue(), o.ifFalse())
                                && (o.condition().type().equals(Type.I1)
                                        || o.condition().type().equals(o.type().withScalar(Type.I1))),
                        "select needs an i1 for all lanes or for each, and two values of one type");
            case Operation.ExtractElement o ->
                unless(
                        o.vector().type() instanceof Type.Vector && o.index().type() instanceof Type.Int,
                        "extractelement needs a vector and an integer");
            case Operation.InsertElement o ->
                unless(
                        o.type() instanceof Type.Vector vector
                                && vector.element().equals(o.element().type())
                                && o.index().type() instanceof Type.Int,
                        "insertelement needs a vector, an element of it and an integer");
            case Operation.ShuffleVector o ->
                unless(
                        same(o.left(), o.right()) && isMask(o.mask(), o.left().type()),
                        "shufflevector needs two vectors of one type and a constant mask of their lanes");
            case Operation.ExtractValue o ->
                unless(o.type().equals(rules.member(o.aggregate().type(), o.indices())), "there is no such member");
            case Operation.InsertValue o ->
                unless(
                        o.element().type().equals(rules.member(o.type(), o.indices())),
                        "there is no member of that type at these indices");
            case Operation.GetElementPtr o ->
                unless(
                        o.type().equals(rules.addressType(o.source(), o.base().type(), o.indices())),
                        "the indices do not fit");
            case Operation.Alloca o ->
                unless(
                        rules.isSized(o.allocated())
                                && (o.count() == null || o.count().type() instanceof Type.Int),
                        "alloca needs a type with a size, and an integer count");
            case Operation.Load o -> access(rules, o.pointer(), o.type());
            case Operation.Store o -> access(rules, o.pointer(), o.value().type());
            case Operation.AtomicRmw o -> access(rules, o.pointer(), o.type());
            case Operation.CmpXchg o ->
                same(o.expected(), o.replacement())
                        ? access(rules, o.pointer(), o.expected().type())
                        : "cmpxchg needs two values of one type";
            case Operation.Call o -> call(o.site());
            case Operation.Invoke o -> call(o.site());
            case Operation.CallBranch o -> call(o.site());
            case Operation.Branch o -> unless(o.condition().type().equals(Type.I1), "a branch's condition is an i1");
            case Operation.Switch o -> cases(o);
            case Operation.IndirectBranch o ->
                unless(o.address().type() instanceof Type.Pointer, "indirectbr needs a pointer");
            case Operation.Phi _,
                    Operation.Freeze _,
                    Operation.Fence _,
                    Operation.VaArg _,
                    Operation.LandingPad _,
                    Operation.Pad _,
                    Operation.Terminator _ -> null;
        };
    }

    /** Whether a cast may take one type to the other. */
    public static boolean canCast(CastOp op, Type from, Type to) {
        if (op == CastOp.BITCAST) {
            return canBitcast(from, to);
        }
        int growth = Long.compare(bits(to), bits(from));
        return sameShape(from, to)
                && switch (op) {
                    case TRUNC -> isInteger(from) && isInteger(to) && growth < 0;
                    case ZEXT, SEXT -> isInteger(from) && isInteger(to) && growth > 0;
                    case FPTRUNC -> isFloating(from) && isFloating(to) && growth < 0;
                    case FPEXT -> isFloating(from) && isFloating(to) && growth > 0;
                    case FPTOUI, FPTOSI -> isFloating(from) && isInteger(to);
                    case UITOFP, SITOFP -> isInteger(from) && isFloating(to);
                    case PTRTOINT, PTRTOADDR -> isPointer(from) && isInteger(to);
                    case INTTOPTR -> isInteger(from) && isPointer(to);
                    case ADDRSPACECAST, BITCAST ->
                        from.scalar() instanceof Type.Pointer a
                                && to.scalar() instanceof Type.Pointer b
                                && a.addressSpace() != b.addressSpace();
                };
    }

    static boolean sameShape(Type a, Type b) {
        return a instanceof Type.Vector == b instanceof Type.Vector
                && lanes(a) == lanes(b)
                && isScalable(a) == isScalable(b);
    }

    private static boolean canBitcast(Type from, Type to) {
        if (isScalable(from) != isScalable(to)) {
            return false;
        }
        if (from.scalar() instanceof Type.Pointer a && to.scalar() instanceof Type.Pointer b) {
            return a.addressSpace() == b.addressSpace() && lanes(from) == lanes(to);
        }
        return (from instanceof Type.Simple && from.equals(to)) || (bits(from) > 0 && bits(from) == bits(to));
    }

    /** 0 for a type whose size depends on the data layout. */
    private static long bits(Type type) {
        if (type instanceof Type.Simple simple) {
            return simple.text().equals("x86_mmx") ? 64 : simple.text().equals("x86_amx") ? 8192 : 0;
        }
        long scalar = type.scalar() instanceof Type.Int integer
                ? integer.bits()
                : type.scalar() instanceof Type.Floating floating ? floating.bits() : 0;
        return scalar * lanes(type);
    }

    private static boolean isMask(Value mask, Type source) {
        if (!(source instanceof Type.Vector vector
                && mask.type() instanceof Type.Vector type
                && type.element().equals(Type.I32)
                && type.scalable() == vector.scalable())) {
            return false;
        }
        List<Value> lanes = mask instanceof Value.Aggregate aggregate
                ? aggregate.elements()
                : List.of(mask instanceof Value.Splat splat ? splat.element() : mask);
        for (Value lane : lanes) {
            boolean fits = lane instanceof Value.Int index
                    ? index.value().longValue() < 2L * vector.count()
                    : lane instanceof Value.Zero || lane instanceof Value.Undef || lane instanceof Value.Poison;
            if (!fits) {
                return false;
            }
        }
        return true;
    }

    private static @Nullable String access(TypeRules rules, Value address, Type type) {
        boolean fits = address.type() instanceof Type.Pointer pointer
                && (pointer.pointee() == null || pointer.pointee().equals(type));
        return unless(fits && rules.isSized(type), "an access to memory needs a pointer, and a type with a size");
    }

    private static @Nullable String call(CallSite site) {
        List<Type> parameters = site.signature().parameters();
        int count = site.arguments().size();
        if (count < parameters.size()
                || (count > parameters.size() && !site.signature().variadic())) {
            return "the call has " + count + " arguments, but its type takes " + parameters.size();
        }
        String problem =
                TypeRules.checkRanges(site.resultAttributes(), site.signature().result());
        for (int i = 0; i < count && problem == null; i++) {
            CallSite.Argument argument = site.arguments().get(i);
            if (i < parameters.size()
                    && !parameters.get(i).equals(argument.value().type())) {
                return "argument " + (i + 1) + " should have type " + Printer.print(parameters.get(i));
            }
            problem = TypeRules.checkRanges(
                    argument.attributes(), argument.value().type());
        }
        return problem;
    }

    private static @Nullable String cases(Operation.Switch choice) {
        Set<BigInteger> seen = new HashSet<>();
        for (Operation.Case arm : choice.cases()) {
            if (!same(arm.value(), choice.value()) || !seen.add(arm.value().value())) {
                return "the case " + Printer.print(arm.value()) + " is repeated, or of the wrong type";
            }
        }
        return unless(choice.value().type() instanceof Type.Int, "switch needs an integer");
    }

    private static @Nullable String unless(boolean fine, String message) {
        return fine ? null : message;
    }

    private static boolean same(Value a, Value b) {
        return a.type().equals(b.type());
    }

    private static int lanes(Type type) {
        return type instanceof Type.Vector vector ? vector.count() : 1;
    }

    private static boolean isScalable(Type type) {
        return type instanceof Type.Vector vector && vector.scalable();
    }

    private static boolean isInteger(Type type) {
        return type.scalar() instanceof Type.Int;
    }

    private static boolean isFloating(Type type) {
        return type.scalar() instanceof Type.Floating;
    }

    private static boolean isPointer(Type type) {
        return type.scalar() instanceof Type.Pointer;
    }
}
