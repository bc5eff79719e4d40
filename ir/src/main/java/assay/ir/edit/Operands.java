package assay.ir.edit;

import assay.ir.llvm.CallSite;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The values that an operation uses, in the order of its text. A call's are the callee, the arguments and then those of
 * its bundles. Labels and the cases of a switch are not operands.
 */
public final class Operands {
    private Operands() {}

    public static List<Value> of(Operation operation) {
        List<Value> operands = new ArrayList<>(3);
        // A class rather than a lambda, which would add to the start-up of every command.
        map(operation, new UnaryOperator<>() {
            @Override
            public Value apply(Value value) {
                operands.add(value);
                return value;
            }
        });
        return operands;
    }

    /** What a call, an invoke or a callbr calls. Null for anything else. */
    public static @Nullable CallSite site(Operation operation) {
        if (operation instanceof Operation.Call call) {
            return call.site();
        }
        if (operation instanceof Operation.Invoke invoke) {
            return invoke.site();
        }
        return operation instanceof Operation.CallBranch branch ? branch.site() : null;
    }

    /** The lane that an extractelement or an insertelement names. Null for anything else. */
    public static @Nullable Value laneIndex(Operation operation) {
        if (operation instanceof Operation.ExtractElement extract) {
            return extract.index();
        }
        return operation instanceof Operation.InsertElement insert ? insert.index() : null;
    }

    /** Whether an operand is undef, or a constant with undef in it. */
    public static boolean holdsUndef(Value operand) {
        return holds(operand, Value.Undef.class::isInstance);
    }

    /** Whether an operand passes a test, or is a constant with a part that does. */
    public static boolean holds(Value operand, Predicate<Value> test) {
        List<Value> parts = switch (operand) {
            case Value.Splat splat -> List.of(splat.element());
            case Value.Aggregate aggregate -> aggregate.elements();
            case Value.Wrapped wrapped -> wrapped.operands();
            case Value.Expression expression -> of(expression.operation());
            default -> List.of();
        };
        return test.test(operand) || (!parts.isEmpty() && parts.stream().anyMatch(part -> holds(part, test)));
    }

    /** The same call, invoke or callbr with another site. */
    public static Operation withSite(Operation operation, CallSite site) {
        return switch (operation) {
            case Operation.Call o -> new Operation.Call(o.flags(), site);
            case Operation.Invoke o -> new Operation.Invoke(site, o.normal(), o.unwind());
            case Operation.CallBranch o -> new Operation.CallBranch(site, o.successors());
            default -> throw new IllegalArgumentException("not a call: " + operation);
        };
    }

