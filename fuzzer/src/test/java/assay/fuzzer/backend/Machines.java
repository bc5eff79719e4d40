package assay.fuzzer.backend;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import assay.fuzzer.validate.Status;
import assay.ir.llvm.IrModule;
import assay.ir.text.Parser;
import assay.optimizer.Installed;
import assay.semantics.check.CheckOptions;
import assay.semantics.check.Checker;
import assay.semantics.model.Rules;
import java.time.Duration;
import java.util.List;

/** Backends for tests. One whose code cannot be run here skips the test, with the reason. */
final class Machines {
    static final CheckOptions OPTIONS = new CheckOptions(Duration.ofSeconds(2), false, false, true, Rules.LATEST);

    private Machines() {}

    static Backend backend(String triple) {
        List<String> features = triple.equals("riscv64") ? List.of("-mattr=+m,+zba,+zbb,+zbs") : List.of();
        Backend backend = new Backend(Installed.llvm("22"), triple, features, Duration.ofSeconds(60));
        assumeTrue(backend.obstacle() == null, backend.obstacle());
        return backend;
    }

    /** Of the code that llc gives. */
    static String verdict(Backend backend, String source) {
        return verdict(
                backend,
                source,
                backend.compile(Parser.parse(source, "a.ll")).getFirst().assembly());
    }

    /** By execution and then by proof. */
    static String verdict(Backend backend, String source, String assembly) {
        IrModule module = Parser.parse(source, "a.ll");
        return describe(
                backend,
                module,
                assembly,
                backend.execute(module, assembly, List.of("f"), 64, OPTIONS).get("f"));
    }

    /** By proof alone. */
    static String proof(Backend backend, String source, String assembly) {
        return describe(
                backend,
                Parser.parse(source, "a.ll"),
                assembly,
                assay.fuzzer.validate.Answer.of(Status.UNKNOWN, "not run"));
    }

    private static String describe(
            Backend backend, IrModule module, String assembly, assay.fuzzer.validate.Answer executed) {
        try (Checker checker = new Checker(OPTIONS)) {
            var answer = backend.proofs(module, assembly).check("f", executed, checker);
            return answer.status().word() + ": " + answer.reason();
        }
    }
}
