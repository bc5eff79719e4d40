package assay.ir.text;

import assay.ir.llvm.Attribute;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.Flag;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Reads calls. */
final class CallParser {
    private CallParser() {}

    static Operation call(Input in, String firstWord) {
        Flag tail = Keywords.FLAGS.get(firstWord);
        if (tail == null) {
            return new Operation.Call(OperationParser.flags(in), site(in));
        }
        in.expect("call");
        Set<Flag> flags = EnumSet.of(tail);
        flags.addAll(OperationParser.flags(in));
        return new Operation.Call(flags, site(in));
    }

    static CallSite site(Input in) {
        String convention = AttributeParser.convention(in);
        List<Attribute> resultAttributes = AttributeParser.attributes(in);
        int space = TypeParser.addressSpace(in, in.layout.programSpace());
        Type written = TypeParser.type(in);
        int calleeOffset = in.start;
        if (in.typedPointers && !(written instanceof Type.Signature)) {
            // The callee's type depends on the arguments that follow it, so it is read after them.
            skipCallee(in);
            written = signature(written, arguments(in));
            in.seek(calleeOffset);
        }
        Value callee = ValueParser.value(in, in.pointerTo(written, space));
        List<CallSite.Argument> arguments = arguments(in);
        Type.Signature signature = written instanceof Type.Signature full ? full : signature(written, arguments);
        return new CallSite(
                convention,
                resultAttributes,
                signature,
                callee,
                arguments,
                AttributeParser.attributes(in),
                bundles(in));
    }

    /** Typed values up to a closing sign. */
    static List<Value> values(Input in, char closing) {
        List<Value> values = new ArrayList<>();
        while (in.hasItem(closing, values)) {
            values.add(ValueParser.typed(in));
        }
        return List.copyOf(values);
    }

    private static void skipCallee(Input in) {
        boolean expression = in.token == Token.WORD && OperationParser.isExpression(in.text);
        while (in.sign != '(' && in.token != Token.END) {
            in.advance();
        }
        if (expression) {
            in.parenthesised();
        }
    }

    private static Type.Signature signature(Type result, List<CallSite.Argument> arguments) {
        Type[] parameters = new Type[arguments.size()];
        for (int i = 0; i < parameters.length; i++) {
            parameters[i] = arguments.get(i).value().type();
        }
        return new Type.Signature(result, List.of(parameters), false);
    }

    private static List<CallSite.Argument> arguments(Input in) {
        in.expect('(');
        List<CallSite.Argument> arguments = new ArrayList<>();
        while (in.hasItem(')', arguments)) {
            // A musttail call in a variadic function always ends so, and the printer puts it back.
            if (in.eat("...")) {
                in.expect(')');
                break;
            }
            Type type = TypeParser.valueType(in);
            List<Attribute> attributes = type.equals(Type.METADATA) ? List.of() : AttributeParser.attributes(in);
            arguments.add(new CallSite.Argument(attributes, ValueParser.value(in, type)));
        }
        return List.copyOf(arguments);
    }

    private static List<CallSite.Bundle> bundles(Input in) {
        if (!in.eat('[')) {
            return List.of();
        }
        List<CallSite.Bundle> bundles = new ArrayList<>();
        while (in.hasItem(']', bundles)) {
            String tag = in.string();
            in.expect('(');
            bundles.add(new CallSite.Bundle(tag, values(in, ')')));
        }
        return List.copyOf(bundles);
    }
}
