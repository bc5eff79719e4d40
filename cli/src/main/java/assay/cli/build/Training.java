package assay.cli.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import assay.cli.Main;
import assay.fuzzer.generate.Dice;
import assay.fuzzer.generate.Generator;
import assay.fuzzer.generate.Topic;
import assay.fuzzer.mutate.Mutator;
import assay.ir.edit.Lists;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.text.Parser;
import assay.ir.text.Printer;
import assay.optimizer.toolchain.Feature;
import java.io.PrintWriter;
import java.util.EnumSet;
import java.util.List;

/** The run from which the build records the JVM's start-up cache: whatever it loads starts quickly later. */
public final class Training {
    private static final int ROUNDS = 2;
    private static final int FUNCTIONS = 1000;

    private Training() {}

    /** Takes the folder of pairs to verify. */
    public static void main(String[] arguments) throws InterruptedException {
        PrintWriter log = new PrintWriter(System.err, true, UTF_8);
        String pairs = arguments[0];
        Main.run(log, log, "--version");
        Main.run(log, log, "verify", "--jobs", "2", "--timeout", "200ms", pairs);
        // Enough rounds for the JVM to record which methods are hot, and to compile those at once in later runs.
        for (int i = 0; i < ROUNDS; i++) {
            Main.run(log, log, "verify", "--json", "--jobs", "1", "--timeout", "200ms", pairs);
        }
        String crash = "grep -q ', ' \"$0\" && echo LLVM ERROR: training >&2 && exit 1";
        Main.run(log, log, "reduce", pairs + "/atomic-kept.srctgt.ll", "-o", "-", "--", "sh", "-c", crash);
        IrModule generated =
                new Generator(EnumSet.allOf(Feature.class), EnumSet.allOf(Topic.class)).module(0, FUNCTIONS);
        List<IrFunction> parents = Lists.filter(generated.definitions(), Mutator::accepts);
        IrModule mutants =
                new Mutator(new Dice(0), EnumSet.allOf(Feature.class)).mutants(generated, parents, FUNCTIONS);
        Parser.parse(Printer.print(mutants), "mutants");
        System.exit(0);
    }
}
