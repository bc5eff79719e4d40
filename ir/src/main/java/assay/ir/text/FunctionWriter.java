package assay.ir.text;

import assay.ir.llvm.Block;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Names;

/** Writes functions. */
final class FunctionWriter {
    private FunctionWriter() {}

    static void function(Output out, IrFunction function) {
        out.enter(function);
        header(out, function);
        if (function.isDefinition()) {
            out.attachments(" ", function.metadata()).add(" {\n");
            boolean entry = true;
            for (Block block : function.blocks()) {
                if (!entry || !Names.isNumbered(block.label())) {
                    out.add(entry ? "" : "\n").localName(block.label()).add(":\n");
                }
                entry = false;
                instructions(out, block);
            }
            for (IrFunction.UseOrder uses : function.useOrders()) {
                out.add("  uselistorder ").typed(uses.value()).add(", { ");
                for (int i = 0; i < uses.order().size(); i++) {
                    out.comma(i).number(uses.order().get(i));
                }
                out.add(" }\n");
            }
            out.add('}');
        }
        out.add('\n');
    }

    static void instruction(Output out, Instruction instruction) {
        if (instruction.name() != null) {
            out.local(instruction.name()).add(" = ");
        }
        new OperationWriter(out, false).write(instruction.operation());
        out.attachments(", ", instruction.metadata());
    }

    private static void instructions(Output out, Block block) {
        for (Instruction instruction : block.instructions()) {
            for (Instruction.DebugRecord record : instruction.records()) {
                AnnotationWriter.list(out.add("    #").add(record.kind()).add('('), record.operands())
                        .add(")\n");
            }
            instruction(out.add("  "), instruction);
            out.add('\n');
        }
    }

    private static void header(Output out, IrFunction function) {
        if (function.isDefinition()) {
            out.add("define");
        } else {
            out.add("declare").attachments(" ", function.metadata());
        }
        qualifiers(out, function, false);
        if (!function.convention().isEmpty()) {
            out.add(' ').add(function.convention());
        }
        out.attributes(function.resultAttributes()).add(' ').type(function.result());
        out.add(' ').global(function.name()).add('(');
        for (int i = 0; i < function.parameters().size(); i++) {
            IrFunction.Parameter parameter = function.parameters().get(i);
            out.comma(i).type(parameter.type()).attributes(parameter.attributes());
            if (function.isDefinition()) {
                out.add(' ').local(parameter.name());
            }
        }
        if (function.variadic()) {
            out.comma(function.parameters().size()).add("...");
        }
        qualifiers(out.add(')'), function, true);
        out.addressSpace(function.addressSpace(), out.programSpace).attributes(function.attributes());
        ModuleWriter.properties(out, " ", function.name(), function.properties());
    }

    private static void qualifiers(Output out, IrFunction function, boolean afterParameters) {
        for (String qualifier : function.qualifiers()) {
            if (qualifier.endsWith("unnamed_addr") == afterParameters) {
                out.add(' ').add(qualifier);
            }
        }
    }
}
