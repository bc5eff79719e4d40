package assay.reducer.llvm.edit;

import static java.util.Objects.requireNonNull;

import assay.ir.analysis.TypeRules;
import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.Attribute;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.CastOp;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.math.BigInteger;
import java.util.List;
import java.util.function.UnaryOperator;

/** Carries types, constants and operations over to other types and other names of symbols. */
record ValueTranslation(UnaryOperator<Type> change, UnaryOperator<String> names) {
    Type type(Type type) {
        return change.apply(
                switch (type) {
                    case Type.Vector t -> new Type.Vector(t.count(), t.scalable(), type(t.element()));
                    case Type.Array t -> new Type.Array(t.count(), type(t.element()));
                    case Type.Struct t -> new Type.Struct(Lists.map(t.fields(), this::type), t.packed());
                    case Type.Pointer t ->
                        t.pointee() == null ? t : new Type.Pointer(t.addressSpace(), type(t.pointee()));
                    case Type.Signature t ->
                        new Type.Signature(type(t.result()), Lists.map(t.parameters(), this::type), t.variadic());
                    case Type.Int _, Type.Floating _, Type.Named _, Type.Simple _ -> type;
                });
    }

    Value value(Value value) {
        Type to = type(value.type());
        return switch (value) {
            case Value.Local v -> new Value.Local(to, v.name());
            case Value.Global v -> new Value.Global(to, names.apply(v.name()));
            case Value.Int v -> integer(v);
            case Value.Floating v when !to.equals(v.type()) -> floating(v, to);
            case Value.Zero _ -> Value.zero(to);
            case Value.Undef _ -> new Value.Undef(to);
            case Value.Poison _ -> new Value.Poison(to);
            case Value.Splat v ->
                to instanceof Type.Vector vector ? new Value.Splat(vector, value(v.element())) : value(v.element());
            case Value.Aggregate v
            when v.type() instanceof Type.Vector ->
                to instanceof Type.Vector vector
                        ? new Value.Aggregate(to, Lists.map(v.elements().subList(0, vector.count()), this::value))
                        : value(v.elements().getFirst());
            case Value.Aggregate v -> new Value.Aggregate(to, Lists.map(v.elements(), this::value));
            case Value.Expression v -> {
                Operation operation = operation(v.operation());
                yield isIdle(operation) ? Operands.of(operation).getFirst() : new Value.Expression(operation);
            }
            case Value.BlockAddress v -> new Value.BlockAddress(to, names.apply(v.function()), v.block());
            case Value.Wrapped v ->
                new Value.Wrapped(
                        to,
                        v.keyword(),
                        Lists.map(v.operands(), operand -> operand instanceof Value.Int ? operand : value(operand)));
            case Value.Assembly v -> new Value.Assembly(to, v.text());
            case Value.Floating _, Value.Bytes _, Value.Meta _ -> value;
        };
    }

    /** A cast may now have the same type on both sides. */
    static boolean isIdle(Operation operation) {
        return operation instanceof Operation.Cast cast
                && cast.op() != CastOp.BITCAST
                && cast.type().equals(cast.value().type());
    }

    Operation operation(Operation operation) {
        Type to = type(operation.type());
        return switch (Operands.map(operation, this::value)) {
            case Operation.Cast o -> new Operation.Cast(o.op(), o.flags(), o.value(), to);
            case Operation.Phi o -> new Operation.Phi(o.flags(), to, o.incoming());
            case Operation.ExtractValue o -> new Operation.ExtractValue(to, o.aggregate(), o.indices());
            case Operation.Load o -> new Operation.Load(o.flags(), to, o.pointer(), o.align(), o.atomicity());
            case Operation.VaArg o -> new Operation.VaArg(o.list(), to);
            case Operation.LandingPad o -> new Operation.LandingPad(to, o.cleanup(), o.clauses());
            case Operation.Alloca o ->
                new Operation.Alloca(o.flags(), (Type.Pointer) to, type(o.allocated()), o.count(), o.align());
            case Operation.Switch o ->
                new Operation.Switch(
                        o.value(),
                        o.otherwise(),
                        Lists.map(o.cases(), arm -> new Operation.Case(integer(arm.value()), arm.target())));
            case Operation.ExtractElement o
            when shortened(operation) -> new Operation.ExtractElement(o.vector(), lane(o.index(), lanes(o.vector())));
            case Operation.InsertElement o
            when shortened(operation) ->
                new Operation.InsertElement(o.vector(), o.element(), lane(o.index(), lanes(o.vector())));
            case Operation.ShuffleVector o ->
                new Operation.ShuffleVector(
                        o.left(),
                        o.right(),
                        mask(((Operation.ShuffleVector) operation).mask(), lanes(o.mask()), 2 * lanes(o.left())));
            case Operation.GetElementPtr o ->
                new Operation.GetElementPtr(
                        o.flags(),
                        to,
                        type(o.source()),
                        o.base(),
                        Lists.map(
                                ((Operation.GetElementPtr) operation).indices(),
                                index -> TypeRules.fieldNumber(index) >= 0 ? index : value(index)),
                        o.inRange());
            case Operation o -> Operands.site(o) instanceof CallSite site ? Operands.withSite(o, site(site)) : o;
        };
    }

