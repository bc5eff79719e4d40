package assay.semantics.sat;

import assay.semantics.term.Op;
import java.math.BigInteger;
import java.util.Arrays;

/** Arithmetic on rows of wires, lowest bit first. Division by zero and oversized shifts are as in {@link Op}. */
record Words(Circuit circuit) {
    static int[] filled(int width, int wire) {
        int[] word = new int[width];
        Arrays.fill(word, wire);
        return word;
    }

    static int[] not(int[] word) {
        int[] result = new int[word.length];
        for (int i = 0; i < word.length; i++) {
            result[i] = word[i] ^ 1;
        }
        return result;
    }

    int[] bitwise(boolean xor, int[] a, int[] b) {
        int[] result = new int[a.length];
        for (int i = 0; i < a.length; i++) {
            result[i] = xor ? circuit.xor(a[i], b[i]) : circuit.and(a[i], b[i]);
        }
        return result;
    }

    int[] ite(int condition, int[] yes, int[] no) {
        int[] result = new int[yes.length];
        for (int i = 0; i < yes.length; i++) {
            result[i] = circuit.ite(condition, yes[i], no[i]);
        }
        return result;
    }

    int equal(int[] a, int[] b) {
        int same = Circuit.TRUE;
        for (int i = a.length - 1; i >= 0; i--) {
            same = circuit.and(same, circuit.xor(a[i], b[i]) ^ 1);
        }
        return same;
    }

    int less(int[] a, int[] b, boolean signed) {
        int less = Circuit.FALSE;
        for (int i = 0; i < a.length; i++) {
            less = circuit.ite(circuit.xor(a[i], b[i]), signed && i == a.length - 1 ? a[i] : b[i], less);
        }
        return less;
    }

    /** The sum, or the difference if that wire is true. */
    int[] add(int[] a, int[] b, int subtracts) {
        int[] sum = new int[a.length];
        int carry = subtracts;
        for (int i = 0; i < a.length; i++) {
            int differs = circuit.xor(a[i], circuit.xor(b[i], subtracts));
            sum[i] = circuit.xor(differs, carry);
            carry = circuit.ite(differs, carry, a[i]);
        }
        return sum;
    }

    /** {@code total + factor * word}. A run of ones in the factor costs two adders. */
    int[] addScaled(int[] total, BigInteger factor, int[] word) {
        int[] sum = total;
        BigInteger rest = factor;
        for (int bit = rest.getLowestSetBit(); bit >= 0 && bit < word.length; bit = rest.getLowestSetBit()) {
            boolean run = rest.testBit(bit + 1);
            sum = add(sum, moved(word, bit, Circuit.FALSE), run ? Circuit.TRUE : Circuit.FALSE);
            rest = run ? rest.add(BigInteger.ONE.shiftLeft(bit)) : rest.clearBit(bit);
        }
        return sum;
    }

    int[] multiply(int[] a, int[] b) {
        int[] product = filled(a.length, Circuit.FALSE);
        for (int i = 0; i < a.length; i++) {
            product = add(product, bitwise(false, moved(a, i, Circuit.FALSE), filled(a.length, b[i])), Circuit.FALSE);
        }
        return product;
    }

    int[] divide(Op op, int[] a, int[] b) {
        if (op == Op.SDIV || op == Op.SREM) {
            int below = a[a.length - 1];
            int other = b[b.length - 1];
            int[] magnitude = divide(op == Op.SDIV ? Op.UDIV : Op.UREM, negatedIf(below, a), negatedIf(other, b));
            return negatedIf(op == Op.SDIV ? circuit.xor(below, other) : below, magnitude);
        }
        int[] quotient = new int[a.length];
        int[] rest = filled(a.length, Circuit.FALSE);
        for (int i = a.length - 1; i >= 0; i--) {
            rest = moved(rest, 1, a[i]);
            quotient[i] = less(rest, b, false) ^ 1;
            // No more bits of the rest can be set than have been brought down.
            int used = a.length - i;
            int[] low = Arrays.copyOf(rest, used);
            rest = Arrays.copyOf(ite(quotient[i], add(low, b, Circuit.TRUE), low), a.length);
        }
        return op == Op.UDIV ? quotient : rest;
    }

    int[] shift(Op op, int[] word, int[] amount) {
        int fill = op == Op.ASHR ? word[word.length - 1] : Circuit.FALSE;
        int[] result = word;
        int beyond = Circuit.FALSE;
        for (int i = 0; i < amount.length; i++) {
            if (i < stages(word.length)) {
                result = ite(amount[i], moved(result, op == Op.SHL ? 1 << i : -(1 << i), fill), result);
            } else {
                beyond = circuit.or(beyond, amount[i]);
            }
        }
        return ite(beyond, filled(word.length, fill), result);
    }

    /** How many bits of an amount can leave anything of a word this wide. */
    static int stages(int width) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(width - 1);
    }

    private int[] negatedIf(int wire, int[] word) {
        return add(filled(word.length, Circuit.FALSE), word, wire);
    }

    /** Up by a positive distance, down by a negative one. */
    private static int[] moved(int[] word, int distance, int fill) {
        int[] result = filled(word.length, fill);
        System.arraycopy(word, Math.max(0, -distance), result, Math.max(0, distance), word.length - Math.abs(distance));
        return result;
    }
}
