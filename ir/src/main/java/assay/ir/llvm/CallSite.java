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
        Type.Signature signature =
                new Type.Signature(result, arguments.stream().map(Value::type).toList(), false);
        List<Argument> plain =
                arguments.stream().map(value -> new Argument(List.of(), value)).toList();
        return new CallSite("", List.of(), signature, new Value.Global(Type.PTR, callee), plain, List.of(), List.of());
    }

    public record Argument(List<Attribute> attributes, Value value) {}

    public record Bundle(String tag, List<Value> operands) {}

    public CallSite withConvention(String changed) {
        return new CallSite(changed, resultAttributes, signature, callee, arguments, attributes, bundles);
    }

    public CallSite withResultAttributes(List<Attribute> changed) {
        return new CallSite(convention, changed, signature, callee, arguments, attributes, bundles);
    }

    public CallSite withSignature(Type.Signature changed) {
        return new CallSite(convention, resultAttributes, changed, callee, arguments, attributes, bundles);
    }

    public CallSite withCallee(Value changed) {
        return new CallSite(convention, resultAttributes, signature, changed, arguments, attributes, bundles);
    }

    public CallSite withArguments(List<Argument> changed) {
        return new CallSite(convention, resultAttributes, signature, callee, changed, attributes, bundles);
    }

    public CallSite withAttributes(List<Attribute> changed) {
        return new CallSite(convention, resultAttributes, signature, callee, arguments, changed, bundles);
    }

    public CallSite withBundles(List<Bundle> changed) {
        return new CallSite(convention, resultAttributes, signature, callee, arguments, attributes, changed);
    }
}