    List<Attribute> attributes(List<Attribute> attributes) {
        List<Attribute> translated = Lists.map(attributes, attribute -> switch (attribute) {
            case Attribute.Typed typed -> new Attribute.Typed(typed.name(), type(typed.type()));
            case Attribute.Range range -> new Attribute.Range(integer(range.low()), integer(range.high()));
            default -> attribute;
        });
        return Lists.filter(
                translated,
                attribute -> !(attribute instanceof Attribute.Range range
                        && range.low().equals(range.high())));
    }

    /** Those of a parameter, which is no longer the one {@code returned} if its type and the result's change apart. */
    List<Attribute> attributes(List<Attribute> attributes, Type type, Type result) {
        boolean parted = !type(type).equals(type(result))
                && !(type(type).equals(type) && type(result).equals(result));
        return Lists.filter(
                attributes(attributes),
                attribute -> !(parted && attribute.name().equals("returned")));
    }

    private CallSite site(CallSite site) {
        return site.withSignature((Type.Signature) type(site.signature()))
                .withResultAttributes(attributes(site.resultAttributes()))
                .withArguments(Lists.map(
                        site.arguments(),
                        a -> new CallSite.Argument(
                                attributes(
                                        a.attributes(),
                                        a.value().type(),
                                        site.signature().result()),
                                a.value())));
    }

    /** Bugs hang on constants near the width or the signed limits, so those keep their distance from them. */
    private Value.Int integer(Value.Int number) {
        Type.Int to = (Type.Int) type(number.type());
        int from = number.type().bits();
        BigInteger fromLimit = number.value().subtract(BigInteger.ONE.shiftLeft(from - 1));
        BigInteger fromWidth = number.value().subtract(BigInteger.valueOf(from));
        if (fromLimit.bitLength() < 3) {
            return new Value.Int(to, fromLimit.add(BigInteger.ONE.shiftLeft(to.bits() - 1)));
        }
        return new Value.Int(
                to, fromWidth.bitLength() < 2 ? fromWidth.add(BigInteger.valueOf(to.bits())) : number.signed());
    }

    private static Value floating(Value.Floating number, Type to) {
        if (number.type() != Type.Floating.DOUBLE) {
            return number.bits().signum() == 0 ? Value.zero(to) : requireNonNull(Values.one(to));
        }
        int bits = Float.floatToIntBits(
                (float) Double.longBitsToDouble(number.bits().longValue()));
        return new Value.Floating(Type.Floating.FLOAT, BigInteger.valueOf(Integer.toUnsignedLong(bits)));
    }

    private boolean shortened(Operation operation) {
        Value vector = Operands.of(operation).getFirst();
        return lanes(value(vector)) < lanes(vector);
    }

    private static int lanes(Value vector) {
        return vector.type() instanceof Type.Vector type ? type.count() : 1;
    }

    private static Value lane(Value index, int count) {
        return index instanceof Value.Int i ? new Value.Int(i.type(), i.value().mod(BigInteger.valueOf(count))) : index;
    }

    /** A mask stays one of {@code i32}, whatever becomes of that type elsewhere. */
    private static Value mask(Value mask, int length, int sources) {
        Type type = new Type.Vector(length, ((Type.Vector) mask.type()).scalable(), Type.I32);
        if (mask instanceof Value.Aggregate all) {
            return new Value.Aggregate(
                    type, Lists.map(all.elements().subList(0, length), index -> lane(index, sources)));
        }
        return type.equals(mask.type()) ? mask : Value.zero(type);
    }
}
