package assay.fuzzer.worker;

import assay.corpus.Finding;
import assay.corpus.KnownClass;
import assay.corpus.Suspect;
import assay.fuzzer.reduce.Case;
import assay.fuzzer.reduce.Fault;
import assay.fuzzer.reduce.Step;
import assay.fuzzer.reduce.Triage;
import assay.fuzzer.validate.Answer;
import assay.fuzzer.validate.Classifier;
import assay.fuzzer.validate.Status;
import assay.ir.text.Parser;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Turns a suspect into a finding, or shows cheaply that it is a repeat of one. */
final class Examiner {

    private final UnderTest underTest;
    private final List<KnownClass> classes;

    Examiner(UnderTest underTest, List<KnownClass> classes) {
        this.underTest = underTest;
        this.classes = classes;
    }

    Message examine(Message.Examine order) {
        Suspect suspect = order.suspect();
        Case confirmed = Triage.confirm(underTest.trial(suspect), Parser.parse(suspect.module(), "suspect"));
        if (confirmed == null) {
            return new Message.Dismissed();
        }
        Case blamed = Triage.blame(confirmed);
        if (!order.findings().isEmpty()) {
            Finding rough = describe(suspect, blamed, Rewrite.of(blamed), false);
            for (Message.Lookalike earlier : order.findings()) {
                if (resembles(rough, earlier)) {
                    return new Message.Repeat(earlier.cause());
                }
            }
        }
        Case reduced = Triage.reduce(blamed, 1, Duration.ofMillis(order.millis()));
        Rewrite rewrite = Rewrite.of(reduced);
        Finding finding = describe(suspect, reduced, rewrite, true);
        return new Message.Found(finding, new Dossier(finding, reduced, rewrite, classes).files(suspect.module()));
    }

    /** A miscompile is taken for an earlier one if the same pass rewrote all the operations that that one needs. */
    private static boolean resembles(Finding rough, Message.Lookalike earlier) {
        if (!rough.kind().equals(Finding.MISCOMPILE) || earlier.known()) {
            // The patterns of most classes are too loose for code that has not been reduced.
            return rough.cause().equals(earlier.cause())
                    && (rough.known() == null || rough.known().startsWith("undef"));
        }
        return rough.cause().equals(earlier.cause())
                || (rough.kind().equals(earlier.kind())
                        && rough.pass().equals(earlier.pass())
                        && !earlier.shape().isEmpty()
                        && rough.shape().containsAll(earlier.shape()));
    }

    private Finding describe(Suspect suspect, Case found, @Nullable Rewrite rewrite, boolean reduced) {
        Fault fault = found.fault();
        String kind = fault.kind().name().toLowerCase(Locale.ROOT);
        String pass = found.pass();
        Answer answer = rewrite != null
                ? Answer.of(rewrite.outcome())
                : fault.failure() != null
                        ? Answer.of(fault.failure())
                        : new Answer(Status.REFUTED, fault.description(), false, null, fault.description());
        String reason = answer.reason().lines().findFirst().orElse("");
        KnownClass known =
                new Classifier(classes).of(answer, pass, found.module(), rewrite == null ? null : rewrite.target());
        List<String> shape = List.copyOf(rewrite == null ? Shapes.of(found.module()) : rewrite.removed());
        String cause = known != null ? Causes.named(found, known.name()) : cause(found, rewrite, reduced);
        String title = "[" + pass + "] "
                + switch (fault.kind()) {
                    case MISCOMPILE ->
                        "Miscompile" + (shape.isEmpty() ? "" : " of " + String.join(", ", shape)) + ": " + reason;
                    case CRASH -> "Crash: " + reason;
                    case HANG -> "Does not finish";
                    case INVALID -> "Invalid IR: " + reason;
                };
        Finding.Origin origin = new Finding.Origin(
                underTest.settings().llvm(),
                suspect.passes(),
                suspect.toolArguments(),
                underTest.checking(suspect.needsUndef()));
        return new Finding(
                kind,
                pass,
                found.trial().step() instanceof Step.Passes(String pipeline) ? pipeline : null,
                found.trial().step() instanceof Step.Target(String triple) ? triple : null,
                known == null ? null : known.name(),
                title,
                cause,
                shape,
                Classifier.details(answer),
                found.module().instructionCount(),
                1,
                0,
                origin);
    }

    /** A bug in code that many passes share is one cause. Until it is reduced, wrong code may hold several bugs. */
    private static String cause(Case found, @Nullable Rewrite rewrite, boolean reduced) {
        Case root = reduced || found.fault().failure() != null ? Triage.underlying(found) : found;
        return Causes.of(root, root.equals(found) ? rewrite : Rewrite.of(root));
    }
}
