package assay.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import assay.cli.Inputs;
import assay.fuzzer.backend.Backend;
import assay.fuzzer.generate.Dice;
import assay.fuzzer.generate.Generator;
import assay.fuzzer.generate.Topic;
import assay.ir.edit.Extractor;
import assay.ir.edit.Lists;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.mlir.MlirParser;
import assay.ir.mlir.MlirPrinter;
import assay.ir.text.ParseException;
import assay.ir.text.Parser;
import assay.ir.text.Printer;
import assay.optimizer.Compilation;
import assay.optimizer.mlir.MlirOpt;
import assay.optimizer.toolchain.Feature;
import assay.optimizer.toolchain.Toolchain;
import assay.optimizer.toolchain.Toolchains;
import assay.semantics.check.Faults;
import assay.semantics.machine.Assembly;
import assay.semantics.machine.Lifter;
import assay.semantics.model.Unsupported;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Feeds damaged programs to one of Assay's readers. Anything but a result or a clear refusal is a fault, and so is a slow read. */
public final class Parsers {
    private static final Duration SLOW = Duration.ofSeconds(5);
    private static final int LARGEST_SEED = 30_000;
    private static final Pattern WORD = Pattern.compile("[\\w.%@!#^-]+|\\S");
    private static final List<String> ODD = List.of(
            "0",
            "-1",
            "4294967296",
            "99999999999999999999",
            "i0",
            "i8388608",
            "<",
            "\"",
            "\\",
            "\0",
            "é",
            "\r",
            "[[[[",
            "{{{{");

    private final Dice dice = new Dice(1);
    private final List<String> seeds = new ArrayList<>();
    private final Consumer<String> reader;

    private Parsers(String language, Path folder) throws IOException {
        if (language.equals("asm")) {
            reader = assembly();
            return;
        }
        boolean mlir = language.equals("mlir");
        MlirOpt opt = mlir ? new MlirOpt(MlirOpt.find(null).spec(), "", List.of(), SLOW) : null;
        List<Path> files = Lists.filter(
                Inputs.below(folder),
                file -> file.toString().endsWith(mlir ? ".mlir" : ".ll")
                        && file.toFile().length() < LARGEST_SEED);
        for (Path file : files) {
            String text = new String(Files.readAllBytes(file), UTF_8);
            seeds.add(opt != null && opt.compile(text) instanceof Compilation.Compiled generic ? generic.text() : text);
        }
        reader = mlir
                ? text -> MlirPrinter.print(MlirParser.parse(text, "damaged"))
                : text -> Printer.print(Parser.parse(text, "damaged"));
    }

    /** Takes {@code llvm}, {@code mlir} or {@code asm}, the seconds of processor time to spend, and a folder of programs. */
    public static void main(String[] arguments) throws IOException {
        System.exit(
                new Parsers(arguments[0], Path.of(arguments.length > 2 ? arguments[2] : ""))
                                .run(Duration.ofSeconds(Long.parseLong(arguments[1])))
                        ? 0
                        : 1);
    }

    /** Each seed is the triple and the name of a generated function, on one line, and then its code. */
    private Consumer<String> assembly() {
        Toolchain llvm = Toolchains.newest();
        IrModule module = new Generator(Feature.probe(llvm), EnumSet.of(Topic.INTEGER)).module(1, 300);
        for (String triple : List.of("aarch64", "riscv64")) {
            Backend backend = new Backend(
                    llvm, triple, triple.equals("riscv64") ? List.of("-mattr=+m,+zba,+zbb,+zbs") : List.of(), SLOW);
            for (IrFunction function : module.definitions()) {
                seeds.add(triple + " " + function.name() + "\n"
                        + backend.compile(Extractor.extract(module, function.name()))
                                .getFirst()
                                .assembly());
            }
        }
        return text -> {
            String[] parts = text.split("[ \n]", 3);
            if (parts.length == 3
                    && module.function(parts[1]) instanceof IrFunction function
                    && Assembly.parse(parts[2], parts[0]) instanceof Assembly code) {
                Lifter.lift(code, Extractor.extract(module, function.name()), function);
            }
        };
    }

    private boolean run(Duration time) throws IOException {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        Set<String> faults = new HashSet<>();
        long end = clock.getCurrentThreadCpuTime() + time.toNanos();
        long tried = 0;
        long accepted = 0;
        for (long now = clock.getCurrentThreadCpuTime(); now < end; tried++) {
            String text = dice.pick(seeds);
            for (int edits = dice.between(1, 3); edits > 0; edits--) {
                text = damage(text);
            }
            String fault = null;
            try {
                reader.accept(text);
                accepted++;
            } catch (ParseException | Unsupported refused) {
                // That is how bad input should end.
            } catch (RuntimeException | StackOverflowError | OutOfMemoryError problem) {
                fault = problem.getClass().getName() + Faults.place(problem);
            }
            long start = now;
            now = clock.getCurrentThreadCpuTime();
            fault = fault == null && now - start > SLOW.toNanos() ? "slow" : fault;
            if (fault != null && faults.add(fault)) {
                System.out.println(
                        fault + ": " + Files.write(Files.createTempFile("damaged", null), text.getBytes(UTF_8)));
            }
        }
        System.out.println(tried + " inputs, " + accepted + " accepted, " + faults.size() + " kinds of fault");
        return faults.isEmpty();
    }

    private String damage(String text) {
        Matcher word = WORD.matcher(text);
        if (!word.find(dice.below(text.length() + 1))) {
            return text;
        }
        String other = dice.percent(70) ? text : dice.pick(seeds);
        Matcher donor = WORD.matcher(other);
        String put = donor.find(dice.below(other.length() + 1)) ? donor.group() : "";
        String before = text.substring(0, word.start());
        String after = text.substring(word.end());
        return switch (dice.below(12)) {
            case 0 -> before;
            case 1, 2 -> before + after;
            case 3, 4 -> before + dice.pick(ODD) + after;
            case 5 -> before + put + " " + word.group() + after;
            // Repeating a repetition would give hundreds of megabytes, which are slow by their size alone.
            case 6 -> before + word.group().repeat(text.length() > 4 * LARGEST_SEED ? 2 : dice.oneOf(2, 300)) + after;
            case 7 -> before + after.substring(Math.max(0, after.indexOf('\n')));
            default -> before + put + after;
        };
    }
}
