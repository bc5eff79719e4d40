package assay.optimizer.batch;

import assay.ir.edit.Extractor;
import assay.ir.edit.Intrinsics;
import assay.ir.edit.Lists;
import assay.ir.llvm.IrModule;
import assay.ir.text.ParseException;
import assay.ir.text.Parser;
import assay.ir.text.Printer;
import assay.optimizer.Compilation;
import assay.optimizer.Compiler;
import assay.optimizer.Failure;
import assay.optimizer.toolchain.ToolchainException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Runs {@code opt} on a module, and splits the module where that fails, so that one bad function loses no other. */
public final class Batch {
    private static final String OUTPUT = "the output of opt";
    private static final double LEAST_SHARE = 0.2;

    private final Compiler opt;
    private final IrModule module;
    private final Callers callers;
    private final int total;
    private final @Nullable BiFunction<Piece.Compiled, String, Piece> reader;

    private Batch(Compiler opt, IrModule module, @Nullable BiFunction<Piece.Compiled, String, Piece> reader) {
        this.reader = reader;
        this.opt = opt;
        this.module = module;
        callers = new Callers(module);
        total = callers.entries().size();
    }

    /**
     * Each entry point of the module is in a piece.
     *
     * @throws ToolchainException if the compiler refuses its options
     */
    public static List<Piece> compile(Compiler opt, IrModule module) {
        return compile(opt, module, null);
    }

    /** The same for a compiler whose output is not IR. The reader gets that, and a piece whose target is its source. */
    public static List<Piece> compile(
            Compiler opt, IrModule module, @Nullable BiFunction<Piece.Compiled, String, Piece> reader) {
        // Recent releases declare intrinsics by themselves, so snippets from bug reports do not.
        Batch batch = new Batch(opt, Intrinsics.declareMissing(module), reader);
        Piece whole = batch.attempt(batch.module, batch.callers.entries());
        if (whole instanceof Piece.Refused) {
            requireUsable(opt);
        }
        return batch.split(whole);
    }

    /** Throws {@link ToolchainException} if the compiler refuses even an empty module, as for an unknown pass. */
    public static void requireUsable(Compiler opt) {
        if (opt.compile("") instanceof Compilation.Rejected(String message)) {
            throw new ToolchainException(message);
        }
    }

    private List<Piece> split(Piece piece) {
        List<String> functions = piece.functions();
        if (piece instanceof Piece.Compiled || functions.size() <= 1) {
            return List.of(piece);
        }
        List<String> suspects =
                piece instanceof Piece.Failed failed && failed.failure().function() instanceof String hint
                        ? callers.reaching(hint, functions)
                        : List.of();
        List<String> first = suspects.isEmpty() ? functions.subList(0, functions.size() / 2) : suspects.subList(0, 1);
        List<Piece> pieces = new ArrayList<>(compile(first));
        Set<String> done = Set.copyOf(first);
        pieces.addAll(compile(Lists.filter(functions, function -> !done.contains(function))));
        // A batch that runs out of time when neither part does was only slow.
        if (piece instanceof Piece.Failed failed
                && failed.failure().kind() != Failure.Kind.HANG
                && pieces.stream().noneMatch(Piece.Failed.class::isInstance)) {
            pieces.add(piece);
        }
        return pieces;
    }

    private List<Piece> compile(List<String> functions) {
        return split(attempt(Extractor.extract(module, functions), functions));
    }

    /** A part that runs out of time is only split again, so it gets its share. One function alone gets it all. */
    private Duration limit(List<String> functions) {
        double share = functions.size() <= 1 ? 1 : Math.max(LEAST_SHARE, functions.size() / (double) total);
        return Duration.ofNanos((long) (opt.limits().time().toNanos() * share));
    }

    private Piece attempt(IrModule source, List<String> functions) {
        return switch (opt.withTime(limit(functions)).compile(Printer.print(source))) {
            case Compilation.Failed(Failure failure) -> new Piece.Failed(source, functions, failure);
            case Compilation.Rejected(String message) -> new Piece.Refused(source, functions, message);
            case Compilation.Compiled compiled
            when reader != null -> reader.apply(new Piece.Compiled(source, functions, source), compiled.text());
            case Compilation.Compiled compiled -> read(source, functions, compiled.text());
        };
    }

    private Piece read(IrModule source, List<String> functions, String output) {
        try {
            IrModule target = Parser.parse(output, OUTPUT);
            return new Piece.Compiled(Alignment.source(source, target), functions, target);
        } catch (ParseException problem) {
            if (Compiler.verifier(opt.toolchain()).compile(output) instanceof Compilation.Rejected(String message)) {
                return new Piece.Failed(source, functions, Failure.invalid(problem.reason(), message));
            }
            return new Piece.Refused(source, functions, String.valueOf(problem.getMessage()));
        }
    }
}
