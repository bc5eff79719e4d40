package assay.ir.text;

import assay.ir.llvm.CallSite;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads terminators and the pads of exception handling, from after their keyword. */
final class ControlParser {
    private ControlParser() {}

    static Operation control(Input in, String opcode, int offset) {
        return switch (opcode) {
            case "ret" ->
                new Operation.Return(
                        in.at("void") && in.nextCharacter() != '(' && in.eat("void") ? null : ValueParser.typed(in));
            case "br" ->
                in.at("label")
                        ? new Operation.Jump(label(in))
                        : new Operation.Branch(ValueParser.typed(in), nextLabel(in), nextLabel(in));
            case "switch" -> new Operation.Switch(ValueParser.typed(in), nextLabel(in), cases(in));
            case "unreachable" -> new Operation.Unreachable();
            case "indirectbr" -> {
                Value address = ValueParser.typed(in);
                in.expect(',');
                yield new Operation.IndirectBranch(address, labels(in));
            }
            case "invoke" -> new Operation.Invoke(CallParser.site(in), labelAfter(in, "to"), labelAfter(in, "unwind"));
            case "callbr" -> {
                CallSite site = CallParser.site(in);
                List<String> successors = new ArrayList<>(List.of(labelAfter(in, "to")));
                successors.addAll(labels(in));
                yield new Operation.CallBranch(site, List.copyOf(successors));
            }
            case "resume" -> new Operation.Resume(ValueParser.typed(in));
            case "landingpad" -> new Operation.LandingPad(TypeParser.valueType(in), in.eat("cleanup"), clauses(in));
            case "catchswitch" -> new Operation.CatchSwitch(tokenAfter(in, "within"), labels(in), unwind(in));
            case "catchpad", "cleanuppad" -> {
                Value parent = tokenAfter(in, "within");
                in.expect('[');
                yield new Operation.Pad(opcode.equals("cleanuppad"), parent, CallParser.values(in, ']'));
            }
            case "catchret" -> new Operation.PadReturn(false, tokenAfter(in, "from"), labelAfter(in, "to"));
            case "cleanupret" -> new Operation.PadReturn(true, tokenAfter(in, "from"), unwind(in));
            default -> throw in.errorAt(offset, "expected an instruction, found '" + opcode + "'");
        };
    }

    private static List<Operation.Case> cases(Input in) {
        in.expect('[');
        List<Operation.Case> cases = new ArrayList<>();
        while (!in.eat(']')) {
            int offset = in.start;
            if (!(ValueParser.typedConstant(in) instanceof Value.Int value)) {
                throw in.errorAt(offset, "a case is a constant integer");
            }
            cases.add(new Operation.Case(value, nextLabel(in)));
        }
        return List.copyOf(cases);
    }

    private static List<Operation.Clause> clauses(Input in) {
        List<Operation.Clause> clauses = new ArrayList<>();
        while (in.at("catch") || in.at("filter")) {
            clauses.add(new Operation.Clause(in.spelling().equals("filter"), ValueParser.typedConstant(in)));
        }
        return List.copyOf(clauses);
    }

    private static Value tokenAfter(Input in, String word) {
        in.expect(word);
        return ValueParser.value(in, Type.TOKEN);
    }

    private static @Nullable String unwind(Input in) {
        in.expect("unwind");
        if (!in.eat("to")) {
            return label(in);
        }
        in.expect("caller");
        return null;
    }

    private static List<String> labels(Input in) {
        in.expect('[');
        List<String> labels = new ArrayList<>();
        while (in.hasItem(']', labels)) {
            labels.add(label(in));
        }
        return List.copyOf(labels);
    }

    private static String labelAfter(Input in, String word) {
        in.expect(word);
        return label(in);
    }

    private static String nextLabel(Input in) {
        in.expect(',');
        return label(in);
    }

    private static String label(Input in) {
        in.expect("label");
        return in.take(Token.LOCAL, "a label");
    }
}
