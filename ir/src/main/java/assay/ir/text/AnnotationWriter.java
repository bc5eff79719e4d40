package assay.ir.text;

import assay.ir.llvm.Attribute;
import assay.ir.llvm.Metadata;
import java.util.List;

/** Writes attributes and metadata. */
final class AnnotationWriter {
    private AnnotationWriter() {}

    static void attribute(Output out, Attribute attribute) {
        switch (attribute) {
            case Attribute.Word word -> out.add(word.name());
            case Attribute.Group group -> out.add('#').add(group.name());
            case Attribute.Sized sized
            when sized.name().equals("align") -> out.add("align ").number(sized.value());
            case Attribute.Sized sized ->
                out.add(sized.name()).add('(').number(sized.value()).add(')');
            case Attribute.Typed typed ->
                out.add(typed.name()).add('(').type(typed.type()).add(')');
            case Attribute.Range range ->
                out.add("range(")
                        .type(range.low().type())
                        .add(" " + range.low().signed() + ", " + range.high().signed() + ")");
            case Attribute.Compound compound ->
                out.add(compound.name()).add('(').add(compound.arguments()).add(')');
            case Attribute.Quoted quoted -> {
                out.string(quoted.name());
                if (quoted.value() != null) {
                    out.add('=').string(quoted.value());
                }
            }
        }
    }

    /** Alignments have a spelling of their own inside an attribute group. */
    static void groupMember(Output out, Attribute attribute) {
        if (attribute instanceof Attribute.Sized sized
                && (sized.name().equals("align") || sized.name().equals("alignstack"))) {
            out.add(sized.name()).add('=').number(sized.value());
        } else {
            attribute(out, attribute);
        }
    }

    static void metadata(Output out, Metadata metadata) {
        switch (metadata) {
            case Metadata.Ref ref -> out.text.append('!').append(ref.id());
            case Metadata.Literal literal -> out.add(literal.text());
            case Metadata.Text text -> Escapes.quoteBytes(out.add('!').text, text.text());
            case Metadata.Constant constant -> out.typed(constant.value());
            case Metadata.Tuple tuple ->
                list(out.add(tuple.distinct() ? "distinct !{" : "!{"), tuple.elements())
                        .add('}');
            case Metadata.Node node -> node(out, node);
        }
    }

    static Output list(Output out, List<Metadata> elements) {
        for (int i = 0; i < elements.size(); i++) {
            metadata(out.comma(i), elements.get(i));
        }
        return out;
    }

    private static void node(Output out, Metadata.Node node) {
        boolean braces = node.kind().isEmpty();
        if (braces) {
            out.add('{');
        } else {
            out.add(node.distinct() ? "distinct !" : "!").add(node.kind()).add('(');
        }
        for (int i = 0; i < node.fields().size(); i++) {
            Metadata.Field field = node.fields().get(i);
            out.comma(i);
            if (field.name() != null) {
                out.add(field.name()).add(": ");
            }
            metadata(out, field.value());
        }
        out.add(braces ? '}' : ')');
    }
}
