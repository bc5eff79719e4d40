package assay.fuzzer.validate;

import static java.nio.charset.StandardCharsets.UTF_8;

import assay.ir.edit.Lists;
import assay.ir.llvm.IrModule;
import assay.ir.text.ParseException;
import assay.ir.text.Parser;
import assay.optimizer.Compiler;
import assay.optimizer.batch.Batch;
import assay.optimizer.batch.Piece;
import assay.optimizer.blame.Pipeline;
import assay.optimizer.lit.RunLine;
import assay.optimizer.lit.RunLines;
import assay.optimizer.toolchain.Toolchain;
import assay.optimizer.toolchain.ToolchainException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Checks what {@code opt} makes of a module.
 *
 * @param baseline an LLVM whose faults are left out, as are the functions that it compiles in the same way
 * @param hangLimit how long one run of the compiler may take
 */
public record Translations(
        Toolchain toolchain,
        @Nullable Toolchain baseline,
        List<String> toolArguments,
        Duration hangLimit,
        Selection selection,
        Classifier classifier) {

    /** Compiles the module, and returns the steps that check each function. */
    public List<Work> steps(Origin origin, IrModule module, String passes, List<String> arguments) {
        Run run = new Run(this, origin, passes, Lists.concat(arguments, toolArguments));
        return run.steps(run.compile(module), false);
    }

    /** Runs each pass on the output of the one before, and checks the functions that it changed. */
    public List<Work> each(String file, IrModule module, String passes) {
        Batch.requireUsable(Compiler.opt(toolchain, passes, toolArguments));
        return from(file, module, Pipeline.expand(toolchain, passes, toolArguments), 0);
    }

    private List<Work> from(String file, IrModule module, Pipeline pipeline, int index) {
        if (index == pipeline.size()) {
            return List.of();
        }
        if (pipeline.name(index).matches("require|invalidate|verify")) {
            return from(file, module, pipeline, index + 1);
        }
        Run run = new Run(
                this,
                new Origin(file, pipeline.name(index), index + 1, 0, 0),
                pipeline.slice(index, index + 1).text(),
                toolArguments);
        List<Piece> pieces = run.compile(module);
        // A pass that fails is left out, so that the later ones are still checked.
        IrModule next =
                pieces.size() == 1 && pieces.getFirst() instanceof Piece.Compiled compiled ? compiled.target() : module;
        return Lists.concat(
                run.steps(pieces, true), List.<Work>of(desk -> desk.add(from(file, next, pipeline, index + 1))));
    }

    /** The steps for each {@code opt} RUN line of a lit test. A line that is repeated is run once. */
    public List<Work> lit(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        List<Work> steps = new ArrayList<>();
        Set<List<String>> seen = new HashSet<>();
        for (RunLine line : RunLines.read(new String(bytes, UTF_8))) {
            Origin origin = new Origin(
                    file.toString(), line instanceof RunLine.Followed run ? run.passes() : null, 0, line.line(), 0);
            steps.add(
                    switch (line) {
                        case RunLine.Skipped skipped -> desk -> desk.runLine(origin, skipped.reason());
                        case RunLine.Followed run
                        when !seen.add(Lists.concat(List.of(run.passes()), run.arguments())) ->
                            desk -> desk.runLine(origin, null);
                        case RunLine.Followed run ->
                            desk -> {
                                try {
                                    desk.add(steps(
                                            origin,
                                            Parser.parse(bytes, file.toString()),
                                            run.passes(),
                                            run.arguments()));
                                    desk.runLine(origin, null);
                                } catch (ToolchainException | ParseException | InputException problem) {
                                    desk.runLine(
                                            origin,
                                            String.valueOf(problem.getMessage())
                                                    .lines()
                                                    .findFirst()
                                                    .orElse(""));
                                }
                            };
                    });
        }
        return steps;
    }
}
