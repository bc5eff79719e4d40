package assay.semantics.term;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Evaluates a graph at many points in one pass. */
public final class Evaluator {
    private final List<Term> order;
    private final Map<Term, Integer> slots;
    private final int[][] operands;

    public Evaluator(List<Term> roots) {
        order = Graph.order(roots);
        slots = HashMap.newHashMap(order.size());
        operands = new int[order.size()][];
        for (int slot = 0; slot < order.size(); slot++) {
            Term term = order.get(slot);
            slots.put(term, slot);
            operands[slot] = new int[term.args.length];
            for (int i = 0; i < term.args.length; i++) {
                operands[slot][i] = slot(term.args[i]);
            }
        }
    }

    /** Roughly how many simple operations a term takes at each point. */
    public static long cost(Term term) {
        boolean wide = term.width > Long.SIZE || (term.args.length > 0 && term.args[0].width > Long.SIZE);
        return term.op == Op.FLOAT ? 100 : wide ? 30 : Math.max(1, term.args.length - 1);
    }

    /** The terms that get a value, operands first. */
    public List<Term> graph() {
        return order;
    }

    /** One term's value at each point. */
    public static final class Column {
        private final long[] narrow;
        private final BigInteger @Nullable [] wide;

        public Column(int width, int size) {
            narrow = new long[size];
            wide = width > Long.SIZE ? new BigInteger[size] : null;
        }

        public BigInteger get(int point) {
            return wide == null ? KnownBits.unsigned(narrow[point]) : wide[point];
        }

        /** Equal for columns that hold the same numbers. */
        public long signature() {
            return Arrays.stream(narrow).reduce(0, (hash, value) -> Sampler.mix(hash + value));
        }

        private boolean isLike(Column other) {
            return Arrays.equals(narrow, other.narrow) && Arrays.equals(wide, other.wide);
        }

        public boolean isTrue(int point) {
            return narrow[point] != 0;
        }

        public void set(int point, BigInteger value) {
            narrow[point] = value.longValue();
            if (wide != null) {
                wide[point] = value;
            }
        }

        /** For a term of up to 64 bits. */
        public void set(int point, long value) {
            narrow[point] = value;
        }
    }

    /** The values of one run. */
    public final class Table {
        private final Column[] columns = new Column[order.size()];

        public Column column(Term term) {
            return columns[slot(term)];
        }

        public BigInteger value(Term term, int point) {
            return column(term).get(point);
        }

        /** The cell that an application reads. */
        public Point.Cell cell(Term application, int point) {
            List<BigInteger> arguments = new ArrayList<>(application.args.length);
            for (Term arg : application.args) {
                arguments.add(value(arg, point));
            }
            return new Point.Cell(application.symbol(), arguments);
        }
    }

    public Table run(List<Point> points) {
        return run(points, Map.of(), null);
    }

    /**
     * Evaluates with some variables given outright.
     *
     * @param earlier a run at the same points, whose values are kept where nothing below has changed
     */
    public Table run(List<Point> points, Map<Term, Column> given, @Nullable Table earlier) {
        Table table = new Table();
        for (int slot = 0; slot < order.size(); slot++) {
            Term term = order.get(slot);
            Column column = term.op == Op.APPLY ? given.get(term) : null;
            if (column == null && earlier != null && isUnchanged(slot, table, earlier)) {
                column = earlier.columns[slot];
            } else if (column == null) {
                column = new Column(term.width, points.size());
                fill(column, slot, table, points);
                column = earlier != null && column.isLike(earlier.columns[slot]) ? earlier.columns[slot] : column;
            }
            table.columns[slot] = column;
            if (slot % 1024 == 1023) {
                term.terms.budget().check();
            }
        }
        return table;
    }

    private boolean isUnchanged(int slot, Table table, Table earlier) {
        for (int operand : operands[slot]) {
            if (!table.columns[operand].equals(earlier.columns[operand])) {
                return false;
            }
        }
        return true;
    }

    private int slot(Term term) {
        return Objects.requireNonNull(slots.get(term));
    }

    private void fill(Column result, int slot, Table table, List<Point> points) {
        Term term = order.get(slot);
        Column[] args = new Column[term.args.length];
        boolean wide = result.wide != null;
        for (int i = 0; i < args.length; i++) {
            args[i] = table.columns[operands[slot][i]];
            wide |= args[i].wide != null;
        }
        if (term.op == Op.CONSTANT) {
            Arrays.fill(result.narrow, wide ? term.value().longValue() : term.ones);
            if (result.wide != null) {
                Arrays.fill(result.wide, term.value());
            }
        } else if (term.op == Op.APPLY) {
            for (int p = 0; p < points.size(); p++) {
                if (wide || points.get(p).fixes(term.symbol())) {
                    result.set(p, points.get(p).value(table.cell(term, p)));
                } else {
                    result.narrow[p] = draw(points.get(p), term.symbol(), args, p);
                }
            }
        } else if (wide || term.op == Op.FLOAT) {
            fillWide(result, term, args);
        } else {
            fillNarrow(result.narrow, term, args);
        }
    }

    private static long draw(Point point, Symbol symbol, Column[] args, int p) {
        long hash = 0;
        long last = 0;
        for (Column arg : args) {
            last = arg.narrow[p];
            hash = Sampler.mix(hash + last);
        }
        return point.draw(symbol, hash, last);
    }

    private static void fillWide(Column result, Term term, Column[] args) {
        BigInteger[] values = new BigInteger[args.length];
        for (int p = 0; p < result.narrow.length; p++) {
            for (int i = 0; i < args.length; i++) {
                values[i] = args[i].get(p);
            }
            result.set(
                    p, WideArithmetic.apply(term.op, term.width, term.args[args.length - 1].width, term.low, values));
        }
        term.terms.budget().check();
    }

    private static void fillNarrow(long[] result, Term term, Column[] args) {
        long[] left = args[0].narrow;
        if (term.op == Op.ITE) {
            for (int p = 0; p < result.length; p++) {
                result[p] = left[p] != 0 ? args[1].narrow[p] : args[2].narrow[p];
            }
            return;
        }
        long mask = Arithmetic.mask(term.width);
        for (int i = Math.min(1, args.length - 1); i < args.length; i++) {
            long[] right = args[i].narrow;
            // Most of any graph is logic, and without the switch these loops become vector code.
            switch (term.op) {
                case AND -> and(result, left, right);
                case NOT -> flip(result, left, mask);
                default -> apply(result, term, left, right);
            }
            left = result;
        }
    }

    private static void and(long[] result, long[] left, long[] right) {
        for (int p = 0; p < result.length; p++) {
            result[p] = left[p] & right[p];
        }
    }

    private static void flip(long[] result, long[] values, long mask) {
        for (int p = 0; p < result.length; p++) {
            result[p] = values[p] ^ mask;
        }
    }

    private static void apply(long[] result, Term term, long[] left, long[] right) {
        Op op = term.op;
        int width = term.args[term.args.length - 1].width;
        long mask = Arithmetic.mask(term.width);
        for (int p = 0; p < result.length; p++) {
            result[p] = Arithmetic.apply(op, width, term.low, left[p], right[p]) & mask;
        }
    }
}
