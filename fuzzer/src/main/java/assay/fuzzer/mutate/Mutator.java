package assay.fuzzer.mutate;

import assay.fuzzer.generate.Dice;
import assay.ir.analysis.TypeRules;
import assay.ir.analysis.Verifier;
import assay.ir.edit.Extractor;
import assay.ir.edit.Lists;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Symbol;
import assay.ir.text.Printer;
import assay.optimizer.toolchain.Feature;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes batches of mutants of a module's functions. */
public record Mutator(Dice dice, Set<Feature> features) {
    private static final int MAX_INSTRUCTIONS = 48;
    private static final int ATTEMPTS_PER_MUTANT = 4;
    private static final Pattern UNCOPYABLE =
            Pattern.compile("!dbg|#dbg_|llvm\\.dbg|blockaddress|comdat|musttail|vscale|\\b(token|metadata)\\b");

    private static final List<Consumer<Mutant>> EDITS = Stream.of(
                    weigh(10, OperationEdits::flag),
                    weigh(5, OperationEdits::predicate),
                    weigh(5, OperationEdits::operator),
                    weigh(3, OperationEdits::commute),
                    weigh(3, OperationEdits::logical),
                    weigh(12, OperandEdits::constant),
                    weigh(3, OperandEdits::everywhere),
                    weigh(5, OperandEdits::other),
                    weigh(4, OperandEdits::wrap),
                    weigh(2, OperandEdits::guard),
                    weigh(4, AttributeEdits::onCall),
                    weigh(2, AttributeEdits::onSignature),
                    weigh(3, ShapeEdits::narrow),
                    weigh(2, ShapeEdits::vectorize),
                    weigh(2, ShapeEdits::dropUses),
                    weigh(1, ShapeEdits::returnAnother))
            .flatMap(List::stream)
            .toList();

    private static List<Consumer<Mutant>> weigh(int weight, Consumer<Mutant> edit) {
        return Collections.nCopies(weight, edit);
    }

    /** Whether a function is small enough to check quickly, and can be copied under another name. */
    public static boolean accepts(IrFunction function) {
        return !function.isLocal()
                && function.instructionCount() > 1
                && function.instructionCount() <= MAX_INSTRUCTIONS
                && !UNCOPYABLE.matcher(Printer.print(function)).find();
    }

    /** Up to this many mutants, all different, in a module with what they need. Each parent is one that is accepted. */
    public IrModule mutants(IrModule module, List<IrFunction> parents, int count) {
        Map<String, Symbol> symbols = new LinkedHashMap<>(module.symbols());
        Set<IrFunction> seen = new HashSet<>(Lists.map(parents, parent -> parent.withName("")));
        List<String> names = new ArrayList<>();
        TypeRules rules = new TypeRules(module.types());
        String prefix = "m" + Integer.toString(dice.below(1 << 20), Character.MAX_RADIX) + ".";
        for (int i = 0; i < count * ATTEMPTS_PER_MUTANT && names.size() < count; i++) {
            IrFunction mutant = mutate(parents);
            if (seen.add(mutant.withName("")) && isValid(mutant, rules)) {
                names.add(prefix + names.size());
                symbols.put(names.getLast(), mutant.withName(names.getLast()).withQualifiers(List.of()));
            }
        }
        return Extractor.extract(module.withSymbols(symbols.values()), names);
    }

    private IrFunction mutate(List<IrFunction> parents) {
        Mutant mutant = new Mutant(dice.pick(parents), dice, features);
        for (int edits = dice.oneOf(1, 1, 2, 2, 3, 4), attempts = 0; edits > 0 && attempts < 12; attempts++) {
            IrFunction before = mutant.function();
            if (dice.percent(4)) {
                ShapeEdits.splice(mutant, dice.pick(parents));
            } else {
                dice.pick(EDITS).accept(mutant);
            }
            edits -= mutant.function().equals(before) ? 0 : 1;
        }
        return mutant.function();
    }

    private static boolean isValid(IrFunction function, TypeRules rules) {
        return function.instructions().stream().allMatch(one -> rules.check(one.operation()) == null)
                && Verifier.check(function) == null;
    }
}
