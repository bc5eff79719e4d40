package assay.ir.text;

import assay.ir.llvm.Alias;
import assay.ir.llvm.GlobalVariable;
import assay.ir.llvm.Metadata;
import assay.ir.llvm.Property;
import assay.ir.llvm.Symbol;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads variables and aliases, and the clauses that they share with functions. */
final class GlobalParser {
    private GlobalParser() {}

    /** What follows {@code @name =}. */
    static Symbol global(Input in, String name) {
        List<String> qualifiers = List.copyOf(qualifiers(in));
        if (in.at("alias") || in.at("ifunc")) {
            return alias(in, name, qualifiers);
        }
        int space = TypeParser.addressSpace(in, 0);
        boolean externallyInitialized = in.eat("externally_initialized");
        boolean constant = in.eat("constant");
        if (!constant) {
            in.expect("global");
        }
        Type type = TypeParser.valueType(in);
        boolean declaration = qualifiers.contains("external") || qualifiers.contains("extern_weak");
        Value initializer = declaration ? null : ValueParser.constant(in, type);
        List<Property> properties = new ArrayList<>();
        List<Metadata.Attachment> metadata = new ArrayList<>();
        long align = clauses(in, name, properties, metadata);
        return new GlobalVariable(
                name,
                qualifiers,
                space,
                externallyInitialized,
                constant,
                type,
                initializer,
                align,
                List.copyOf(properties),
                List.copyOf(metadata),
                AttributeParser.attributes(in));
    }

    static List<String> qualifiers(Input in) {
        List<String> qualifiers = new ArrayList<>();
        while (in.token == Token.WORD && Keywords.QUALIFIERS.contains(in.text)) {
            String word = in.take(Token.WORD, "a keyword");
            qualifiers.add(in.sign == '(' ? word + "(" + in.parenthesised() + ")" : word);
        }
        return qualifiers;
    }

    /** The property that comes next, if one does. */
    static @Nullable Property property(Input in, String symbol) {
        if (in.token != Token.WORD) {
            return null;
        }
        int offset = in.start;
        return switch (in.text) {
            case "section", "partition", "gc", "code_model" -> {
                StringBuilder text = new StringBuilder(in.spelling()).append(' ');
                Escapes.quoteBytes(text, in.take(Token.STRING, "a string"));
                yield new Property.Text(text.toString());
            }
            case "align" -> new Property.Text(in.spelling() + " " + AttributeParser.alignment(in));
            case "personality", "prefix", "prologue" ->
                new Property.Operand(in.spelling(), ValueParser.typedConstant(in));
            case "comdat" -> {
                in.advance();
                String name = symbol;
                if (in.eat('(')) {
                    name = in.take(Token.COMDAT, "a comdat");
                    in.expect(')');
                }
                in.references.comdat(name, offset);
                yield new Property.Comdat(name);
            }
            default -> null;
        };
    }

    private static Symbol alias(Input in, String name, List<String> qualifiers) {
        boolean ifunc = in.spelling().equals("ifunc");
        Type type = TypeParser.type(in);
        in.expect(',');
        int offset = in.start;
        Value target = in.token == Token.WORD && OperationParser.isExpression(in.text)
                ? new Value.Expression(OperationParser.expression(in))
                : ValueParser.typedConstant(in);
        if (!(target.type() instanceof Type.Pointer)) {
            throw in.errorAt(offset, "the target of an alias is a pointer");
        }
        List<Property> properties = new ArrayList<>();
        List<Metadata.Attachment> metadata = new ArrayList<>();
        clauses(in, name, properties, metadata);
        return new Alias(name, qualifiers, ifunc, type, target, List.copyOf(properties), List.copyOf(metadata));
    }

    /** Reads the clauses that follow commas into the lists, and returns the alignment or 0. */
    private static long clauses(Input in, String name, List<Property> properties, List<Metadata.Attachment> metadata) {
        long align = 0;
        while (in.eat(',')) {
            if (in.token == Token.METADATA_NAME) {
                metadata.add(MetadataParser.attachment(in));
            } else if (in.eat("align")) {
                align = AttributeParser.alignment(in);
            } else {
                Property property = property(in, name);
                properties.add(property != null ? property : new Property.Text(in.take(Token.WORD, "a property")));
            }
        }
        return align;
    }
}
