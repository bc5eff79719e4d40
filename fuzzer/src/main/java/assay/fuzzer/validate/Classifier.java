package assay.fuzzer.validate;

import static java.util.stream.Collectors.joining;

import assay.corpus.Finding;
import assay.corpus.KnownClass;
import assay.ir.edit.Operands;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.text.Printer;
import assay.semantics.check.Counterexample;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a compiler's faults into the known classes. */
public record Classifier(List<KnownClass> classes) {

    private static final int LOG_LINES = 40;
    private static final Pattern UNDEF = Pattern.compile("\\bundef\\b");

    /** The counterexample, or else the start of the compiler's log. */
    public static String details(Answer answer) {
        Stream<String> lines = answer.counterexample() != null
                ? Explanation.lines(answer.counterexample()).stream()
                : answer.log().lines().limit(LOG_LINES);
        return lines.collect(joining("\n"));
    }

    /** @param target null if the compiler gave none */
    public @Nullable KnownClass of(Answer answer, String pass, IrModule source, @Nullable IrModule target) {
        String kind = answer.status() == Status.REFUTED
                ? Finding.MISCOMPILE
                : answer.status().word();
        boolean undef = answer.counterexample() != null && readsUndef(answer.counterexample());
        return KnownClass.of(
                new KnownClass.Evidence(
                        kind,
                        pass,
                        answer.reason(),
                        code(source),
                        target == null ? "" : code(target),
                        details(answer),
                        undef),
                classes);
    }

    private static String code(IrModule module) {
        return module.definitions().stream().map(Printer::print).collect(joining());
    }

    /** Whether undef came in from outside or through memory, a phi or a select, as against being folded wrongly. */
    private static boolean readsUndef(Counterexample example) {
        return example.needsUndef()
                || example.sourceTrace().stream().anyMatch(step -> switch (step.instruction()
                        .operation()) {
                    case Operation.Load _ -> UNDEF.matcher(step.value()).find();
                    case Operation.Phi phi ->
                        UNDEF.matcher(step.value()).find()
                                || ((phi.type() instanceof Type.Pointer
                                                || example.target().contains("poison"))
                                        && phi.incoming().stream()
                                                .anyMatch(incoming -> Operands.holdsUndef(incoming.value())));
                    case Operation.Store store -> Operands.holdsUndef(store.value());
                    case Operation.Select select ->
                        Operands.holdsUndef(select.ifTrue()) || Operands.holdsUndef(select.ifFalse());
                    default -> false;
                });
    }
}
