package assay.reducer.llvm.edit;

import static java.util.Objects.requireNonNullElse;

import assay.ir.edit.Extractor;
import assay.ir.edit.Lists;
import assay.ir.edit.References;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Metadata;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Value;
import assay.ir.text.ParseException;
import assay.ir.text.Parser;
import assay.ir.text.Printer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The last step of making any candidate. */
public final class Finish {
    private Finish() {}

    /** Drops what the edit left dangling or unused. Null if it removed a block whose address is taken. */
    public static @Nullable IrModule candidate(IrModule edited) {
        IrModule module = Rewrite.functions(edited, Finish::withoutLostVariables);
        References used = new References(module, module.symbols().keySet());
        for (Value.BlockAddress address : used.blockAddresses()) {
            if (!(module.function(address.function()) instanceof IrFunction function)
                    || function.blocks().stream()
                            .skip(1)
                            .noneMatch(block -> block.label().equals(address.block()))) {
                return null;
            }
        }
        return Extractor.extract(module, used);
    }

    /** The module if it passes the parser's checks as it stands, else null. For edits that can fail in many ways. */
    public static @Nullable IrModule ifWellTyped(IrModule module) {
        String text = Printer.print(module);
        try {
            return Printer.print(Parser.parse(text, "candidate")).equals(text) ? module : null;
        } catch (ParseException illTyped) {
            return null;
        }
    }

    /** Debug records, and the intrinsics before them, may name values that are gone. */
    private static IrFunction withoutLostVariables(IrFunction function) {
        List<Instruction> all = function.instructions();
        if (all.stream()
                .allMatch(instruction -> instruction.records().isEmpty()
                        && described(instruction).isEmpty())) {
            return function;
        }
        Set<String> defined = new HashSet<>(Lists.map(function.parameters(), IrFunction.Parameter::name));
        all.forEach(instruction -> defined.add(requireNonNullElse(instruction.name(), "")));
        return Rewrite.instructions(
                function,
                instruction -> instruction.name() != null || intact(described(instruction), defined)
                        ? instruction.withRecords(
                                Lists.filter(instruction.records(), record -> intact(record.operands(), defined)))
                        : null);
    }

    private static List<Metadata> described(Instruction instruction) {
        List<Metadata> found = new ArrayList<>();
        if (instruction.operation() instanceof Operation.Call call) {
            for (CallSite.Argument argument : call.site().arguments()) {
                if (argument.value() instanceof Value.Meta meta) {
                    found.add(meta.metadata());
                }
            }
        }
        return found;
    }

    private static boolean intact(List<Metadata> operands, Set<String> defined) {
        return operands.stream().allMatch(operand -> switch (operand) {
            case Metadata.Constant(Value.Local local) -> defined.contains(local.name());
            case Metadata.Node node -> intact(Lists.map(node.fields(), Metadata.Field::value), defined);
            default -> true;
        });
    }
}
