package assay.fuzzer.worker;

import assay.fuzzer.reduce.Case;
import assay.fuzzer.reduce.Fault;
import assay.fuzzer.reduce.Step;
import assay.ir.edit.Operands;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.text.Printer;
import assay.optimizer.Failure;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Names the cause of a reduced fault, so that two faults that look like one bug get the same name. */
final class Causes {
    /** A larger case has not been reduced, and holds rare features by chance. */
    private static final int FEW = 8;

    private Causes() {}

    /** @param rewrite null unless this is a miscompile by {@code opt} */
    static String of(Case found, @Nullable Rewrite rewrite) {
        Fault fault = found.fault();
        String target = found.trial().step() instanceof Step.Target(String triple) ? " on " + triple : "";
        if (weakness(found, rewrite != null) instanceof String weakness) {
            return "fault in " + found.pass() + ": " + weakness + target;
        } else if (rewrite != null) {
            return named(
                    found,
                    RewriteCauses.of(
                            rewrite, found.pass(), found.trial().check().rules()));
        }
        if (fault.kind() == Fault.Kind.INVALID && !RewriteCauses.PEEPHOLE.contains(found.pass())) {
            // A value of the wrong type draws another complaint from each kind of instruction that uses it.
            return named(
                    found,
                    fault.signature().matches(".*(dominate|PHI).*") ? "values out of place" : "types that do not fit");
        }
        return named(
                found,
                fault.failure() instanceof Failure failure
                        ? failure.cause()
                        : fault.signature() + target + ": " + Shapes.family(Shapes.of(found.module())));
    }

    static String named(Case found, String cause) {
        return found.fault().kind().name().toLowerCase(Locale.ROOT) + " in " + found.pass() + ": " + cause;
    }

    /**
     * Code that is not ready for one of these fails in another way each time.
     *
     * @param rewritten whether there is a rewrite, which tells most causes apart better
     */
    private static @Nullable String weakness(Case found, boolean rewritten) {
        if (found.fault().kind() == Fault.Kind.HANG || found.module().instructionCount() > FEW) {
            return null;
        } else if (found.module().instructions().anyMatch(one -> straddles(one.operation()))) {
            return "a bitcast whose lanes straddle";
        } else if (rewritten) {
            return null;
        } else if (Printer.print(found.module()).contains("bfloat")) {
            return "bfloat";
        }
        return found.module()
                .instructions()
                .map(one -> oddIndex(one.operation()))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Code that assumes that one lane is a whole number of the others gives wrong values and wrong types alike. */
    private static boolean straddles(Operation operation) {
        return operation instanceof Operation.Cast cast
                && cast.type() instanceof Type.Vector to
                && cast.value().type() instanceof Type.Vector from
                && Math.max(to.count(), from.count()) % Math.min(to.count(), from.count()) != 0;
    }

    private static @Nullable String oddIndex(Operation operation) {
        Value lane = Operands.laneIndex(operation);
        if (lane != null && lane.type().equals(Type.I1)) {
            return "a lane that an i1 names";
        }
        return lane instanceof Value.Int index
                        && Operands.of(operation).getFirst().type()
                                instanceof Type.Vector(int lanes, boolean scalable, Type _)
                        && !scalable
                        && index.value().compareTo(BigInteger.valueOf(lanes)) >= 0
                ? "a lane past the end of a vector"
                : null;
    }
}
