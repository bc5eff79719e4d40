package assay.fuzzer.validate;

import static java.util.Objects.requireNonNullElse;

import assay.ir.edit.Lists;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.text.Printer;
import assay.optimizer.batch.Callers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** The checks between a source module and a target module, which may be the same one. */
public final class Comparison {
    private static final Pattern SOURCE_NAME = Pattern.compile("src(?:[\\d_.].*)?");

    private final String file;
    private final Origin origin;
    private final IrModule source;
    private final IrModule target;
    private final Selection selection;
    private final Callers callers;
    private final Map<String, CompletableFuture<Result>> results = new ConcurrentHashMap<>();

    public Comparison(Origin origin, IrModule source, IrModule target, Selection selection) {
        this.origin = origin;
        file = origin.file();
        this.source = source;
        this.target = target;
        this.selection = selection;
        callers = new Callers(source);
    }

    public static boolean isSourceName(String function) {
        return SOURCE_NAME.matcher(function).matches();
    }

    /** Whether the module is a proof that holds its own targets. */
    public static boolean holdsPairs(IrModule module) {
        return module.definitions().stream().anyMatch(function -> isSourceName(function.name()));
    }

    /** The name of each source in such a module, with that of its target. */
    public static Map<String, String> pairs(IrModule module, Selection selection) {
        if (selection.namesPair()) {
            return Map.of(
                    requireNonNullElse(selection.sourceName(), "src"),
                    requireNonNullElse(selection.targetName(), "tgt"));
        }
        Map<String, String> pairs = new LinkedHashMap<>();
        for (IrFunction function : module.definitions()) {
            if (isSourceName(function.name()) && selection.wants(function.name())) {
                pairs.put(function.name(), "tgt" + function.name().substring("src".length()));
            }
        }
        return pairs;
    }

    /** {@code @src} against {@code @tgt} and their like, or else the pair that the selection names. */
    public List<Work> byPrefix() {
        List<Work> steps = new ArrayList<>();
        pairs(source, selection)
                .forEach((before, after) -> steps.add(desk -> {
                    desk.report(check(desk, definition(file, source, before), definition(file, target, after)));
                }));
        return steps;
    }

    /** Each function against the one of its name. */
    public List<Work> byName() {
        return byName(Lists.map(source.definitions(), IrFunction::name));
    }

    public List<Work> byName(List<String> functions) {
        List<Work> steps = new ArrayList<>();
        for (String name : functions) {
            IrFunction function = definition(file, source, name);
            if (selection.wants(name) && (isKept(name) || !isDiscardable(function) || callers.isHidden(name))) {
                steps.add(desk -> desk.report(
                        callers.isHidden(name) ? checkHidden(desk, function, functions) : once(desk, function)));
            }
        }
        return steps;
    }

    public static IrFunction definition(String file, IrModule module, String name) {
        IrFunction function = module.function(name);
        if (function == null || !function.isDefinition()) {
            throw new InputException(file + ": there is no definition of @" + name);
        }
        return function;
    }

    private boolean isKept(String name) {
        return target.function(name) instanceof IrFunction function && function.isDefinition();
    }

    private static boolean isDiscardable(IrFunction function) {
        return function.isLocal()
                || function.qualifiers().stream()
                        .anyMatch(word -> word.startsWith("linkonce") || word.equals("available_externally"));
    }

    /** A hidden function needs the results of its callers, which must not be worked out twice. */
    private Result once(Work.Desk desk, IrFunction function) {
        CompletableFuture<Result> mine = new CompletableFuture<>();
        CompletableFuture<Result> earlier = results.putIfAbsent(function.name(), mine);
        if (earlier != null) {
            return earlier.join();
        }
        Result result = new Result(
                origin, function.name(), Answer.of(Status.UNSUPPORTED, "the target has no such function"), 0);
        try {
            if (isKept(function.name())) {
                result = check(desk, function, definition(file, target, function.name()));
            }
            return result;
        } finally {
            mine.complete(result);
        }
    }

    /** A pass may fit such a function to its callers, so only they can show that it went wrong. */
    private Result checkHidden(Work.Desk desk, IrFunction function, List<String> listed) {
        String name = function.name();
        IrFunction after = target.function(name);
        Result alone =
                after != null && after.isDefinition() && after.signature().equals(function.signature())
                        ? check(desk, function, after)
                        : null;
        if (alone != null
                && alone.answer().status() == Status.PROVED
                && !alone.answer().vacuous()) {
            return alone;
        }
        Answer answer = Answer.of(Status.PROVED, "checked through its callers");
        for (String caller : callers.reaching(name, callers.entries())) {
            IrFunction entry = definition(file, source, caller);
            if (!isKept(caller) && isDiscardable(entry)) {
                continue;
            }
            Result through = once(desk, entry);
            Status status = through.answer().status();
            if (status.isFailure() && !(listed.contains(caller) && selection.wants(caller))) {
                // No other step will show it.
                return new Result(origin, caller, through.answer(), through.seconds());
            }
            if (status.compareTo(answer.status()) > 0) {
                answer = Answer.of(
                        status.isFailure() ? Status.UNKNOWN : status,
                        "checked through @" + caller + ", which is " + status.word());
            }
        }
        return new Result(origin, name, answer, alone == null ? 0 : alone.seconds());
    }

    public static void requireAlike(String file, IrFunction before, IrFunction after) {
        if (!before.signature().equals(after.signature())) {
            throw new InputException(file + ": the signatures differ: the source's @" + before.name() + " is "
                    + Printer.print(before.signature()) + ", and the target's @" + after.name() + " is "
                    + Printer.print(after.signature()));
        }
    }

    private Result check(Work.Desk desk, IrFunction before, IrFunction after) {
        if (selection.strict()) {
            requireAlike(file, before, after);
        }
        long start = System.nanoTime();
        Answer answer = desk.check(source, before, target, after);
        if (selection.bothWays() && answer.status().compareTo(Status.BOUNDED) <= 0) {
            Answer reverse = desk.check(target, after, source, before);
            if (reverse.status().compareTo(answer.status()) > 0) {
                answer = reverse.withReason("in reverse: " + reverse.reason());
            }
        }
        return new Result(origin, before.name(), answer, (System.nanoTime() - start) / 1e9);
    }
}
