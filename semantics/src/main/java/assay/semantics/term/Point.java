package assay.semantics.term;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A value for every symbol: some fixed, the rest drawn from a seed. */
public final class Point {
    private final @Nullable Sampler sampler;
    private final long seed;
    private final long choiceSeed;
    private final Map<Cell, BigInteger> fixed;

    /** A Bloom filter of the symbols that have a fixed cell. */
    private long symbols;

    /** A variable, or a function at one list of arguments. */
    public record Cell(Symbol symbol, List<BigInteger> arguments) {
        public static Cell of(Term variable) {
            return new Cell(variable.symbol(), List.of());
        }
    }

    Point(@Nullable Sampler sampler, long seed, long choiceSeed, Map<Cell, BigInteger> fixed) {
        this.choiceSeed = choiceSeed;
        this.sampler = sampler;
        this.seed = seed;
        this.fixed = fixed;
        for (Cell cell : fixed.keySet()) {
            symbols |= 1L << (cell.symbol().hashCode() % Long.SIZE);
        }
    }

    /** The point where everything is 0. */
    public static Point origin() {
        return new Point(null, 0, 0, Map.of());
    }

    public Point with(Map<Cell, BigInteger> values) {
        Map<Cell, BigInteger> merged = new HashMap<>(fixed);
        merged.putAll(values);
        return new Point(sampler, seed, choiceSeed, merged);
    }

    /** This point, with the cells of some symbols as another fixes them. */
    public Point with(Point other, Predicate<Symbol> taken) {
        Map<Cell, BigInteger> cells = new HashMap<>(other.fixed);
        cells.keySet().removeIf(cell -> !taken.test(cell.symbol()));
        return with(cells);
    }

    /** The same inputs, with choices drawn from another seed. */
    Point withChoiceSeed(long changed) {
        return new Point(sampler, seed, changed, fixed);
    }

    public BigInteger value(Term term) {
        return term.isConstant()
                ? term.value()
                : new Evaluator(List.of(term)).run(List.of(this)).value(term, 0);
    }

    public boolean holds(Term condition) {
        return value(condition).signum() != 0;
    }

    public BigInteger value(Cell cell) {
        BigInteger value = fixed.get(cell);
        if (value != null || sampler == null) {
            return value == null ? BigInteger.ZERO : value;
        }
        long hash = 0;
        long last = 0;
        for (BigInteger argument : cell.arguments()) {
            last = argument.longValue();
            hash = Sampler.mix(hash + last);
        }
        return sampler.wide(seed(cell.symbol()), cell.symbol(), hash, last);
    }

    /** Whether {@link #draw} may not give the value of a cell of this symbol. */
    boolean fixes(Symbol symbol) {
        return (symbols & 1L << (symbol.hashCode() % Long.SIZE)) != 0;
    }

    long draw(Symbol symbol, long argumentHash, long lastArgument) {
        return sampler == null ? 0 : sampler.narrow(seed(symbol), symbol, argumentHash, lastArgument);
    }

    private long seed(Symbol symbol) {
        return symbol.role() == Role.INPUT ? seed : choiceSeed;
    }
}
