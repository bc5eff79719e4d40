package assay.fuzzer.backend;

import static java.util.Objects.requireNonNullElse;

import assay.fuzzer.generate.Dice;
import assay.ir.edit.Intrinsics;
import assay.ir.edit.Operands;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Operation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Learns what a target cannot take. An operation at a type that has been in functions that failed, and not much
 * more often in ones that compiled, is mostly left out from then on, so that batches get through and other faults get their turn.
 */
public final class Aversions {
    private static final int STRIKES = 2;
    private static final int RETRY_PERCENT = 2;

    /** It may compile for some processors, or where it is folded away. */
    private static final int ACCEPTED_PER_STRIKE = 8;

    private final Map<String, Integer> accepted = new HashMap<>();
    private final Map<String, Integer> strikes = new HashMap<>();

    public void learn(IrFunction function, boolean compiled) {
        features(function).forEach(feature -> (compiled ? accepted : strikes).merge(feature, 1, Integer::sum));
    }

    public boolean allows(IrFunction function, Dice dice) {
        return strikes.isEmpty()
                || dice.percent(RETRY_PERCENT)
                || features(function).stream().noneMatch(this::isAvoided);
    }

    private boolean isAvoided(String feature) {
        int failures = strikes.getOrDefault(feature, 0);
        return failures >= STRIKES && accepted.getOrDefault(feature, 0) < ACCEPTED_PER_STRIKE * (failures - 1);
    }

    private static Set<String> features(IrFunction function) {
        Set<String> features = new HashSet<>();
        features.add("returns " + function.result());
        features.add("takes " + function.parameters().size());
        function.parameters().forEach(parameter -> features.add("takes " + parameter.type()));
        for (Instruction instruction : function.instructions()) {
            Operation operation = instruction.operation();
            String name = Operands.site(operation) instanceof CallSite site
                    ? Intrinsics.baseName(requireNonNullElse(Intrinsics.called(site), "call"))
                    : operation instanceof Operation.Binary binary
                            ? binary.op().name()
                            : operation instanceof Operation.Cast cast
                                    ? cast.op().name()
                                    : operation.getClass().getSimpleName();
            features.add(name);
            features.add(name + " " + operation.type());
            Operands.of(operation).forEach(operand -> features.add(name + " of " + operand.type()));
        }
        return features;
    }
}
