package assay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import assay.cli.campaign.FuzzCommand;
import assay.cli.campaign.MergeCommand;
import assay.cli.campaign.ReplayCommand;
import assay.cli.campaign.ReportCommand;
import assay.cli.reduce.ReduceCommand;
import assay.cli.verify.VerifyCommand;
import assay.fuzzer.Threads;
import assay.fuzzer.reduce.Scratch;
import assay.fuzzer.validate.InputException;
import assay.ir.edit.Lists;
import assay.ir.text.ParseException;
import assay.optimizer.process.Child;
import assay.optimizer.toolchain.ToolchainException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;

/** The {@code assay} command. */
@Command(
        name = "assay",
        description = "Fuzzes LLVM, proves or refutes its transformations, and reduces what goes wrong.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = CommandLine.ScopeType.INHERIT,
        footer = {
            "%nExamples:",
            "  assay verify fold.ll                     prove @src against @tgt",
            "  assay fuzz --time 8h --llvm llvm/build   look for bugs overnight",
            "  assay reduce crash.ll -- llc -O2         shrink a crash",
            "  assay COMMAND --help                     more about one command"
        })
public final class Main {
    private static final List<Map.Entry<String, Class<?>>> COMMANDS = List.of(
            Map.entry("verify", VerifyCommand.class),
            Map.entry("run", RunCommand.class),
            Map.entry("generate", GenerateCommand.class),
            Map.entry("reduce", ReduceCommand.class),
            Map.entry("fuzz", FuzzCommand.class),
            Map.entry("replay", ReplayCommand.class),
            Map.entry("report", ReportCommand.class),
            Map.entry("merge", MergeCommand.class),
            Map.entry("completions", CompletionsCommand.class));

    private Main() {}

    public static void main(String[] arguments) throws InterruptedException {
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), true, UTF_8);
        PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8);
        int status = run(out, err, arguments);
        Child.endAll();
        Scratch.closeAll();
        // System.exit first searches every jar for a logger, which takes a tenth of a short run.
        Runtime.getRuntime().halt(status);
    }

    /** Runs a command line, and returns its exit status. */
    public static int run(PrintWriter out, PrintWriter err, String... arguments) throws InterruptedException {
        AtomicInteger status = new AtomicInteger(ExitStatus.ERROR);
        Thread thread = Threads.DEEP.newThread(() -> {
            try {
                status.set(commandLine(arguments).setOut(out).setErr(err).execute(arguments));
            } catch (OutOfMemoryError tooLarge) {
                err.println("assay: the input needs more than the "
                        + (Runtime.getRuntime().maxMemory() >> 20)
                        + " MiB that Java may use: raise that with ASSAY_JAVA_OPTS=-Xmx16g");
            }
        });
        thread.start();
        thread.join();
        out.flush();
        err.flush();
        return status.get();
    }

    private static CommandLine commandLine(String[] arguments) {
        // Else picocli looks through every jar for Groovy, and sets up converters for dates and databases.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        CommandLine line = new CommandLine(new Main());
        // Reflecting on commands that will not run would slow every start.
        String first = arguments.length == 0 ? "" : arguments[0];
        List<Map.Entry<String, Class<?>>> named =
                Lists.filter(COMMANDS, command -> command.getKey().equals(first));
        boolean needsAll = first.equals("completions") || (named.isEmpty() && !first.equals("--version"));
        (needsAll ? COMMANDS : named).forEach(command -> line.addSubcommand(command.getKey(), command.getValue()));
        return line.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setPosixClusteredShortOptionsAllowed(false)
                .registerConverter(Duration.class, Durations::parse)
                .setParameterExceptionHandler(Main::misused)
                .setExecutionExceptionHandler((problem, command, _) -> failed(problem, command.getErr()));
    }

    private static int misused(CommandLine.ParameterException problem, String[] arguments) {
        CommandLine command = problem.getCommandLine();
        command.getErr().println("assay: " + problem.getMessage());
        if (arguments.length == 0) {
            command.usage(command.getErr());
        } else if (!CommandLine.UnmatchedArgumentException.printSuggestions(problem, command.getErr())) {
            command.getErr().println("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
        }
        return ExitStatus.ERROR;
    }

    private static int failed(Exception problem, PrintWriter err) {
        switch (problem) {
            case UsageException _, InputException _, ParseException _, ToolchainException _ ->
                err.println("assay: " + problem.getMessage());
            case IOException io -> err.println("assay: " + Inputs.describe(io));
            case UncheckedIOException io -> err.println("assay: " + Inputs.describe(requireNonNull(io.getCause())));
            default -> {
                err.println("assay: internal error; please report it with the command and its input");
                problem.printStackTrace(err);
            }
        }
        return ExitStatus.ERROR;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"assay " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
