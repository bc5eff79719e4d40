package assay.semantics.check;

import assay.semantics.model.Attributes;
import assay.semantics.model.Program;
import java.util.List;
import java.util.stream.Stream;

/** The values of vscale that a function's {@code vscale_range} allows, all of them powers of two. */
record Vscales(int least, int most) {
    static Vscales of(Program program) {
        for (String range :
                Attributes.texts(program.module().expand(program.function().attributes()), "vscale_range")) {
            int[] ends = Stream.of(range.split(","))
                    .mapToInt(end -> (int) Math.min(Integer.MAX_VALUE, Long.parseLong(end.strip())))
                    .toArray();
            return new Vscales(
                    Math.max(1, ends[0]), ends[ends.length - 1] == 0 ? Integer.MAX_VALUE : ends[ends.length - 1]);
        }
        return new Vscales(1, Integer.MAX_VALUE);
    }

    boolean includes(Vscales other) {
        return least <= other.least && other.most <= most;
    }

    /** The two after the least, as far as they are allowed. */
    List<Integer> next() {
        return Stream.of(2L * least, 4L * least)
                .filter(value -> value <= most)
                .map(Long::intValue)
                .toList();
    }
}
