package assay.ir.text;

import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.List;

/** Writes types and values. */
final class ValueWriter {
    private ValueWriter() {}

    static void type(Output out, Type type) {
        switch (type) {
            case Type.Int integer -> out.text.append('i').append(integer.bits());
            case Type.Pointer pointer -> {
                Type pointee = pointer.pointee();
                if (pointee == null) {
                    out.add("ptr").addressSpace(pointer.addressSpace(), 0);
                } else {
                    out.type(pointee).addressSpace(pointer.addressSpace(), 0).add('*');
                }
            }
            case Type.Simple simple -> out.add(simple.text());
            case Type.Floating floating -> out.keyword(floating);
            case Type.Vector vector ->
                out.add(vector.scalable() ? "<vscale x " : "<")
                        .number(vector.count())
                        .add(" x ")
                        .type(vector.element())
                        .add('>');
            case Type.Array array ->
                out.add('[')
                        .number(array.count())
                        .add(" x ")
                        .type(array.element())
                        .add(']');
            case Type.Named named -> out.add('%').name(named.name());
            case Type.Struct struct -> {
                String padding = struct.fields().isEmpty() ? "" : " ";
                types(out.add(struct.packed() ? "<{" : "{").add(padding), struct.fields());
                out.add(padding).add(struct.packed() ? "}>" : "}");
            }
            case Type.Signature signature -> {
                types(out.type(signature.result()).add(" ("), signature.parameters());
                if (signature.variadic()) {
                    out.comma(signature.parameters().size()).add("...");
                }
                out.add(')');
            }
        }
    }

    static void value(Output out, Value value) {
        switch (value) {
            case Value.Local local -> out.local(local.name());
            case Value.Int integer -> out.add(integer(integer));
            case Value.Global global -> out.global(global.name());
            case Value.Floating floating -> out.add(FloatLiterals.print(floating));
            case Value.Zero zero ->
                out.add(
                        zero.type() instanceof Type.Pointer
                                ? "null"
                                : zero.type().equals(Type.TOKEN) ? "none" : "zeroinitializer");
            case Value.Undef _ -> out.add("undef");
            case Value.Poison _ -> out.add("poison");
            case Value.Aggregate aggregate -> aggregate(out, aggregate);
            case Value.Splat splat -> out.add("splat (").typed(splat.element()).add(')');
            case Value.Bytes bytes -> Escapes.quoteBytes(out.add('c').text, bytes.bytes());
            case Value.Expression expression -> new OperationWriter(out, true).write(expression.operation());
            case Value.BlockAddress address ->
                out.add("blockaddress(")
                        .global(address.function())
                        .add(", ")
                        .block(address.function(), address.block())
                        .add(')');
            case Value.Wrapped wrapped -> {
                if (wrapped.keyword().equals("ptrauth")) {
                    out.add("ptrauth (").typed(wrapped.operands()).add(')');
                } else {
                    out.add(wrapped.keyword()).add(' ').value(wrapped.operands().getFirst());
                }
            }
            case Value.Assembly assembly -> out.add(assembly.text());
            case Value.Meta meta -> AnnotationWriter.metadata(out, meta.metadata());
        }
    }

    private static String integer(Value.Int integer) {
        int bits = integer.type().bits();
        if (bits == 1) {
            return integer.value().signum() == 0 ? "false" : "true";
        }
        int unused = Long.SIZE - bits;
        return unused >= 0
                ? Long.toString(integer.value().longValue() << unused >> unused)
                : integer.signed().toString();
    }

    private static void aggregate(Output out, Value.Aggregate aggregate) {
        if (aggregate.type() instanceof Type.Vector) {
            out.add('<').typed(aggregate.elements()).add('>');
        } else if (aggregate.type() instanceof Type.Array) {
            out.add('[').typed(aggregate.elements()).add(']');
        } else {
            boolean packed = out.resolve(aggregate.type()) instanceof Type.Struct struct && struct.packed();
            String padding = aggregate.elements().isEmpty() ? "" : " ";
            out.add(packed ? "<{" : "{")
                    .add(padding)
                    .typed(aggregate.elements())
                    .add(padding)
                    .add(packed ? "}>" : "}");
        }
    }

    private static void types(Output out, List<Type> types) {
        for (int i = 0; i < types.size(); i++) {
            out.comma(i).type(types.get(i));
        }
    }
}
