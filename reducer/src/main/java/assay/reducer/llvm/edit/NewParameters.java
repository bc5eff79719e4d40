package assay.reducer.llvm.edit;

import static java.util.Objects.requireNonNullElse;

import assay.ir.edit.Lists;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Parameters that an edit adds to one function. */
public final class NewParameters {
    private final Set<String> taken = new HashSet<>();
    private final List<IrFunction.Parameter> added = new ArrayList<>();
    private int next;

    public NewParameters(IrFunction function) {
        function.parameters().forEach(parameter -> taken.add(parameter.name()));
        function.blocks().forEach(block -> taken.add(block.label()));
        function.instructions().forEach(instruction -> taken.add(requireNonNullElse(instruction.name(), "")));
    }

    public Value add(Type type) {
        String name;
        do {
            name = "arg" + next++;
        } while (taken.contains(name));
        added.add(new IrFunction.Parameter(type, List.of(), name));
        return new Value.Local(type, name);
    }

    /** The edited function with those of the new parameters that it uses. */
    public IrFunction addTo(IrFunction edited) {
        if (added.isEmpty()) {
            return edited;
        }
        Set<String> used = Uses.roles(edited).keySet();
        return edited.withParameters(
                Lists.concat(edited.parameters(), Lists.filter(added, p -> used.contains(p.name()))));
    }
}
