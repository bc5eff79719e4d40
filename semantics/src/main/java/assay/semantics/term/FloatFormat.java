package assay.semantics.term;

/** The IEEE binary formats. The precision counts the hidden bit. */
public enum FloatFormat {
    HALF(5, 11),
    BFLOAT(8, 8),
    FLOAT(8, 24),
    DOUBLE(11, 53),
    QUAD(15, 113);

    public final int exponentBits;
    public final int precision;

    FloatFormat(int exponentBits, int precision) {
        this.exponentBits = exponentBits;
        this.precision = precision;
    }

    public int width() {
        return exponentBits + precision;
    }

    public int bias() {
        return (1 << (exponentBits - 1)) - 1;
    }

    public Term exponent(Term bits) {
        return bits.extract(precision - 1, exponentBits);
    }

    public Term fraction(Term bits) {
        return bits.extract(0, precision - 1);
    }

    /** All but the sign. Magnitudes are ordered as unsigned numbers. */
    public Term magnitude(Term bits) {
        return bits.extract(0, width() - 1);
    }

    /** The magnitude with this biased exponent and no fraction. */
    public Term power(Terms terms, long exponent) {
        return terms.constant(exponentBits, exponent).concat(terms.constant(precision - 1, 0));
    }

    public Term infinity(Terms terms) {
        return power(terms, -1);
    }

    public Term isNaN(Term bits) {
        return exponent(bits).eq(-1).and(fraction(bits).eq(0).not());
    }

    public Term isInfinite(Term bits) {
        return exponent(bits).eq(-1).and(fraction(bits).eq(0));
    }

    public Term isZero(Term bits) {
        return exponent(bits).eq(0).and(fraction(bits).eq(0));
    }

    public Term isSubnormal(Term bits) {
        return exponent(bits).eq(0).and(fraction(bits).eq(0).not());
    }

    public Term isSignalling(Term bits) {
        return isNaN(bits).and(bits.extract(precision - 2, 1).not());
    }
}
