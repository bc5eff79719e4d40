package assay.ir.text;

import assay.ir.llvm.Alias;
import assay.ir.llvm.Attribute;
import assay.ir.llvm.GlobalVariable;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Metadata;
import assay.ir.llvm.Property;
import assay.ir.llvm.Symbol;
import assay.ir.llvm.Type;
import java.util.List;
import java.util.Map;

/** Writes the top level of a module. */
final class ModuleWriter {
    private ModuleWriter() {}

    static void module(Output out, IrModule module) {
        for (String line : module.header()) {
            out.add(line).add('\n');
        }
        if (module.dataLayout() != null) {
            out.add("target datalayout = ").string(module.dataLayout()).add('\n');
        }
        if (module.triple() != null) {
            out.add("target triple = ").string(module.triple()).add('\n');
        }
        gap(out, !module.types().isEmpty() || !module.comdats().isEmpty());
        for (Map.Entry<String, Type> type : module.types().entrySet()) {
            out.add('%')
                    .name(type.getKey())
                    .add(" = type ")
                    .type(type.getValue())
                    .add('\n');
        }
        for (Map.Entry<String, String> comdat : module.comdats().entrySet()) {
            out.add('$')
                    .name(comdat.getKey())
                    .add(" = comdat ")
                    .add(comdat.getValue())
                    .add('\n');
        }
        boolean afterVariable = false;
        for (Symbol symbol : module.symbols().values()) {
            gap(out, !afterVariable || symbol instanceof IrFunction);
            afterVariable = !(symbol instanceof IrFunction);
            switch (symbol) {
                case IrFunction function -> FunctionWriter.function(out, function);
                case GlobalVariable variable -> variable(out, variable);
                case Alias alias -> alias(out, alias);
            }
        }
        annotations(out, module);
    }

    static void properties(Output out, String separator, String symbol, List<Property> properties) {
        for (Property property : properties) {
            out.add(separator);
            switch (property) {
                case Property.Text text -> out.add(text.text());
                case Property.Comdat comdat when comdat.name().equals(symbol) -> out.add("comdat");
                case Property.Comdat comdat ->
                    out.add("comdat($").name(comdat.name()).add(')');
                case Property.Operand operand ->
                    out.add(operand.keyword()).add(' ').typed(operand.value());
            }
        }
    }

    private static void annotations(Output out, IrModule module) {
        gap(out, !module.attributeGroups().isEmpty());
        for (Map.Entry<String, List<Attribute>> group : module.attributeGroups().entrySet()) {
            out.add("attributes #").add(group.getKey()).add(" = {");
            for (Attribute attribute : group.getValue()) {
                AnnotationWriter.groupMember(out.add(' '), attribute);
            }
            out.add(" }\n");
        }
        gap(out, !module.namedMetadata().isEmpty() || !module.metadata().isEmpty());
        for (Map.Entry<String, List<Metadata>> named : module.namedMetadata().entrySet()) {
            AnnotationWriter.list(out.add('!').add(named.getKey()).add(" = !{"), named.getValue())
                    .add("}\n");
        }
        for (Map.Entry<Integer, Metadata> node : module.metadata().entrySet()) {
            AnnotationWriter.metadata(out.add('!').number(node.getKey()).add(" = "), node.getValue());
            out.add('\n');
        }
    }

    private static void variable(Output out, GlobalVariable variable) {
        start(out, variable).addressSpace(variable.addressSpace(), 0);
        out.add(variable.externallyInitialized() ? " externally_initialized" : "");
        out.add(variable.constant() ? " constant " : " global ").type(variable.valueType());
        if (variable.initializer() != null) {
            out.add(' ').value(variable.initializer());
        }
        properties(out, ", ", variable.name(), variable.properties());
        if (variable.align() != 0) {
            out.add(", align ").number(variable.align());
        }
        out.attachments(", ", variable.metadata())
                .attributes(variable.attributes())
                .add('\n');
    }

    private static void alias(Output out, Alias alias) {
        start(out, alias)
                .add(alias.ifunc() ? " ifunc " : " alias ")
                .type(alias.valueType())
                .add(", ")
                .typed(alias.target());
        properties(out, ", ", alias.name(), alias.properties());
        out.attachments(", ", alias.metadata()).add('\n');
    }

    private static Output start(Output out, Symbol symbol) {
        out.global(symbol.name()).add(" =");
        List<String> qualifiers = symbol.qualifiers();
        if (symbol instanceof GlobalVariable variable
                && variable.initializer() == null
                && !qualifiers.contains("external")
                && !qualifiers.contains("extern_weak")) {
            out.add(" external");
        }
        for (String qualifier : qualifiers) {
            out.add(' ').add(qualifier);
        }
        return out;
    }

    private static void gap(Output out, boolean wanted) {
        if (wanted && !out.text.isEmpty()) {
            out.add('\n');
        }
    }
}
