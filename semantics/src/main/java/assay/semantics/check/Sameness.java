package assay.semantics.check;

import assay.ir.edit.Extractor;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.semantics.model.Program;
import java.util.HashMap;
import java.util.Map;

/** Whether two functions are the same, together with all that they refer to. */
final class Sameness {
    private Sameness() {}

    static boolean of(Program source, Program target) {
        IrFunction one = source.function();
        IrFunction other = target.function();
        return one.blocks().equals(other.blocks())
                && ofSymbols(source.module(), one.name(), target.module(), other.name());
    }

    static boolean ofSymbols(IrModule source, String one, IrModule target, String other) {

        IrModule before = Extractor.extract(source, one);
        IrModule after = Extractor.extract(target, other);
        Map<String, assay.ir.llvm.Symbol> renamed = new HashMap<>(after.symbols());
        if (!one.equals(other) && !renamed.containsKey(one) && renamed.remove(other) instanceof IrFunction function) {
            renamed.put(one, function.withName(one));
        }
        return before.symbols().equals(renamed)
                && before.types().equals(after.types())
                && before.attributeGroups().equals(after.attributeGroups())
                && before.metadata().equals(after.metadata());
    }
}
