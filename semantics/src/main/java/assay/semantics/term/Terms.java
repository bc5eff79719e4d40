package assay.semantics.term;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Owns a graph of terms. Not for several threads at once. */
public final class Terms {
    /** About 300 MB. */
    private static final int MOST_TERMS = 2_000_000;

    private static final int STEPS_PER_CHECK = 8192;

    private static final Term[] NONE = {};

    private final int most;
    private Budget budget;
    private @Nullable Term[] table = new Term[512];
    private int count;
    private int steps;
    private int symbols;
    private @Nullable Point pin;
    private final Set<Term> pinned = new LinkedHashSet<>();
    private final Term no;
    private final Term yes;
    int visits;

    public Terms(Budget budget) {
        this(budget, MOST_TERMS);
    }

    public Terms(Budget budget, int most) {
        this.budget = budget;
        this.most = most;
        no = narrow(1, 0);
        yes = narrow(1, 1);
    }

    public Budget budget() {
        return budget;
    }

    /** Sets another time limit. */
    public void extend(Budget more) {
        budget = more;
    }

    public Term bool(boolean value) {
        return value ? yes : no;
    }

    public Term constant(int width, long value) {
        if (width == 1) {
            return bool((value & 1) != 0);
        }
        return width <= Long.SIZE
                ? narrow(width, value & Arithmetic.mask(width))
                : constant(width, BigInteger.valueOf(value));
    }

    /** The low bits of a number of either sign. */
    public Term constant(int width, BigInteger value) {
        return width <= Long.SIZE
                ? constant(width, value.longValue())
                : intern(Op.CONSTANT, width, NONE, 0, WideArithmetic.wrap(value, width));
    }

    /** Most terms of an interpreter's run are these, so they do without a BigInteger. */
    private Term narrow(int width, long value) {
        int hash = (int) Sampler.mix(value + width);
        for (Term term = table[hash & (table.length - 1)]; term != null; term = term.next) {
            if (term.ones == value && term.width == width && term.op == Op.CONSTANT) {
                return term;
            }
        }
        Term term = new Term(this, count, Op.CONSTANT, width, NONE, 0, null);
        term.ones = value;
        term.zeros = ~value & Arithmetic.mask(width);
        return add(term, hash);
    }

    /** An uninterpreted function: an input, like a variable, but with a value for each list of arguments. */
    public Symbol function(String name, int width, Shape shape) {
        return new Symbol(symbols++, name, width, Role.INPUT, shape, List.of());
    }

    public Term input(String name, int width, Shape shape) {
        return apply(function(name, width, shape));
    }

    /** A new input that stays open even where the others are pinned. */
    public Term standIn(String name, int width) {
        return intern(Op.APPLY, width, NONE, 0, function(name, width, Shape.NUMBER));
    }

    public Term variable(String name, int width, Role role, Shape shape, List<Term> hints) {
        return apply(new Symbol(symbols++, name, width, role, shape, hints));
    }

    /** A new variable like the given one, in the given role. */
    public Term copy(Term variable, Role role) {
        Symbol symbol = variable.symbol();
        return variable(symbol.name(), symbol.width(), role, symbol.shape(), symbol.hints());
    }

    public Term apply(Symbol symbol, Term... args) {
        Term term = intern(Op.APPLY, symbol.width(), args, 0, symbol);
        if (pin == null || symbol.role() != Role.INPUT) {
            return term;
        }
        List<BigInteger> arguments = new ArrayList<>();
        for (Term arg : args) {
            if (!arg.isConstant()) {
                return term;
            }
            arguments.add(arg.value());
        }
        pinned.add(term);
        return constant(symbol.width(), pin.value(new Point.Cell(symbol, arguments)));
    }

    /** From now on each input is its value at this point, so that a run follows one path and leaves only choices. */
    public void pin(Point point) {
        pin = point;
    }

    public @Nullable Point pin() {
        return pin;
    }

    /** The applications that were replaced by their values. */
    public List<Term> pinned() {
        return List.copyOf(pinned);
    }

    public Term all(List<Term> conditions) {
        return conditions.isEmpty() ? yes : BitwiseRules.and(conditions);
    }

    public Term any(List<Term> conditions) {
        List<Term> negated = new ArrayList<>(conditions.size());
        for (Term condition : conditions) {
            negated.add(condition.not());
        }
        return all(negated).not();
    }

