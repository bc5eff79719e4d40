package assay.cli;

import assay.fuzzer.generate.Generator;
import assay.fuzzer.generate.Topic;
import assay.fuzzer.mlir.MlirGenerator;
import assay.ir.mlir.MlirPrinter;
import assay.ir.text.Printer;
import assay.optimizer.toolchain.Feature;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code assay generate}. */
@Command(
        name = "generate",
        description = "Prints a module of random functions, in the IR that the chosen LLVM reads.",
        footer = {
            "%nExamples:",
            "  assay generate --seed 7 --count 100 | opt -O2 -S",
            "  assay generate --llvm 14 --use integer,memory"
        })
public final class GenerateCommand extends Subcommand {
    private static final int MAX_COUNT = 1_000_000;

    @Mixin
    private LlvmOption llvm = new LlvmOption();

    @Mixin
    private GeneratorOptions generator = new GeneratorOptions();

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same module. Default: 0.")
    private long seed;

    @Option(names = "--count", paramLabel = "N", description = "How many functions. Default: 10.")
    private int count = 10;

    @Override
    public Integer call() {
        if (count < 1 || count > MAX_COUNT) {
            throw new UsageException("--count must be from 1 to " + MAX_COUNT);
        }
        if (generator.isMlir()) {
            out().print(MlirPrinter.print(MlirGenerator.module(seed, count)));
            return ExitStatus.FINE;
        }
        Generator chosen = new Generator(Feature.probe(llvm.toolchain()), Topic.named(generator.topics()));
        out().print(Printer.print(chosen.module(seed, count)));
        return ExitStatus.FINE;
    }
}
