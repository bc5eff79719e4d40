package assay.ir.llvm;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A piece of metadata. */
public sealed interface Metadata {
    /** {@code !7}: see {@link IrModule#resolve(Metadata)}. */
    record Ref(int id) implements Metadata {}

    /** {@code !"text"}. Each char is one byte. */
    record Text(String text) implements Metadata {}

    /** A typed value, such as {@code i32 1}. */
    record Constant(Value value) implements Metadata {}

    /** {@code !{...}}. */
    record Tuple(List<Metadata> elements, boolean distinct) implements Metadata {}

    /** A specialised node, such as {@code !DILocation(line: 1, scope: !2)}. With no kind, a list in bare braces. */
    record Node(String kind, List<Field> fields, boolean distinct) implements Metadata {}

    /** Anything else, as written: {@code null}, a number, a quoted string, {@code DIFlagA | DIFlagB}. */
    record Literal(String text) implements Metadata {}

    /** A field of a specialised node. Those of {@code DIExpression} and {@code DIArgList} have no name. */
    record Field(@Nullable String name, Metadata value) {}

    /** Metadata attached to an instruction or a global, such as {@code !range !0}. */
    record Attachment(String kind, Metadata value) {}
}
