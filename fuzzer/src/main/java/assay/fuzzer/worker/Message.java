package assay.fuzzer.worker;

import assay.corpus.Count;
import assay.corpus.Finding;
import assay.corpus.KnownClass;
import assay.corpus.Settings;
import assay.corpus.Suspect;
import assay.optimizer.toolchain.Feature;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a supervisor and its worker say to each other, a line each. Work is named by its seed, so little crosses. */
public sealed interface Message {
    /** The first order, with the features and the passes that the LLVM has. */
    record Setup(Settings settings, Set<Feature> features, List<String> passes, List<KnownClass> known)
            implements Message {}

    /**
     * Tests the functions of a batch.
     *
     * @param from the first one to test
     *
     * @param avoid the shapes of bugs that keep firing
     */
    record Test(long batch, int from, List<List<String>> avoid) implements Message {}

    /**
     * Confirms, blames and reduces.
     *
     * @param findings those that the suspect may be taken for a repeat of, without being reduced
     * @param millis how long the reduction may take
     */
    record Examine(Suspect suspect, List<Lookalike> findings, long millis) implements Message {}

    /** As much of a finding as it takes to recognise a repeat. */
    record Lookalike(String cause, String kind, String pass, List<String> shape, boolean known) {}

    /** What is about to be compiled and checked, so that it is not lost with the worker. */
    record Round(String passes, String module) implements Message {}

    /** The checker is about to start on a function. */
    record Checking(int index, String function) implements Message {}

    /** @param verdict null if the compiler left the function as it was */
    record Tested(int index, @Nullable Count verdict, int instructions) implements Message {}

    record Suspected(Suspect suspect) implements Message {}

    /** The suspect does not fail alone, or the baseline fails too. */
    record Dismissed() implements Message {}

    record Repeat(String cause) implements Message {}

    record Found(Finding finding, Map<String, String> files) implements Message {}

    /** A fault in Assay itself. Those of one kind are stored once. */
    record Trouble(String kind, String message, String input) implements Message {}

    /** The campaign cannot go on, for a reason that the user must mend. */
    record Fatal(String message) implements Message {}

    /**
     * The last answer to each order.
     *
     * @param spent whether the worker should be replaced
     */
    record Done(boolean spent) implements Message {}
}
