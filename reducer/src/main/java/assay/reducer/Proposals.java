package assay.reducer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** The new candidates that a stage makes of one program, in order, supposing that each is rejected. */
final class Proposals<P> {
    private final Language<P> language;
    private final List<Reduction<P>> stage;
    private final P program;
    private final Set<Long> tried;
    private final Set<Long> proposed = new HashSet<>();
    private final int[] places;
    private @Nullable Cursor cursor;

    record Proposal<P>(Candidate<P> candidate, long digest, Cursor at) {}

    Proposals(Language<P> language, List<Reduction<P>> stage, P program, Cursor from, Set<Long> tried) {
        this.language = language;
        this.stage = stage;
        this.program = program;
        this.tried = tried;
        places = new int[stage.size()];
        Arrays.fill(places, -1);
        cursor = from;
    }

    /** A collision costs one candidate, so 64 bits are plenty. */
    static long digest(String text) {
        CRC32C crc = new CRC32C();
        crc.update(text.getBytes(UTF_8));
        return crc.getValue() << Integer.SIZE | Integer.toUnsignedLong(text.hashCode());
    }

    /** Up to {@code count} more; none when the stage is over. */
    List<Proposal<P>> next(int count) {
        List<Proposal<P>> batch = new ArrayList<>();
        while (batch.size() < count && cursor != null) {
            Cursor at = cursor.settle(stage, this::places);
            cursor = at == null ? null : at.afterFailure();
            if (at != null) {
                propose(at, batch);
            }
        }
        return batch;
    }

    private void propose(Cursor at, List<Proposal<P>> batch) {
        Reduction<P> reduction = stage.get(at.reduction());
        P edited = reduction.apply(program, at.picks(reduction.combines(), places(at.reduction())));
        if (edited != null && !edited.equals(program)) {
            String text = language.print(edited);
            long digest = digest(text);
            if (!tried.contains(digest) && proposed.add(digest)) {
                batch.add(new Proposal<>(new Candidate<>(edited, text), digest, at));
            }
        }
    }

    private int places(int reduction) {
        if (places[reduction] < 0) {
            places[reduction] = stage.get(reduction).places(program);
        }
        return places[reduction];
    }
}
