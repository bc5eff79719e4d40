package assay.ir.text;

import assay.ir.llvm.Attribute;
import assay.ir.llvm.Names;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Reads attributes and calling conventions. */
final class AttributeParser {
    static final long MAX_ALIGNMENT = 1L << 32;

    private AttributeParser() {}

    static String convention(Input in) {
        if (in.token != Token.WORD || !Keywords.isConvention(in.text)) {
            return "";
        }
        String word = in.spelling();
        if (word.equals("cc")) {
            return "cc " + in.smallNumber(Token.INTEGER);
        }
        return in.sign == '(' ? word + "(" + in.parenthesised() + ")" : word;
    }

    static List<Attribute> attributes(Input in) {
        if (!atAttribute(in)) {
            return List.of();
        }
        List<Attribute> attributes = new ArrayList<>();
        while (atAttribute(in)) {
            attributes.add(attribute(in));
        }
        return List.copyOf(attributes);
    }

    static boolean atAttribute(Input in) {
        return in.token == Token.WORD
                ? Keywords.isAttribute(in.text)
                : in.token == Token.STRING || in.token == Token.ATTRIBUTE_GROUP;
    }

    static Attribute attribute(Input in) {
        if (in.token == Token.ATTRIBUTE_GROUP) {
            return new Attribute.Group(Integer.toString(in.smallNumber(Token.ATTRIBUTE_GROUP)));
        }
        if (in.token == Token.STRING) {
            String key = in.string();
            return new Attribute.Quoted(key, in.eat('=') ? in.string() : null);
        }
        String name = in.take(Token.WORD, "an attribute");
        if (in.eat('=') || (name.equals("align") && in.sign != '(')) {
            return new Attribute.Sized(name, alignment(in));
        }
        if (in.sign != '(') {
            return new Attribute.Word(name);
        }
        if (name.equals("range") || name.equals("align") || Keywords.TYPE_ATTRIBUTES.contains(name)) {
            in.advance();
            Attribute attribute = switch (name) {
                case "range" -> range(in);
                case "align" -> new Attribute.Sized(name, alignment(in));
                default -> new Attribute.Typed(name, TypeParser.type(in));
            };
            in.expect(')');
            return attribute;
        }
        String arguments = in.parenthesised();
        boolean fitsLong = Names.isNumbered(arguments)
                && arguments.length() <= 20
                && new BigInteger(arguments).bitLength() <= Long.SIZE;
        return fitsLong
                ? new Attribute.Sized(name, Long.parseUnsignedLong(arguments))
                : new Attribute.Compound(name, arguments);
    }

    /** The number after {@code align}. */
    static long alignment(Input in) {
        int offset = in.start;
        long alignment = in.number(Token.INTEGER, MAX_ALIGNMENT);
        if (Long.bitCount(alignment) != 1) {
            throw in.errorAt(offset, "an alignment is a power of two");
        }
        return alignment;
    }

    private static Attribute range(Input in) {
        int offset = in.start;
        Type type = TypeParser.type(in);
        Value.Int low = ValueParser.integer(in, type);
        in.expect(',');
        Value.Int high = ValueParser.integer(in, type);
        if (low.value().equals(high.value()) && low.value().signum() != 0) {
            throw in.errorAt(offset, "the ends of a range can be equal only if both are 0");
        }
        return new Attribute.Range(low, high);
    }
}
