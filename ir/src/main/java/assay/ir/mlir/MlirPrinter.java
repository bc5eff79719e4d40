package assay.ir.mlir;

import assay.ir.edit.Lists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Writes generic MLIR, with values numbered afresh. */
public final class MlirPrinter {
    private final StringBuilder out = new StringBuilder();
    private final Map<Integer, Integer> numbers = new HashMap<>();

    private MlirPrinter() {}

    public static String print(MlirModule module) {
        MlirPrinter printer = new MlirPrinter();
        module.aliases()
                .forEach((name, value) ->
                        printer.out.append(name).append(" = ").append(value).append('\n'));
        printer.operation(module.root(), 0);
        return printer.out + (module.resources().isEmpty() ? "" : module.resources() + "\n");
    }

    /** Such as {@code (i32, i1) -> (i32)}. */
    public static String functionType(List<String> inputs, List<String> results) {
        return "(" + String.join(", ", inputs) + ") -> (" + String.join(", ", results) + ")";
    }

    private void operation(Op op, int depth) {
        out.repeat("  ", depth);
        values(op.results(), false)
                .append(op.results().isEmpty() ? "\"" : " = \"")
                .append(op.name())
                .append("\"(");
        values(op.operands(), false).append(')');
        if (!op.successors().isEmpty()) {
            out.append("[^").append(String.join(", ^", op.successors())).append(']');
        }
        if (!op.properties().isEmpty()) {
            out.append(" <")
                    .append(op.properties().getOrDefault("", dictionary(op.properties())))
                    .append('>');
        }
        for (int i = 0; i < op.regions().size(); i++) {
            out.append(i == 0 ? " ({\n" : ", {\n");
            region(op.regions().get(i), depth);
            out.repeat("  ", depth).append(i == op.regions().size() - 1 ? "})" : "}");
        }
        if (!op.attributes().isEmpty()) {
            out.append(' ').append(dictionary(op.attributes()));
        }
        out.append(" : ")
                .append(functionType(Lists.map(op.operands(), Val::type), Lists.map(op.results(), Val::type)))
                .append('\n');
    }

    private void region(Region region, int depth) {
        boolean entry = true;
        for (MlirBlock block : region.blocks()) {
            if (!entry || !block.arguments().isEmpty() || block.operations().isEmpty()) {
                out.repeat("  ", depth)
                        .append('^')
                        .append(block.label())
                        .append(block.arguments().isEmpty() ? "" : "(");
                values(block.arguments(), true).append(block.arguments().isEmpty() ? ":\n" : "):\n");
            }
            entry = false;
            block.operations().forEach(op -> operation(op, depth + 1));
        }
    }

    private StringBuilder values(List<Val> values, boolean typed) {
        for (int i = 0; i < values.size(); i++) {
            out.append(i == 0 ? "%" : ", %")
                    .append(numbers.computeIfAbsent(values.get(i).id(), _ -> numbers.size()));
            if (typed) {
                out.append(": ").append(values.get(i).type());
            }
        }
        return out;
    }

    private static String dictionary(Map<String, String> entries) {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        entries.forEach((key, value) -> text.add(value.isEmpty() ? key : key + " = " + value));
        return text.toString();
    }
}
