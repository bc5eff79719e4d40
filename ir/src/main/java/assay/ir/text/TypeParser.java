package assay.ir.text;

import assay.ir.analysis.TypeRules;
import assay.ir.llvm.Limits;
import assay.ir.llvm.Type;
import java.util.ArrayList;
import java.util.List;

/** Reads types. */
final class TypeParser {
    private static final int MAX_ADDRESS_SPACE = (1 << 24) - 1;
    private static final Type.Int[] COMMON_INTEGERS = new Type.Int[129];

    static {
        for (int bits = 1; bits < COMMON_INTEGERS.length; bits++) {
            COMMON_INTEGERS[bits] = new Type.Int(bits);
        }
    }

    private TypeParser() {}

    static boolean atType(Input in) {
        return in.token == Token.WORD
                ? Keywords.startsType(in.text)
                : in.token == Token.LOCAL || in.sign == '<' || in.sign == '[' || in.sign == '{';
    }

    static Type type(Input in) {
        in.enter();
        Type type = base(in);
        for (int suffixes = 1; in.sign == '*' || in.sign == '(' || in.at("addrspace"); suffixes++) {
            in.checkNesting(suffixes);
            if (in.eat('(')) {
                type = signature(in, type);
            } else {
                int space = addressSpace(in, 0);
                if (type.equals(Type.VOID) || type.equals(Type.LABEL)) {
                    throw in.errorAt(in.start, "there are no pointers to " + Printer.print(type));
                }
                in.expect('*');
                type = in.pointerTo(type, space);
            }
        }
        in.leave();
        return type;
    }

    /** An optional {@code addrspace(N)}. */
    static int addressSpace(Input in, int otherwise) {
        if (!in.eat("addrspace")) {
            return otherwise;
        }
        in.expect('(');
        int offset = in.start;
        int space = in.token != Token.STRING
                ? (int) in.number(Token.INTEGER, MAX_ADDRESS_SPACE)
                : switch (in.string()) {
                    case "A" -> in.layout.allocaSpace();
                    case "G" -> in.layout.globalSpace();
                    case "P" -> in.layout.programSpace();
                    default -> throw in.errorAt(offset, "expected \"A\", \"G\", \"P\" or a number");
                };
        in.expect(')');
        return space;
    }

    private static Type base(Input in) {
        if (!atType(in)) {
            throw in.expected("a type");
        }
        int offset = in.start;
        if (in.token == Token.WORD) {
            return keyword(in, in.take(Token.WORD, "a type"), offset);
        }
        if (in.token == Token.LOCAL) {
            String name = in.take(Token.LOCAL, "a type");
            Type alias = in.typeAliases.get(name);
            if (alias != null) {
                return alias;
            }
            in.references.type(name, offset);
            return new Type.Named(name);
        }
        if (in.eat('[')) {
            long count = in.number(Token.INTEGER, -1);
            in.expect("x");
            Type element = member(in);
            in.expect(']');
            return new Type.Array(count, element);
        }
        if (in.eat('<')) {
            Type type = in.sign == '{' ? struct(in, true) : vector(in);
            in.expect('>');
            return type;
        }
        return struct(in, false);
    }

    private static Type keyword(Input in, String word, int offset) {
        if (Keywords.isIntegerType(word)) {
            int bits = word.length() > 9 ? 0 : Integer.parseInt(word, 1, word.length(), 10);
            if (bits < 1 || bits > Limits.INTEGER_BITS) {
                throw in.errorAt(offset, "an integer has from 1 to " + Limits.INTEGER_BITS + " bits");
            }
            return bits < COMMON_INTEGERS.length ? COMMON_INTEGERS[bits] : new Type.Int(bits);
        }
        return switch (word) {
            case "void" -> Type.VOID;
            case "ptr" -> {
                int space = addressSpace(in, 0);
                yield space == 0 ? Type.PTR : new Type.Pointer(space, null);
            }
            case "target" -> new Type.Simple("target(" + in.parenthesised() + ")");
            default -> {
                Type floating = Keywords.FLOATS.get(word);
                yield floating != null ? floating : new Type.Simple(word);
            }
        };
    }

    private static Type vector(Input in) {
        boolean scalable = in.eat("vscale");
        if (scalable) {
            in.expect("x");
        }
        int offset = in.start;
        int count = in.smallNumber(Token.INTEGER);
        if (count == 0) {
            throw in.errorAt(offset, "a vector has at least one element");
        }
        in.expect("x");
        offset = in.start;
        Type element = type(in);
        boolean target = element instanceof Type.Simple simple && simple.text().startsWith("target");
        if (!(element instanceof Type.Int
                || element instanceof Type.Floating
                || element instanceof Type.Pointer
                || target)) {
            throw in.errorAt(offset, "a vector cannot hold " + Printer.print(element));
        }
        return new Type.Vector(count, scalable, element);
    }

    private static Type struct(Input in, boolean packed) {
        in.expect('{');
        List<Type> fields = new ArrayList<>();
        while (in.hasItem('}', fields)) {
            fields.add(member(in));
        }
        return new Type.Struct(List.copyOf(fields), packed);
    }

    private static Type member(Input in) {
        int offset = in.start;
        Type type = type(in);
        if (!TypeRules.isValue(type) || type.equals(Type.LABEL) || type.equals(Type.METADATA)) {
            throw in.errorAt(offset, "an array or struct cannot hold " + Printer.print(type));
        }
        return type;
    }

    /** The type of something that can be an operand. */
    static Type valueType(Input in) {
        int offset = in.start;
        Type type = type(in);
        if (!TypeRules.isValue(type)) {
            throw in.errorAt(offset, "no value has type " + Printer.print(type));
        }
        return type;
    }

    private static Type signature(Input in, Type result) {
        List<Type> parameters = new ArrayList<>();
        while (in.hasItem(')', parameters)) {
            if (in.eat("...")) {
                in.expect(')');
                return new Type.Signature(result, List.copyOf(parameters), true);
            }
            parameters.add(valueType(in));
        }
        return new Type.Signature(result, List.copyOf(parameters), false);
    }
}
