package assay.ir.text;

import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.CastOp;
import assay.ir.llvm.Flag;
import assay.ir.llvm.FloatPredicate;
import assay.ir.llvm.IntPredicate;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads operations. Those that compute a value are spelt alike as instructions and as constant expressions. */
final class OperationParser {
    private static final Set<String> EXPRESSIONS = Set.of(
            "getelementptr",
            "icmp",
            "fcmp",
            "fneg",
            "select",
            "extractelement",
            "insertelement",
            "shufflevector",
            "extractvalue",
            "insertvalue");

    private final Input in;
    private final boolean constant;

    private OperationParser(Input in, boolean constant) {
        this.in = in;
        this.constant = constant;
    }

    static boolean isExpression(String word) {
        return Keywords.BINARY.containsKey(word) || Keywords.CASTS.containsKey(word) || EXPRESSIONS.contains(word);
    }

    static Operation expression(Input in) {
        int offset = in.start;
        Operation operation = new OperationParser(in, true).computation(in.take(Token.WORD, "a constant"));
        in.expect(')');
        return checked(in, operation, offset);
    }

    static Operation instruction(Input in) {
        int offset = in.start;
        String opcode = in.take(Token.WORD, "an instruction");
        Operation operation = switch (opcode) {
            case "phi" -> phi(in);
            case "freeze" -> new Operation.Freeze(ValueParser.typed(in));
            case "call", "tail", "musttail", "notail" -> CallParser.call(in, opcode);
            case "alloca" -> MemoryParser.alloca(in);
            case "load" -> MemoryParser.load(in);
            case "store" -> MemoryParser.store(in);
            case "fence" -> new Operation.Fence(MemoryParser.atomicity(in));
            case "cmpxchg" -> MemoryParser.compareExchange(in);
            case "atomicrmw" -> MemoryParser.readModifyWrite(in);
            case "va_arg" -> MemoryParser.variadicArgument(in);
            default ->
                isExpression(opcode)
                        ? new OperationParser(in, false).computation(opcode)
                        : ControlParser.control(in, opcode, offset);
        };
        return checked(in, operation, offset);
    }

    static Set<Flag> flags(Input in) {
        Set<Flag> flags = Set.of();
        while (in.token == Token.WORD) {
            Flag flag = Keywords.FLAGS.get(in.text);
            if (flag == null) {
                break;
            }
            if (flags.isEmpty()) {
                flags = EnumSet.noneOf(Flag.class);
            }
            flags.add(flag);
            in.advance();
        }
        return flags;
    }

    private static Operation checked(Input in, Operation operation, int offset) {
        String problem = in.rules.check(operation);
        if (problem != null) {
            throw in.errorAt(offset, problem);
        }
        return operation;
    }

    private static Operation phi(Input in) {
        Set<Flag> flags = flags(in);
        Type type = TypeParser.valueType(in);
        List<Operation.Incoming> incoming = new ArrayList<>();
        for (boolean more = in.sign == '['; more; more = in.eatOperandComma()) {
            in.expect('[');
            Value value = ValueParser.value(in, type);
            in.expect(',');
            incoming.add(new Operation.Incoming(value, in.take(Token.LOCAL, "a label")));
            in.expect(']');
        }
        return new Operation.Phi(flags, type, List.copyOf(incoming));
    }

    private Operation computation(String opcode) {
        BinaryOp binary = Keywords.BINARY.get(opcode);
        if (binary != null) {
            Set<Flag> flags = flags(in);
            Value left = first();
            return new Operation.Binary(binary, flags, left, partner(left));
        }
        CastOp cast = Keywords.CASTS.get(opcode);
        if (cast != null) {
            Set<Flag> flags = flags(in);
            Value value = first();
            in.expect("to");
            return new Operation.Cast(cast, flags, value, TypeParser.valueType(in));
        }
        return switch (opcode) {
            case "icmp" -> {
                Set<Flag> flags = flags(in);
                IntPredicate predicate = predicate(Keywords.INT_PREDICATES);
                Value left = first();
                yield new Operation.ICmp(predicate, flags, left, partner(left));
            }
            case "fcmp" -> {
                Set<Flag> flags = flags(in);
                FloatPredicate predicate = predicate(Keywords.FLOAT_PREDICATES);
                Value left = first();
                yield new Operation.FCmp(predicate, flags, left, partner(left));
            }
            case "fneg" -> new Operation.FNeg(flags(in), first());
            case "select" -> new Operation.Select(flags(in), first(), next(), next());
            case "extractelement" -> new Operation.ExtractElement(first(), next());
            case "insertelement" -> new Operation.InsertElement(first(), next(), next());
            case "shufflevector" -> new Operation.ShuffleVector(first(), next(), next());
            case "insertvalue" -> new Operation.InsertValue(first(), next(), indices());
            case "extractvalue" -> extractValue();
            default -> address();
        };
    }

    private Operation extractValue() {
        Value aggregate = first();
        int offset = in.start;
        List<Integer> indices = indices();
        Type type = in.rules.member(aggregate.type(), indices);
        if (type == null) {
            throw in.errorAt(offset, Printer.print(aggregate.type()) + " has no member at these indices");
        }
        return new Operation.ExtractValue(type, aggregate, indices);
    }

    private Operation address() {
        Set<Flag> flags = flags(in);
        Operation.InRange inRange =
                constant && in.eat("inrange") ? new Operation.InRange("inrange(" + in.parenthesised() + ")", -1) : null;
        open();
        int offset = in.start;
        Type source = TypeParser.type(in);
        Value base = next();
        List<Value> indices = new ArrayList<>();
        while (in.eatOperandComma()) {
            if (constant && in.eat("inrange")) {
                inRange = new Operation.InRange("inrange", indices.size());
            }
            indices.add(operand());
        }
        Type type = in.rules.addressType(source, base.type(), indices);
        if (type == null) {
            throw in.errorAt(
                    offset, "getelementptr needs a pointer, and integer indices that fit " + Printer.print(source));
        }
        return new Operation.GetElementPtr(flags, type, source, base, List.copyOf(indices), inRange);
    }

    private <P> P predicate(Map<String, P> predicates) {
        P predicate = in.token == Token.WORD ? predicates.get(in.text) : null;
        if (predicate == null) {
            throw in.expected("a comparison predicate");
        }
        in.advance();
        return predicate;
    }

    private List<Integer> indices() {
        List<Integer> indices = new ArrayList<>();
        in.expect(',');
        do {
            indices.add(in.smallNumber(Token.INTEGER));
        } while (in.eatOperandComma());
        return List.copyOf(indices);
    }

    private void open() {
        if (constant) {
            in.expect('(');
        }
    }

    private Value operand() {
        return constant ? ValueParser.typedConstant(in) : ValueParser.typed(in);
    }

    private Value first() {
        open();
        return operand();
    }

    private Value next() {
        in.expect(',');
        return operand();
    }

    /** The second of two operands of one type, which only a constant expression repeats. */
    private Value partner(Value left) {
        in.expect(',');
        return constant ? operand() : ValueParser.value(in, left.type());
    }
}
