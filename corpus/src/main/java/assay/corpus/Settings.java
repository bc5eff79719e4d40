package assay.corpus;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a campaign tests: the content of {@code campaign.json}.
 *
 * @param passes the pipeline; null if there is a target, or if each batch draws its own
 * @param shard which of {@code shards} equal parts of the batches this campaign takes, counted from 1
 * @param topics the kinds of code to generate; empty for all
 * @param corpus the folder of files to mutate
 * @param solver which functions go to the solver if concrete tests find nothing: {@code all}, {@code new} or {@code none}
 * @param merged the campaigns that this one joins; it cannot be resumed if there are any
 * @param language {@code mlir}, or null for LLVM IR
 */
public record Settings(
        int format,
        Llvm llvm,
        @Nullable Llvm baseline,
        @Nullable String passes,
        @Nullable String target,
        List<String> toolArguments,
        long seed,
        int shard,
        int shards,
        List<String> topics,
        @Nullable String corpus,
        Checking checking,
        String solver,
        List<String> merged,
        @Nullable String language) {
    public static final int FORMAT = 1;
    public static final String MLIR = "mlir";

    public Settings {
        Json.require(llvm, "llvm");
        Json.require(toolArguments, "toolArguments");
        Json.require(topics, "topics");
        Json.require(checking, "checking");
        Json.require(merged, "merged");
    }

    /** @param spec the value of {@code --llvm} that finds it */
    public record Llvm(String spec, String version) {}

    /** @param addressSpaces the text of the file that describes them, or empty */
    public record Checking(long timeoutMillis, boolean undefInputs, boolean poisonInputs, String addressSpaces) {}

    /** By option, what must be the same for a run to continue a campaign. Time limits and paths may change. */
    public Map<String, String> identity() {
        Map<String, String> options = new LinkedHashMap<>();
        options.put("--llvm", llvm.version());
        options.put("--baseline", baseline == null ? "none" : baseline.version());
        options.put("--lang", requireNonNullElse(language, "llvm"));
        options.put("--passes", requireNonNullElse(passes, "none"));
        options.put("--target", requireNonNullElse(target, "none"));
        options.put("--tool-arg", toolArguments.toString());
        options.put("--seed", String.valueOf(seed));
        options.put("--shard", shard + "/" + shards);
        options.put("--use", topics.isEmpty() ? "all" : String.join(",", topics));
        options.put("--corpus", requireNonNullElse(corpus, "none"));
        options.put("--disable-undef-input", String.valueOf(!checking.undefInputs()));
        options.put("--disable-poison-input", String.valueOf(!checking.poisonInputs()));
        options.put(
                "--address-spaces",
                checking.addressSpaces().isEmpty() ? "none" : Json.digest(checking.addressSpaces()));
        return options;
    }

    public Settings joining(List<String> campaigns) {
        return new Settings(
                FORMAT,
                llvm,
                baseline,
                passes,
                target,
                toolArguments,
                seed,
                1,
                1,
                topics,
                corpus,
                checking,
                solver,
                campaigns,
                language);
    }
}
