package assay.fuzzer.validate;

import java.util.List;

/**
 * What a proof leaves room for.
 *
 * @param unneeded the source's flags and assumptions that can all go together, with the target as it was given
 * @param undecided the target's flags for which the checker had no answer
 */
public record Inference(List<Allowed> allowed, List<String> unneeded, List<String> undecided) {
    /**
     * A flag that an instruction of the target may carry.
     *
     * @param needs the source's flags and assumptions that it depends on
     * @param ifAdded flags that the source lacks, any one of which would allow it; empty if it is allowed already
     */
    public record Allowed(String instruction, String flag, List<String> needs, List<String> ifAdded) {}
}
