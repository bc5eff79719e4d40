package assay.reducer.mlir;

import assay.ir.edit.Lists;
import assay.ir.mlir.MlirModule;
import assay.ir.mlir.MlirPrinter;
import assay.reducer.Language;
import assay.reducer.Picks;
import assay.reducer.Reduction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** MLIR for the reducer. */
public record MlirLanguage() implements Language<MlirModule> {
    /** The properties that most operations can do without. Any attribute may go. */
    private static final Pattern OPTIONAL =
            Pattern.compile("overflowFlags|fastmath|sym_visibility|arg_attrs|res_attrs|alignment|isExact");

    @Override
    public String print(MlirModule module) {
        return MlirPrinter.print(module);
    }

    @Override
    public int size(MlirModule module) {
        return module.all().size();
    }

    @Override
    public List<List<Reduction<MlirModule>>> stages() {
        List<Reduction<MlirModule>> coarse = List.of(
                Operations::symbols,
                Operations::slices,
                Operations::toFirstValue,
                Regions::inlineFirst,
                Regions::inlineLast,
                Blocks::first,
                Blocks::last,
                Blocks::merge);
        List<Reduction<MlirModule>> fine = List.of(
                Operations::unused,
                Functions::results,
                Functions::arguments,
                Regions::results,
                Regions::empty,
                Blocks::arguments,
                Operations::toFirstOperand,
                Operations::toLastOperand,
                Operations::operands,
                Operations::toConstant,
                Operations::toOne,
                MlirLanguage::attributes);
        return List.of(coarse, Lists.concat(fine, coarse));
    }

    private static MlirModule attributes(MlirModule module, Picks picks) {
        return Walks.map(module, op -> {
            Map<String, String> attributes = new LinkedHashMap<>(op.attributes());
            attributes.keySet().removeIf(_ -> picks.next());
            Map<String, String> properties = new LinkedHashMap<>(op.properties());
            properties
                    .entrySet()
                    .removeIf(entry -> OPTIONAL.matcher(entry.getKey()).matches()
                            && !entry.getValue().endsWith("<none>")
                            && picks.next());
            return op.withAttributes(attributes).withProperties(properties);
        });
    }
}
