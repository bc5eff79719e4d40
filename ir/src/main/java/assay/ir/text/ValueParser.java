package assay.ir.text;

import assay.ir.llvm.Limits;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Reads operands and constants. */
final class ValueParser {
    private static final int LONG_DIGITS = 18;

    private ValueParser() {}

    static Value typed(Input in) {
        return value(in, TypeParser.valueType(in));
    }

    static Value typedConstant(Input in) {
        return constant(in, TypeParser.valueType(in));
    }

    static Value value(Input in, Type type) {
        if (type.equals(Type.METADATA)) {
            return new Value.Meta(MetadataParser.operand(in));
        }
        return in.token == Token.LOCAL ? new Value.Local(type, in.take(Token.LOCAL, "a value")) : constant(in, type);
    }

    static Value constant(Input in, Type type) {
        int offset = in.start;
        in.enter();
        Value value = switch (in.token) {
            case INTEGER -> integer(in, type);
            case FLOAT -> floating(in, type);
            case GLOBAL -> global(in, type);
            case WORD -> Keywords.isHexInteger(in.text) ? integer(in, type) : keyword(in, type);
            default -> aggregate(in, type);
        };
        in.leave();
        if (!value.type().equals(type)) {
            throw in.errorAt(
                    offset, "this constant has type " + Printer.print(value.type()) + ", not " + Printer.print(type));
        }
        return value;
    }

    static Value.Int integer(Input in, Type type) {
        String text = in.text;
        boolean hex = in.token == Token.WORD
                && Keywords.isHexInteger(text)
                && text.length() > 3
                && text.chars().skip(3).allMatch(HexFormat::isHexDigit);
        if (!(type instanceof Type.Int integer) || !(hex || in.token == Token.INTEGER)) {
            throw mismatch(in, type);
        }
        requireFewDigits(in);
        in.advance();
        if (!hex) {
            return text.length() <= LONG_DIGITS
                    ? Value.integer(integer, Long.parseLong(text))
                    : new Value.Int(integer, new BigInteger(text));
        }
        // LLVM drops the leading zeros first, so that any s0x number but 0 is negative.
        BigInteger value = new BigInteger(text.substring(3), 16);
        boolean negative = text.charAt(0) == 's' && value.signum() != 0;
        return new Value.Int(integer, negative ? value.subtract(BigInteger.ONE.shiftLeft(value.bitLength())) : value);
    }

    private static Value floating(Input in, Type type) {
        if (!(type instanceof Type.Floating floating)) {
            throw mismatch(in, type);
        }
        requireFewDigits(in);
        BigInteger bits = FloatLiterals.parse(in.text, floating);
        if (bits == null) {
            throw in.expected("an exact value of type " + Printer.print(type));
        }
        in.advance();
        return new Value.Floating(floating, bits);
    }

    private static void requireFewDigits(Input in) {
        if (in.text.length() > Limits.LITERAL_DIGITS) {
            throw in.errorAt(in.start, "a number has at most " + Limits.LITERAL_DIGITS + " digits");
        }
    }

    private static Value global(Input in, Type type) {
        if (!(type instanceof Type.Pointer)) {
            throw mismatch(in, type);
        }
        int offset = in.start;
        Value.Global global = new Value.Global(type, in.take(Token.GLOBAL, "a global"));
        in.references.global(global, offset);
        return global;
    }

    private static Value keyword(Input in, Type type) {
        String word = in.text;
        int offset = in.start;
        boolean fits = switch (word) {
            case "true", "false" -> type.equals(Type.I1);
            case "null", "blockaddress", "dso_local_equivalent", "no_cfi", "ptrauth", "asm" ->
                type instanceof Type.Pointer;
            case "none" -> type.equals(Type.TOKEN);
            case "splat" -> type instanceof Type.Vector;
            case "undef", "poison", "zeroinitializer", "c" -> !type.equals(Type.LABEL);
            default -> OperationParser.isExpression(word);
        };
        if (!fits) {
            throw mismatch(in, type);
        }
        if (OperationParser.isExpression(word)) {
            return new Value.Expression(OperationParser.expression(in));
        }
        in.advance();
        return switch (word) {
            case "true" -> Value.integer(Type.I1, 1);
            case "false", "null", "none", "zeroinitializer" -> Value.zero(type);
            case "undef" -> new Value.Undef(type);
            case "poison" -> new Value.Poison(type);
            case "c" -> {
                String bytes = in.take(Token.STRING, "a string");
                yield new Value.Bytes(new Type.Array(bytes.length(), Type.I8), bytes);
            }
            case "splat" -> {
                in.expect('(');
                Value element = typedConstant(in);
                in.expect(')');
                yield new Value.Splat((Type.Vector) type.withScalar(element.type()), element);
            }
            case "blockaddress" -> blockAddress(in, type, offset);
            case "asm" -> assembly(in, type);
            case "ptrauth" -> {
                in.expect('(');
                yield new Value.Wrapped(type, word, constants(in, ')'));
            }
            default -> new Value.Wrapped(type, word, List.of(global(in, type)));
        };
    }

    private static Value blockAddress(Input in, Type type, int offset) {
        in.expect('(');
        String function = in.take(Token.GLOBAL, "a function");
        in.expect(',');
        Value.BlockAddress address = new Value.BlockAddress(type, function, in.take(Token.LOCAL, "a label"));
        in.expect(')');
        in.references.block(address, offset);
        return address;
    }

    private static Value assembly(Input in, Type type) {
        StringBuilder text = new StringBuilder("asm ");
        while (in.token == Token.WORD) {
            text.append(in.spelling()).append(' ');
        }
        Escapes.quoteBytes(text, in.take(Token.STRING, "a string"));
        in.expect(',');
        Escapes.quoteBytes(text.append(", "), in.take(Token.STRING, "a string"));
        return new Value.Assembly(type, text.toString());
    }

    private static Value aggregate(Input in, Type type) {
        int offset = in.start;
        Type body = in.rules.resolve(type);
        long count;
        List<Value> elements;
        if (body instanceof Type.Vector vector && !vector.scalable() && in.eat('<')) {
            count = vector.count();
            elements = constants(in, '>');
        } else if (body instanceof Type.Array array && in.eat('[')) {
            count = array.count();
            elements = constants(in, ']');
        } else if (body instanceof Type.Struct struct && (!struct.packed() || in.eat('<')) && in.eat('{')) {
            count = struct.fields().size();
            elements = constants(in, '}');
            if (struct.packed()) {
                in.expect('>');
            }
        } else {
            throw mismatch(in, type);
        }
        if (elements.size() != count) {
            throw in.errorAt(offset, Printer.print(type) + " has " + count + " elements, not " + elements.size());
        }
        for (int i = 0; i < elements.size(); i++) {
            if (!elements.get(i).type().equals(in.rules.member(body, i))) {
                throw in.errorAt(
                        offset,
                        "element " + i + " of " + Printer.print(type) + " cannot have type "
                                + Printer.print(elements.get(i).type()));
            }
        }
        return new Value.Aggregate(type, elements);
    }

    private static List<Value> constants(Input in, char closing) {
        List<Value> elements = new ArrayList<>();
        while (in.hasItem(closing, elements)) {
            elements.add(typedConstant(in));
        }
        return List.copyOf(elements);
    }

    private static ParseException mismatch(Input in, Type type) {
        return in.expected("a " + (in.token == Token.LOCAL ? "constant" : "value") + " of type " + Printer.print(type));
    }
}
