package assay.fuzzer.backend;

import assay.fuzzer.validate.Answer;
import assay.fuzzer.validate.Status;
import assay.ir.edit.Lists;
import assay.ir.llvm.IrModule;
import assay.ir.text.Parser;
import assay.optimizer.Compiler;
import assay.optimizer.Failure;
import assay.optimizer.batch.Batch;
import assay.optimizer.batch.Piece;
import assay.optimizer.execute.Workshop;
import assay.optimizer.toolchain.Toolchain;
import assay.optimizer.toolchain.ToolchainException;
import assay.semantics.check.CheckOptions;
import assay.semantics.check.Checker;
import assay.semantics.machine.Assembly;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One {@code llc} with a target and options, and the ways to judge its code. */
public final class Backend {
    private static final Pattern DECLINES = Pattern.compile(
            "(?i)unsupported|not (yet |currently )?(supported|implemented|available)|(does not|doesn't|cannot|can't) (support|handle)|unimplemented|no libcall|too many arguments");
    private static final Pattern LAYOUT = Pattern.compile("target datalayout = \"(.*)\"");
    private static final Map<List<String>, String> LAYOUTS = new ConcurrentHashMap<>();

    private final Compiler llc;
    private final String triple;
    private final List<String> toolArguments;

    /** What became of some functions, with their assembly if they were compiled. */
    public record Output(Piece piece, String assembly) {
        /** The target's own word that it cannot do something, which is no bug; or null. */
        public @Nullable String declined() {
            String message = switch (piece) {
                case Piece.Failed failed
                when failed.failure().kind() == Failure.Kind.CRASH
                        && !failed.failure().message().contains("Assertion") ->
                    failed.failure().message();
                case Piece.Refused refused ->
                    refused.message().lines().findFirst().orElse("");
                default -> "";
            };
            return DECLINES.matcher(message).find() || message.contains(" in function ") ? message : null;
        }
    }

    public Backend(Toolchain toolchain, String triple, List<String> toolArguments, Duration hangLimit) {
        llc = Compiler.llc(toolchain, triple, toolArguments).withTime(hangLimit);
        this.triple = triple;
        this.toolArguments = toolArguments;
    }

    /** The module with the triple and the data layout that {@code llc} will give it. */
    public IrModule adopt(IrModule module) {
        String known = LAYOUTS.computeIfAbsent(List.of(llc.toolchain().spec(), triple), _ -> {
            Batch.requireUsable(llc);
            // Stopped early, llc prints the module as it reads it. Older releases of opt do not know a triple's layout.
            Matcher layout =
                    LAYOUT.matcher(Compiler.llc(llc.toolchain(), triple, List.of("-stop-after=unreachableblockelim"))
                            .run("")
                            .out());
            return layout.find() ? layout.group(1) : "";
        });
        return module.withTriple(triple).withDataLayout(known.isEmpty() ? null : known);
    }

    /** Throws {@link ToolchainException} if {@code llc} lacks the target or refuses the options. */
    public void requireUsable() {
        Batch.requireUsable(llc);
    }

    /** Each entry point is in one output. */
    public List<Output> compile(IrModule module) {
        Map<List<String>, String> assembly = new HashMap<>();
        List<Piece> pieces = Batch.compile(llc, adopt(module), (piece, text) -> {
            assembly.put(piece.functions(), text);
            return piece;
        });
        return Lists.map(pieces, piece -> new Output(piece, assembly.getOrDefault(piece.functions(), "")));
    }

    /** Whether the function takes plain data, and calls nothing unknown. */
    public static boolean mayRun(IrModule module, String function) {
        return Specimen.of(module, function) != null;
    }

    /** Why code cannot be run, or null if it can. */
    public @Nullable String obstacle() {
        try {
            workshop();
            return null;
        } catch (ToolchainException e) {
            return e.getMessage();
        }
    }

    /**
     * Runs each function that can be run on up to {@code runs} inputs. One that passes is unknown, and one that could not
     * be run is unsupported. Throws {@link Workshop.BadAssembly}.
     */
    public Map<String, Answer> execute(
            IrModule source, String assembly, List<String> functions, int runs, CheckOptions options) {
        Map<String, Answer> answers = new HashMap<>();
        String otherwise = "it could not be run on plain data";
        try (Checker checker = new Checker(new CheckOptions(options.timeout(), false, false, false, options.rules()))) {
            Workshop workshop = workshop();
            IrModule module = Parser.withOpaquePointers(adopt(source));
            Execution execution = new Execution(module, functions, runs, options.rules(), checker);
            answers.putAll(execution.run(workshop, assembly, module.symbols().keySet()));
        } catch (ToolchainException e) {
            otherwise = String.valueOf(e.getMessage());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        for (String function : functions) {
            answers.putIfAbsent(function, Answer.of(Status.UNSUPPORTED, otherwise));
        }
        return answers;
    }

    private Workshop workshop() {
        return Workshop.of(llc.toolchain(), triple, toolArguments, llc.limits().time());
    }

    public Proofs proofs(IrModule source, String assembly) {
        return new Proofs(Parser.withOpaquePointers(adopt(source)), Assembly.parse(assembly, triple));
    }

    public String triple() {
        return triple;
    }
}
