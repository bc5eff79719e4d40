package assay.cli.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import assay.cli.CommonOptions;
import assay.cli.Inputs;
import assay.cli.UsageException;
import assay.corpus.KnownClass;
import assay.fuzzer.backend.MachineChecks;
import assay.fuzzer.validate.Classifier;
import assay.fuzzer.validate.Comparison;
import assay.fuzzer.validate.FlagSearch;
import assay.fuzzer.validate.InputException;
import assay.fuzzer.validate.Origin;
import assay.fuzzer.validate.Selection;
import assay.fuzzer.validate.Translations;
import assay.fuzzer.validate.Widths;
import assay.fuzzer.validate.Work;
import assay.ir.llvm.IrModule;
import assay.optimizer.batch.Alignment;
import assay.optimizer.toolchain.Toolchain;
import assay.optimizer.toolchain.Toolchains;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the files on the command line into the steps that check them. */
final class Plan {
    private static final String SOURCE = ".src.ll";
    private static final String TARGET = ".tgt.ll";
    private static final String ASSEMBLY = ".s";
    private static final String BOTH = ".srctgt.ll";

    private final CommonOptions common;
    private final Selection selection;
    private final Mode mode;
    private final @Nullable MachineChecks machine;
    private @Nullable Translations translations;
    private boolean compiles;

    Plan(CommonOptions common, Selection selection, Mode mode, @Nullable MachineChecks machine) {
        this.machine = machine;
        this.common = common;
        this.selection = selection;
        this.mode = mode;
    }

    List<Work> steps(List<Path> files) throws IOException {
        if (files.stream().anyMatch(file -> file.toString().endsWith(ASSEMBLY))
                || (machine != null && files.size() == 2 && Inputs.isStandardInput(files.getLast()))) {
            return assembly(files);
        }
        if (!mode.compiles()
                && !mode.studies()
                && files.size() == 2
                && files.stream()
                        .noneMatch(file ->
                                Files.isDirectory(file) || file.toString().endsWith(BOTH))) {
            return List.of(two(files.get(0), files.get(1)));
        }
        if (!mode.lit && files.size() == 1 && !Files.isDirectory(files.getFirst())) {
            // Read now, because what it holds decides whose rules apply.
            IrModule module = read(files.getFirst());
            compiles = needsCompiler(module);
            return List.of(desk -> desk.add(one(files.getFirst(), module)));
        }
        compiles = mode.compiles();
        if (compiles) {
            translations();
        }
        List<Work> steps = new ArrayList<>();
        for (Path file : files) {
            steps.addAll(Files.isDirectory(file) ? folder(file) : List.of(one(file)));
        }
        return steps;
    }

    /** The LLVM whose rules the targets follow; null if none was named and none is run. */
    @Nullable
    Toolchain release() {
        return compiles || common.llvm().isGiven() ? common.toolchain() : null;
    }

    private List<Work> assembly(List<Path> files) throws IOException {
        if (machine == null || files.size() != 2 || files.getFirst().toString().endsWith(ASSEMBLY)) {
            throw new UsageException("assembly is checked with: assay verify SOURCE.ll TARGET.s --target TRIPLE");
        }
        String text = new String(Inputs.bytes(files.getLast()), UTF_8);
        return machine.given(
                Origin.of(Inputs.name(files.getFirst())), read(files.getFirst()), Inputs.name(files.getLast()), text);
    }

    private List<Work> folder(Path folder) throws IOException {
        List<Work> steps = new ArrayList<>();
        for (Path file : Inputs.below(folder)) {
            String name = file.toString();
            if (mode.compiles() ? name.endsWith(".ll") || (name.endsWith(".bc") && !mode.lit) : name.endsWith(BOTH)) {
                steps.add(one(file));
            } else if (name.endsWith(SOURCE) && !mode.studies()) {
                steps.add(two(file, Path.of(name.substring(0, name.length() - SOURCE.length()) + TARGET)));
            }
        }
        if (steps.isEmpty()) {
            throw new UsageException(folder + ": nothing to check: no "
                    + (mode.compiles() ? ".ll file" : "X" + BOTH + " or X" + SOURCE));
        }
        return steps;
    }

    private boolean needsCompiler(IrModule module) {
        return mode.compiles() || !(mode.studies() || selection.namesPair() || Comparison.holdsPairs(module));
    }

    private Work one(Path file) {
        return desk -> desk.add(mode.lit ? translations().lit(file) : one(file, read(file)));
    }

    private List<Work> one(Path file, IrModule module) throws IOException {
        String name = Inputs.name(file);
        if (!mode.compiles()
                && !selection.namesPair()
                && !Comparison.holdsPairs(module)
                && (mode.studies() || name.endsWith(BOTH) || module.function("tgt") != null)) {
            throw new InputException(name + ": there is no definition of @src");
        }
        if (machine != null) {
            return machine.compiled(Origin.of(name), module);
        }
        if (needsCompiler(module)) {
            String passes = requireNonNullElse(mode.passes, "O2");
            return mode.each
                    ? translations().each(name, module, passes)
                    : translations().steps(Origin.of(name), module, passes, List.of());
        }
        if (mode.widths != null) {
            return Widths.steps(name, module, selection, mode.widthList());
        }
        return mode.inferFlags
                ? FlagSearch.steps(name, module, selection)
                : new Comparison(Origin.of(name), module, module, selection).byPrefix();
    }

    private synchronized Translations translations() throws IOException {
        if (translations == null) {
            Toolchain baseline = mode.baseline == null ? null : Toolchains.find(mode.baseline);
            translations = new Translations(
                    common.toolchain(),
                    baseline,
                    common.toolArguments(),
                    mode.hangLimit,
                    selection,
                    new Classifier(KnownClass.with(mode.known)));
        }
        return translations;
    }

    private Work two(Path sourceFile, Path targetFile) {
        return desk -> {
            IrModule source = read(sourceFile);
            IrModule target = Inputs.module(targetFile, common.llvm());
            if (source.dataLayout() == null && target.dataLayout() != null) {
                // opt writes the triple's layout into a module that has none.
                source = source.withDataLayout(target.dataLayout());
            }
            String name = Inputs.name(sourceFile);
            Comparison comparison = new Comparison(
                    Origin.of(name), Alignment.pointers(source, target), Alignment.pointers(target, source), selection);
            boolean shared =
                    source.definitions().stream().anyMatch(function -> target.function(function.name()) != null);
            if (!shared && !selection.namesPair() && !Comparison.holdsPairs(source)) {
                throw new InputException(name + ": none of its functions is in " + Inputs.name(targetFile));
            }
            desk.add(shared && !selection.namesPair() ? comparison.byName() : comparison.byPrefix());
        };
    }

    private IrModule read(Path file) throws IOException {
        IrModule module = Inputs.module(file, common.llvm());
        if (selection.strict() && module.definitions().isEmpty()) {
            throw new InputException(Inputs.name(file) + ": nothing to check: it defines no function");
        }
        return module;
    }
}
