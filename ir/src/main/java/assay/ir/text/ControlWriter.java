package assay.ir.text;

import assay.ir.llvm.CallSite;
import assay.ir.llvm.Flag;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes calls, terminators and landing pads. */
final class ControlWriter {
    private ControlWriter() {}

    static void call(Output out, Operation.Call call) {
        for (Flag flag : call.flags()) {
            if (flag.isTailKind()) {
                out.keyword(flag).add(' ');
            }
        }
        site(
                out.add("call").flags(call.flags()),
                call.site(),
                out.variadic && call.flags().contains(Flag.MUSTTAIL));
    }

    static void landingPad(Output out, Operation.LandingPad pad) {
        out.add("landingpad ").type(pad.type()).add(pad.cleanup() ? " cleanup" : "");
        for (Operation.Clause clause : pad.clauses()) {
            out.add(clause.filter() ? " filter " : " catch ").typed(clause.value());
        }
    }

    static void terminator(Output out, Operation.Terminator terminator) {
        switch (terminator) {
            case Operation.Return o -> {
                if (o.value() == null) {
                    out.add("ret void");
                } else {
                    out.add("ret ").typed(o.value());
                }
            }
            case Operation.Jump o -> out.add("br ").label(o.target());
            case Operation.Branch o ->
                out.add("br ")
                        .typed(o.condition())
                        .add(", ")
                        .label(o.ifTrue())
                        .add(", ")
                        .label(o.ifFalse());
            case Operation.Switch o -> {
                out.add("switch ")
                        .typed(o.value())
                        .add(", ")
                        .label(o.otherwise())
                        .add(" [");
                for (Operation.Case arm : o.cases()) {
                    out.add("\n    ").typed(arm.value()).add(", ").label(arm.target());
                }
                out.add(o.cases().isEmpty() ? "]" : "\n  ]");
            }
            case Operation.IndirectBranch o ->
                labels(out.add("indirectbr ").typed(o.address()).add(','), o.successors());
            case Operation.Unreachable _ -> out.add("unreachable");
            case Operation.Invoke o ->
                site(out.add("invoke"), o.site(), false)
                        .add(" to ")
                        .label(o.normal())
                        .add(" unwind ")
                        .label(o.unwind());
            case Operation.CallBranch o -> {
                site(out.add("callbr"), o.site(), false)
                        .add(" to ")
                        .label(o.successors().getFirst());
                labels(out, o.successors().subList(1, o.successors().size()));
            }
            case Operation.Resume o -> out.add("resume ").typed(o.value());
            case Operation.CatchSwitch o -> {
                labels(out.add("catchswitch within ").value(o.parent()), o.handlers());
                target(out, " unwind ", o.unwind());
            }
            case Operation.PadReturn o -> {
                out.add(o.cleanup() ? "cleanupret from " : "catchret from ").value(o.pad());
                target(out, o.cleanup() ? " unwind " : " to ", o.target());
            }
        }
    }

    private static Output site(Output out, CallSite site, boolean forwardsVariadic) {
        if (!site.convention().isEmpty()) {
            out.add(' ').add(site.convention());
        }
        out.attributes(site.resultAttributes());
        out.addressSpace(((Type.Pointer) site.callee().type()).addressSpace(), out.programSpace)
                .add(' ');
        out.type(
                site.signature().variadic()
                        ? site.signature()
                        : site.signature().result());
        out.add(' ').value(site.callee()).add('(');
        for (int i = 0; i < site.arguments().size(); i++) {
            CallSite.Argument argument = site.arguments().get(i);
            out.comma(i)
                    .type(argument.value().type())
                    .attributes(argument.attributes())
                    .add(' ')
                    .value(argument.value());
        }
        if (forwardsVariadic) {
            out.comma(site.arguments().size()).add("...");
        }
        out.add(')').attributes(site.attributes());
        for (int i = 0; i < site.bundles().size(); i++) {
            CallSite.Bundle bundle = site.bundles().get(i);
            out.add(i == 0 ? " [ " : ", ")
                    .string(bundle.tag())
                    .add('(')
                    .typed(bundle.operands())
                    .add(')');
        }
        return site.bundles().isEmpty() ? out : out.add(" ]");
    }

    private static void labels(Output out, List<String> labels) {
        out.add(" [");
        for (int i = 0; i < labels.size(); i++) {
            out.comma(i).label(labels.get(i));
        }
        out.add(']');
    }

    private static void target(Output out, String prefix, @Nullable String label) {
        if (label == null) {
            out.add(" unwind to caller");
        } else {
            out.add(prefix).label(label);
        }
    }
}
