package assay.ir.llvm;

import java.util.List;

/**
 * What {@code call}, {@code invoke} and {@code callbr} share.
 *
 * @param convention the calling convention as written, or empty
 * @param callee a pointer, whose type gives the call's address space
 */
public record CallSite(
        String convention,
        List<Attribute> resultAttributes,
        Type.Signature signature,
        Value callee,
        List<Argument> arguments,
        List<Attribute> attributes,
        List<Bundle> bundles) {

    /** A direct call with no attributes. */
    public static CallSite of(Type result, String callee, List<Value> arguments) {
        Type.Signature signature = new Type.Signature(result, arguments.stream().map(Value::type).toList(), false);
        List<Argument> plain = arguments.stream().map(value -> new Argument(List.of(), value)).toList();
        return new CallSite("", List.of(), signature, new Value.Global(Type.PTR, callee), plain, List.of(), List.of());
    }

    public record Argument(List<Attribute> attributes, Value value) {}

    public record Bundle(String tag, List<Value> operands) {}
}
