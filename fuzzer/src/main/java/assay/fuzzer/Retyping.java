package assay.fuzzer;

import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.Alias;
import assay.ir.llvm.Attribute;
import assay.ir.llvm.Block;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.GlobalVariable;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Names;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.text.Printer;
import java.util.List;
import java.util.regex.Pattern;

/** Changes one integer width to another, and its multiples in proportion. The result may be ill typed. */
public abstract class Retyping {
    protected final int from;
    protected final int to;

    /** This width cannot express the code, though others may. */
    public static final class Misfit extends RuntimeException {
        private static final long serialVersionUID = 1;

        public Misfit(String message) {
            super(message);
        }
    }

    /** The code holds something, named by the message, that no other width has a counterpart of. */
    public static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1;

        public Refusal(String message) {
            super(message);
        }
    }

    protected Retyping(int from, int to) {
        this.from = from;
        this.to = to;
    }

    /** The counterpart of a constant, at the width that {@link #bits} gives. */
    protected abstract Value.Int constant(Value.Int number);

    /** The width of the first integer in the signature that is no boolean; 0 if there is none. */
    public static int ownWidth(IrFunction function) {
        return Lists.concat(function.signature().parameters(), List.of(function.result())).stream()
                .mapToInt(type -> type.scalar() instanceof Type.Int(int bits) ? bits : 0)
                .filter(bits -> bits > 1)
                .findFirst()
                .orElse(0);
    }

    public final IrModule module(IrModule module) {
        return module.withSymbols(Lists.map(List.copyOf(module.symbols().values()), symbol -> switch (symbol) {
            case IrFunction function -> function(function);
            case GlobalVariable _, Alias _ -> throw new Refusal("the global @" + symbol.name());
        }));
    }

    public final IrFunction function(IrFunction function) {
        return function.withName(name(function.name()))
                .withResult(type(function.result()))
                .withResultAttributes(attributes(function.resultAttributes()))
                .withParameters(Lists.map(
                        function.parameters(),
                        one -> new IrFunction.Parameter(type(one.type()), attributes(one.attributes()), one.name())))
                .withBlocks(Lists.map(
                        function.blocks(),
                        block -> new Block(
                                block.label(),
                                Lists.map(block.instructions(), one -> one.withOperation(operation(one))))));
    }

    private String name(String name) {
        if (name.startsWith("llvm.bswap") && to % 16 != 0) {
            throw new Misfit("bswap needs an even number of bytes");
        }
        return !Names.isIntrinsic(name)
                ? name
                : Pattern.compile("(?<=[.\\d]i)\\d+")
                        .matcher(name)
                        .replaceAll(bits -> String.valueOf(bits(Integer.parseInt(bits.group()))));
    }

    private Operation operation(Instruction instruction) {
        return switch (instruction.operation()) {
            case Operation.Cast o -> new Operation.Cast(o.op(), o.flags(), value(o.value()), type(o.type()));
            case Operation.Phi o ->
                new Operation.Phi(
                        o.flags(),
                        type(o.type()),
                        Lists.map(o.incoming(), one -> new Operation.Incoming(value(one.value()), one.block())));
            case Operation.ExtractValue o ->
                new Operation.ExtractValue(type(o.type()), value(o.aggregate()), o.indices());
            case Operation.ExtractElement o -> new Operation.ExtractElement(value(o.vector()), index(o.index()));
            case Operation.InsertElement o ->
                new Operation.InsertElement(value(o.vector()), value(o.element()), index(o.index()));
            case Operation.ShuffleVector o -> new Operation.ShuffleVector(value(o.left()), value(o.right()), o.mask());
            case Operation.Switch o ->
                new Operation.Switch(
                        value(o.value()),
                        o.otherwise(),
                        Lists.map(o.cases(), one -> new Operation.Case(constant(one.value()), one.target())));
            case Operation.Call o -> new Operation.Call(o.flags(), site(o.site()));
            case Operation.Binary _,
                    Operation.ICmp _,
                    Operation.Select _,
                    Operation.Freeze _,
                    Operation.InsertValue _,
                    Operation.FCmp _,
                    Operation.FNeg _,
                    Operation.Return _,
                    Operation.Jump _,
                    Operation.Branch _,
                    Operation.Unreachable _ -> Operands.map(instruction.operation(), this::value);
            default -> throw new Refusal("'" + Printer.print(instruction) + "'");
        };
    }

    private CallSite site(CallSite site) {
        if (!(site.callee() instanceof Value.Global callee)
                || callee.name().matches("llvm.*(\\.fix|fpclass|powi|ldexp).*")) {
            throw new Refusal("the call of " + Printer.operand(site.callee()));
        }
        return site.withCallee(new Value.Global(callee.type(), name(callee.name())))
                .withSignature(new Type.Signature(
                        type(site.signature().result()),
                        Lists.map(site.signature().parameters(), this::type),
                        site.signature().variadic()))
                .withResultAttributes(attributes(site.resultAttributes()))
                .withArguments(Lists.map(
                        site.arguments(),
                        one -> new CallSite.Argument(attributes(one.attributes()), value(one.value()))));
    }

    private List<Attribute> attributes(List<Attribute> attributes) {
        return Lists.map(
                attributes,
                one -> one instanceof Attribute.Range range
                        ? new Attribute.Range(constant(range.low()), constant(range.high()))
                        : one);
    }

    private Value index(Value index) {
        return index instanceof Value.Local ? value(index) : index;
    }

    private Value value(Value value) {
        return switch (value) {
            case Value.Int number -> constant(number);
            case Value.Local local -> new Value.Local(type(local.type()), local.name());
            case Value.Zero zero -> new Value.Zero(type(zero.type()));
            case Value.Undef undef -> new Value.Undef(type(undef.type()));
            case Value.Poison poison -> new Value.Poison(type(poison.type()));
            case Value.Splat splat -> new Value.Splat((Type.Vector) type(splat.type()), value(splat.element()));
            case Value.Aggregate all -> new Value.Aggregate(type(all.type()), Lists.map(all.elements(), this::value));
            case Value.Floating _ -> value;
            default -> throw new Refusal("the constant " + Printer.print(value));
        };
    }

    private Type type(Type type) {
        return switch (type) {
            case Type.Int integer -> new Type.Int(bits(integer.bits()));
            case Type.Vector vector -> vector.withScalar(type(vector.element()));
            case Type.Array array -> new Type.Array(array.count(), type(array.element()));
            case Type.Struct struct -> new Type.Struct(Lists.map(struct.fields(), this::type), struct.packed());
            case Type.Named named -> throw new Refusal("the named type %" + named.name());
            default -> type;
        };
    }

    protected final int bits(int old) {
        if (old > 1 && old % from != 0) {
            throw new Refusal("i" + old + ", which is no multiple of i" + from);
        }
        return old == 1 ? 1 : old / from * to;
    }
}