    /** Replaces each operand, in order. It does not look inside constants, and leaves types that are written out. */
    public static Operation map(Operation operation, UnaryOperator<Value> f) {
        return switch (operation) {
            case Operation.Binary o -> new Operation.Binary(o.op(), o.flags(), f.apply(o.left()), f.apply(o.right()));
            case Operation.ICmp o ->
                new Operation.ICmp(o.predicate(), o.flags(), f.apply(o.left()), f.apply(o.right()));
            case Operation.Cast o -> new Operation.Cast(o.op(), o.flags(), f.apply(o.value()), o.type());
            case Operation.Select o ->
                new Operation.Select(o.flags(), f.apply(o.condition()), f.apply(o.ifTrue()), f.apply(o.ifFalse()));
            case Operation.Call o -> new Operation.Call(o.flags(), map(o.site(), f));
            case Operation.Load o ->
                new Operation.Load(o.flags(), o.type(), f.apply(o.pointer()), o.align(), o.atomicity());
            case Operation.Store o ->
                new Operation.Store(o.flags(), f.apply(o.value()), f.apply(o.pointer()), o.align(), o.atomicity());
            case Operation.GetElementPtr o ->
                new Operation.GetElementPtr(
                        o.flags(), o.type(), o.source(), f.apply(o.base()), each(o.indices(), f), o.inRange());
            case Operation.Phi o ->
                new Operation.Phi(
                        o.flags(),
                        o.type(),
                        Lists.map(o.incoming(), in -> new Operation.Incoming(f.apply(in.value()), in.block())));
            case Operation.FNeg o -> new Operation.FNeg(o.flags(), f.apply(o.value()));
            case Operation.FCmp o ->
                new Operation.FCmp(o.predicate(), o.flags(), f.apply(o.left()), f.apply(o.right()));
            case Operation.Freeze o -> new Operation.Freeze(f.apply(o.value()));
            case Operation.ExtractElement o -> new Operation.ExtractElement(f.apply(o.vector()), f.apply(o.index()));
            case Operation.InsertElement o ->
                new Operation.InsertElement(f.apply(o.vector()), f.apply(o.element()), f.apply(o.index()));
            case Operation.ShuffleVector o ->
                new Operation.ShuffleVector(f.apply(o.left()), f.apply(o.right()), f.apply(o.mask()));
            case Operation.ExtractValue o -> new Operation.ExtractValue(o.type(), f.apply(o.aggregate()), o.indices());
            case Operation.InsertValue o ->
                new Operation.InsertValue(f.apply(o.aggregate()), f.apply(o.element()), o.indices());
            case Operation.Alloca o ->
                o.count() == null
                        ? o
                        : new Operation.Alloca(o.flags(), o.type(), o.allocated(), f.apply(o.count()), o.align());
            case Operation.CmpXchg o ->
                new Operation.CmpXchg(
                        o.flags(),
                        f.apply(o.pointer()),
                        f.apply(o.expected()),
                        f.apply(o.replacement()),
                        o.atomicity(),
                        o.failureOrdering(),
                        o.align());
            case Operation.AtomicRmw o ->
                new Operation.AtomicRmw(
                        o.flags(), o.op(), f.apply(o.pointer()), f.apply(o.value()), o.atomicity(), o.align());
            case Operation.VaArg o -> new Operation.VaArg(f.apply(o.list()), o.type());
            case Operation.LandingPad o ->
                new Operation.LandingPad(
                        o.type(),
                        o.cleanup(),
                        Lists.map(
                                o.clauses(), clause -> new Operation.Clause(clause.filter(), f.apply(clause.value()))));
            case Operation.Pad o -> new Operation.Pad(o.cleanup(), f.apply(o.parent()), each(o.arguments(), f));
            case Operation.Return o -> o.value() == null ? o : new Operation.Return(f.apply(o.value()));
            case Operation.Branch o -> new Operation.Branch(f.apply(o.condition()), o.ifTrue(), o.ifFalse());
            case Operation.Switch o -> new Operation.Switch(f.apply(o.value()), o.otherwise(), o.cases());
            case Operation.IndirectBranch o -> new Operation.IndirectBranch(f.apply(o.address()), o.successors());
            case Operation.Invoke o -> withSite(o, map(o.site(), f));
            case Operation.CallBranch o -> withSite(o, map(o.site(), f));
            case Operation.Resume o -> new Operation.Resume(f.apply(o.value()));
            case Operation.CatchSwitch o -> new Operation.CatchSwitch(f.apply(o.parent()), o.handlers(), o.unwind());
            case Operation.PadReturn o -> new Operation.PadReturn(o.cleanup(), f.apply(o.pad()), o.target());
            case Operation.Fence _, Operation.Jump _, Operation.Unreachable _ -> operation;
        };
    }

    private static CallSite map(CallSite site, UnaryOperator<Value> f) {
        Value callee = f.apply(site.callee());
        List<CallSite.Argument> arguments = new ArrayList<>(site.arguments().size());
        for (CallSite.Argument argument : site.arguments()) {
            arguments.add(new CallSite.Argument(argument.attributes(), f.apply(argument.value())));
        }
        List<CallSite.Bundle> bundles = site.bundles().isEmpty()
                ? List.of()
                : Lists.map(site.bundles(), bundle -> new CallSite.Bundle(bundle.tag(), each(bundle.operands(), f)));
        return new CallSite(
                site.convention(),
                site.resultAttributes(),
                site.signature(),
                callee,
                arguments,
                site.attributes(),
                bundles);
    }

    private static List<Value> each(List<Value> values, UnaryOperator<Value> f) {
        return Lists.map(values, f);
    }
}
