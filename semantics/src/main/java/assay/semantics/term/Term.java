package assay.semantics.term;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A node of the graph. Two terms of one {@link Terms} with the same structure are the same object. */
public final class Term implements Comparable<Term> {
    final Terms terms;
    final int id;
    final Op op;
    final int width;
    final Term[] args;
    /** The lowest bit that an EXTRACT takes, or the code of a FLOAT. */
    final int low;
    /** The symbol of an APPLY, or the value of a CONSTANT. One of up to 64 bits has it in {@link #ones}, and here once asked. */
    @Nullable
    Object payload;

    final int roles;
    /** The bits known to be 0 and 1. Nothing is known of a term wider than 64 bits. */
    long zeros;

    long ones;
    /** Links the terms of one bucket of the table. */
    @Nullable
    Term next;

    int hash;
    /** The complement, once it has been built: no other term is asked for as often. */
    @Nullable
    Term negation;

    /** Scratch space for {@link Graph}. */
    int visit;

    Term(Terms terms, int id, Op op, int width, Term[] args, int low, @Nullable Object payload) {
        this.terms = terms;
        this.id = id;
        this.op = op;
        this.width = width;
        this.args = args;
        this.low = low;
        this.payload = payload;
        int below = payload instanceof Symbol symbol ? symbol.role().bit() : 0;
        for (Term arg : args) {
            below |= arg.roles;
        }
        this.roles = below;
    }

    public Terms terms() {
        return terms;
    }

    public Op op() {
        return op;
    }

    public int width() {
        return width;
    }

    public int arity() {
        return args.length;
    }

    public Term arg(int index) {
        return args[index];
    }

    public List<Term> args() {
        return List.of(args);
    }

    public int low() {
        return low;
    }

    /** The unsigned value of a constant. */
    public BigInteger value() {
        if (payload == null && op == Op.CONSTANT) {
            payload = KnownBits.unsigned(ones);
        }
        return (BigInteger) Objects.requireNonNull(payload);
    }

    public Symbol symbol() {
        return (Symbol) Objects.requireNonNull(payload);
    }

    public boolean isConstant() {
        return op == Op.CONSTANT;
    }

    public boolean isVariable() {
        return op == Op.APPLY && args.length == 0;
    }

    /** Whether this is the constant 0, or false. */
    public boolean isZero() {
        return op == Op.CONSTANT && (width <= Long.SIZE ? ones == 0 : value().signum() == 0);
    }

    /** Whether this is the constant -1, or true. */
    public boolean isOnes() {
        return op == Op.CONSTANT && (width <= Long.SIZE ? zeros == 0 : value().bitCount() == width);
    }

    /** No unsigned value of this term is larger. */
    public BigInteger upperBound() {
        return KnownBits.upperBound(this);
    }

    /** Whether a variable of this role occurs here. */
    public boolean has(Role role) {
        return (roles & role.bit()) != 0;
    }

    /** Whether the source has a say in this term's value. */
    public boolean hasSourceChoice() {
        return has(Role.SOURCE_CHOICE) || has(Role.SOURCE_UNDEF);
    }

    /** A constant of this term's width. */
    public Term constant(long value) {
        return terms.constant(width, value);
    }

    public Term constant(BigInteger value) {
        return terms.constant(width, value);
    }

    public Term signedMin() {
        return width <= Long.SIZE ? constant(1L << (width - 1)) : constant(BigInteger.ONE.shiftLeft(width - 1));
    }

    public Term signedMax() {
        return signedMin().not();
    }

    public Term not() {
        return BitwiseRules.not(this);
    }

    public Term and(Term other) {
        return BitwiseRules.and(this, other);
    }

    public Term or(Term other) {
        return isZero() ? other : other.isZero() ? this : not().and(other.not()).not();
    }

    public Term implies(Term other) {
        return and(other.not()).not();
    }

    public Term xor(Term other) {
        return isConstant() && other.isConstant()
                ? terms.node(Op.XOR, width, this, other)
                : BitwiseRules.xor(List.of(this, other));
    }

    public Term add(Term other) {
        return isConstant() && other.isConstant()
                ? terms.node(Op.ADD, width, this, other)
                : Sum.of(List.of(this, other));
    }

    public Term add(long value) {
        return value == 0 ? this : add(constant(value));
    }

    public Term sub(Term other) {
        return other.isConstant()
                ? add(other.not().add(1))
                : Sum.difference(this, other).term();
    }

    public Term negate() {
        return constant(0).sub(this);
    }

    public Term mul(Term other) {
        return isConstant() && other.isConstant()
                ? terms.node(Op.MUL, width, this, other)
                : ProductRules.multiply(List.of(this, other));
    }

    /** A division, a remainder or a shift. */
    public Term apply(Op operator, Term other) {
        return terms.build(operator, width, new Term[] {this, other}, 0);
    }

    /** A count of bits, or their reversal. */
    public Term apply(Op operator) {
        return terms.build(operator, width, new Term[] {this}, 0);
    }

    public Term mulOverflows(Term other, boolean signed) {
        return ProductRules.overflows(this, other, signed);
    }

    public Term eq(Term other) {
        return EqualityRules.equal(this, other);
    }

    public Term eq(long value) {
        return eq(constant(value));
    }

    public Term ne(Term other) {
        return eq(other).not();
    }

    public Term less(Term other, boolean signed) {
        return OrderRules.less(this, other, signed);
    }

    public Term ult(Term other) {
        return less(other, false);
    }

    public Term ule(Term other) {
        return other.ult(this).not();
    }

    public Term isNegative() {
        return extract(width - 1, 1);
    }

    /** If this boolean then {@code yes}, else {@code no}. */
    public Term ite(Term yes, Term no) {
        return ChoiceRules.ite(this, yes, no);
    }

    /** This term above {@code lower}. */
    public Term concat(Term lower) {
        return SliceRules.concat(this, lower);
    }

    /** The {@code bits} bits from bit {@code from} up. */
    public Term extract(int from, int bits) {
        return SliceRules.extract(this, from, bits);
    }

    /** Extends or truncates to this many bits. */
    public Term resize(int bits, boolean signed) {
        if (bits <= width) {
            return extract(0, bits);
        }
        return signed
                ? SliceRules.signExtend(this, bits)
                : terms.constant(bits - width, 0).concat(this);
    }

    /** The same operator on other operands, simplified. */
    public Term with(Term[] operands) {
        return op == Op.APPLY ? terms.apply(symbol(), operands) : terms.build(op, width, operands, low);
    }

    @Override
    public int compareTo(Term other) {
        return Integer.compare(id, other.id);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return id;
    }

    @Override
    public String toString() {
        return show(6);
    }

    private String show(int depth) {
        if (op == Op.CONSTANT) {
            return value() + ":" + width;
        }
        String head = op == Op.APPLY ? symbol().name() + "#" + symbol().hashCode() : op.name();
        if (args.length == 0 || depth == 0) {
            return args.length == 0 ? head : "t" + id;
        }
        StringJoiner text = new StringJoiner(" ", "(" + head + (op == Op.EXTRACT ? low + "+" + width : "") + " ", ")");
        for (Term arg : args) {
            text.add(arg.show(depth - 1));
        }
        return text.toString();
    }

    /** The operands of an AND, else this term alone. */
    public List<Term> conjuncts() {
        return op == Op.AND ? args() : isOnes() ? List.of() : List.of(this);
    }
}
