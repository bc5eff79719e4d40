package assay.fuzzer.generate;

import java.math.BigInteger;
import java.util.List;
import java.util.SplittableRandom;

/** The random choices of a generator. */
public final class Dice {
    private final SplittableRandom random;

    public Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    public int below(int bound) {
        return random.nextInt(bound);
    }

    /** Both ends included. */
    public int between(int low, int high) {
        return random.nextInt(low, high + 1);
    }

    public boolean percent(int chance) {
        return below(100) < chance;
    }

    public BigInteger bits(int count) {
        byte[] bytes = new byte[(count + 7) / 8];
        random.nextBytes(bytes);
        return new BigInteger(1, bytes).shiftRight(bytes.length * 8 - count);
    }

    public <T> T pick(List<T> options) {
        return options.get(below(options.size()));
    }

    @SafeVarargs
    public final <T> T oneOf(T... options) {
        return options[below(options.length)];
    }

    /** Mostly one of the last few. */
    public <T> T recent(List<T> options) {
        int index = options.size() - 1;
        while (index > 0 && percent(45)) {
            index--;
        }
        return options.get(index);
    }

    /** Each option with this chance, and at least one. */
    public <T> List<T> subset(List<T> options, int chance) {
        List<T> kept = options.stream().filter(_ -> percent(chance)).toList();
        return kept.isEmpty() ? List.of(pick(options)) : kept;
    }
}