    /** Any operator but CONSTANT and APPLY, simplified. */
    public Term build(Op op, int width, Term[] args, int low) {
        return switch (op) {
            case CONSTANT, APPLY -> throw new IllegalArgumentException(op + " needs more than operands");
            case NOT -> args[0].not();
            case AND -> BitwiseRules.and(Arrays.asList(args));
            case XOR -> BitwiseRules.xor(Arrays.asList(args));
            case ADD -> Sum.of(Arrays.asList(args));
            case MUL -> ProductRules.multiply(Arrays.asList(args));
            case UDIV, UREM, SDIV, SREM -> DivisionRules.divide(op, args[0], args[1]);
            case SHL, LSHR, ASHR -> ShiftRules.shift(op, args[0], args[1]);
            case EQ -> args[0].eq(args[1]);
            case ULT, SLT -> args[0].less(args[1], op == Op.SLT);
            case UMUL_OVERFLOWS, SMUL_OVERFLOWS -> args[0].mulOverflows(args[1], op == Op.SMUL_OVERFLOWS);
            case ITE -> args[0].ite(args[1], args[2]);
            case CONCAT -> args[0].concat(args[1]);
            case EXTRACT -> args[0].extract(low, width);
            case SEXT -> args[0].resize(width, true);
            case FLOAT -> FloatOp.Code.of(low).apply(width, args);
            case REVERSE -> args[0].op == Op.REVERSE ? args[0].args[0] : node(op, width, args);
            case POPCOUNT, LEADING_ZEROS, TRAILING_ZEROS -> node(op, width, args);
        };
    }

    Term node(Op op, int width, Term... args) {
        return node(op, width, args, 0);
    }

    /** A node as given, unless its value is known. */
    Term node(Op op, int width, Term[] args, int low) {
        boolean constant = true;
        for (Term arg : args) {
            constant &= arg.isConstant();
        }
        if (constant && Arithmetic.suffices(op, width, args)) {
            int last = args[args.length - 1].width;
            long value = args[0].ones;
            for (int i = Math.min(1, args.length - 1); i < args.length; i++) {
                value = Arithmetic.apply(op, last, low, value, args[i].ones);
            }
            return constant(width, value);
        } else if (constant) {
            BigInteger[] values = new BigInteger[args.length];
            for (int i = 0; i < args.length; i++) {
                values[i] = args[i].value();
            }
            return constant(width, WideArithmetic.apply(op, width, args[args.length - 1].width, low, values));
        }
        Term term = intern(op, width, args, low, null);
        boolean known = width <= Long.SIZE && (term.zeros | term.ones) == Arithmetic.mask(width);
        return known ? constant(width, term.ones) : term;
    }

    /** A node exactly as given. Tests compare the simplifier's work with these. */
    Term intern(Op op, int width, Term[] args, int low, @Nullable Object payload) {
        int hash = (op.ordinal() * 31 + width) * 31 + low + Objects.hashCode(payload) * 961;
        for (Term arg : args) {
            hash = hash * 1_000_003 + arg.id;
        }
        hash *= 0x9e3779b1;
        hash ^= hash >>> 15;
        for (Term term = table[hash & (table.length - 1)]; term != null; term = term.next) {
            if (term.hash == hash
                    && term.op == op
                    && term.width == width
                    && term.low == low
                    && isSame(term.args, args)
                    && Objects.equals(term.payload, payload)) {
                work();
                return term;
            }
        }
        Term term = new Term(this, count, op, width, args, low, payload);
        KnownBits.compute(term);
        return add(term, hash);
    }

    /** Rules can run for long without making a new term, so the time is also checked by their steps. */
    void work() {
        if (++steps % STEPS_PER_CHECK == 0) {
            budget.check();
        }
    }

    private static boolean isSame(Term[] one, Term[] other) {
        boolean same = one.length == other.length;
        for (int i = 0; same && i < one.length; i++) {
            same = one[i].id == other[i].id;
        }
        return same;
    }

    private Term add(Term term, int hash) {
        term.hash = hash;
        link(term);
        if (++count % 512 == 0) {
            grow();
        }
        return term;
    }

    private void link(Term term) {
        int bucket = term.hash & (table.length - 1);
        term.next = table[bucket];
        table[bucket] = term;
    }

    private void grow() {
        budget.check();
        if (count > most) {
            throw new Budget.Exhausted("the formula grew too large");
        }
        if (count < table.length) {
            return;
        }
        @Nullable Term[] old = table;
        table = new Term[Integer.highestOneBit(count) * 4];
        for (Term first : old) {
            Term term = first;
            while (term != null) {
                Term following = term.next;
                link(term);
                term = following;
            }
        }
    }
}
