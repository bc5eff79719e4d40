package assay.fuzzer.generate;

import java.math.BigInteger;
import java.util.List;
import java.util.SplittableRandom;

/** The random choices of a generator. */
final class Dice {
    private final SplittableRandom random;

    Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    /** Both ends included. */
    int between(int low, int high) {
        return random.nextInt(low, high + 1);
    }

    boolean percent(int chance) {
        return below(100) < chance;
    }

    BigInteger bits(int count) {
        byte[] bytes = new byte[(count + 7) / 8];
        random.nextBytes(bytes);
        return new BigInteger(1, bytes).shiftRight(bytes.length * 8 - count);
    }

    <T> T pick(List<T> options) {
        return options.get(below(options.size()));
    }

    @SafeVarargs
    final <T> T oneOf(T... options) {
        return options[below(options.length)];
    }

    /** Mostly one of the last few. */
    <T> T recent(List<T> options) {
        int index = options.size() - 1;
        while (index > 0 && percent(45)) {
            index--;
        }
        return options.get(index);
    }

    /** Each option with this chance, and at least one. */
    <T> List<T> subset(List<T> options, int chance) {
        List<T> kept = options.stream().filter(_ -> percent(chance)).toList();
        return kept.isEmpty() ? List.of(pick(options)) : kept;
    }
}
