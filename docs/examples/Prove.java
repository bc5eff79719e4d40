import assay.ir.llvm.IrModule;
import assay.ir.text.Parser;
import assay.semantics.check.CheckOptions;
import assay.semantics.check.Checker;
import assay.semantics.check.Outcome;
import java.io.IOException;
import java.nio.file.Path;

/** Checks the pair in a file, with `ir` and `semantics` as libraries. */
final class Prove {
    public static void main(String[] arguments) throws IOException {
        IrModule module = Parser.read(Path.of(arguments[0]));
        try (Checker checker = new Checker(CheckOptions.DEFAULT)) {
            Outcome outcome = checker.check(module, module.function("src"), module, module.function("tgt"));
            System.out.println(outcome.verdict());
            if (outcome.counterexample() != null) {
                System.out.println(outcome.counterexample().arguments());
            }
        }
    }
}
