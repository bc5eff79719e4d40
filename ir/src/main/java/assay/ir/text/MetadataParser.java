package assay.ir.text;

import assay.ir.llvm.Instruction;
import assay.ir.llvm.Metadata;
import java.util.ArrayList;
import java.util.List;

/** Reads metadata and debug records. */
final class MetadataParser {
    private MetadataParser() {}

    static Metadata.Attachment attachment(Input in) {
        String kind = in.take(Token.METADATA_NAME, "metadata, such as !dbg");
        return new Metadata.Attachment(kind, node(in));
    }

    static Instruction.DebugRecord debugRecord(Input in) {
        String kind = in.take(Token.DEBUG_RECORD, "a debug record");
        in.expect('(');
        return new Instruction.DebugRecord(kind, operands(in, ')'));
    }

    /** A node, or a reference to one. */
    static Metadata node(Input in) {
        if (in.token == Token.METADATA_ID) {
            int offset = in.start;
            int id = in.smallNumber(Token.METADATA_ID);
            in.references.node(id, offset);
            return new Metadata.Ref(id);
        }
        boolean distinct = in.eat("distinct");
        if (in.token == Token.METADATA_NAME) {
            String kind = in.take(Token.METADATA_NAME, "metadata");
            in.expect('(');
            return new Metadata.Node(kind, fields(in, ')'), distinct);
        }
        if (!in.eat('!')) {
            throw in.expected("metadata");
        }
        in.expect('{');
        return new Metadata.Tuple(operands(in, '}'), distinct);
    }

    static Metadata operand(Input in) {
        in.enter();
        Metadata operand;
        if (in.sign == '!' && in.nextCharacter() == '"') {
            in.advance();
            operand = new Metadata.Text(in.take(Token.STRING, "a string"));
        } else if (in.eat("null")) {
            operand = new Metadata.Literal("null");
        } else {
            operand = TypeParser.atType(in) ? new Metadata.Constant(ValueParser.typed(in)) : node(in);
        }
        in.leave();
        return operand;
    }

    static List<Metadata> operands(Input in, char closing) {
        List<Metadata> operands = new ArrayList<>();
        while (in.hasItem(closing, operands)) {
            operands.add(operand(in));
        }
        return List.copyOf(operands);
    }

    private static List<Metadata.Field> fields(Input in, char closing) {
        in.enter();
        List<Metadata.Field> fields = new ArrayList<>();
        while (in.hasItem(closing, fields)) {
            String name = in.token == Token.LABEL ? in.take(Token.LABEL, "a field") : null;
            Metadata value;
            if ("operands".equals(name) && in.eat('{')) {
                value = new Metadata.Node("", fields(in, '}'), false);
            } else {
                value = atLiteral(in) ? literal(in) : operand(in);
            }
            fields.add(new Metadata.Field(name, value));
        }
        in.leave();
        return List.copyOf(fields);
    }

    private static boolean atLiteral(Input in) {
        return in.token == Token.INTEGER
                || in.token == Token.STRING
                || (in.token == Token.WORD && !TypeParser.atType(in) && !in.at("distinct"));
    }

    private static Metadata literal(Input in) {
        String first = in.token == Token.STRING ? in.spelling() : in.take(in.token, "a value");
        if (in.sign != '|') {
            return new Metadata.Literal(first);
        }
        StringBuilder text = new StringBuilder(first);
        while (in.eat('|')) {
            text.append(" | ").append(in.take(in.token == Token.INTEGER ? Token.INTEGER : Token.WORD, "a flag"));
        }
        return new Metadata.Literal(text.toString());
    }
}
