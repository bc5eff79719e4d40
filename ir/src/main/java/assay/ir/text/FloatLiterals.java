package assay.ir.text;

import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** The spellings of floating-point constants. LLVM writes a float as the double of the same value. */
final class FloatLiterals {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();
    private static final long DOUBLE_FRACTION = (1L << 52) - 1;
    private static final int SHOWN_DIGITS = 7;

    private FloatLiterals() {}

    /** The bits of a literal, or null if it is not exactly a value of the type. */
    static @Nullable BigInteger parse(String text, Type.Floating type) {
        if (!text.startsWith("0x")) {
            return narrow(Double.doubleToRawLongBits(Double.parseDouble(text)), type);
        }
        boolean marked = text.length() > 2 && !HexFormat.isHexDigit(text.charAt(2));
        String digits = text.substring(marked ? 3 : 2);
        if (digits.isEmpty() || !digits.chars().allMatch(HexFormat::isHexDigit)) {
            return null;
        }
        if (!marked) {
            return hex(digits).bitLength() > Long.SIZE
                    ? null
                    : narrow(hex(digits).longValue(), type);
        }
        if (text.charAt(2) != marker(type) || digits.length() > type.bits() / 4) {
            return null;
        }
        int split = Math.min(digits.length(), 4);
        return switch (type) {
            case HALF, BFLOAT, FLOAT, DOUBLE -> hex(digits);
            case X86_FP80 ->
                hex(digits.substring(0, split)).shiftLeft(Long.SIZE).or(hex(digits.substring(split)));
            case FP128, PPC_FP128 -> {
                int low = digits.length() < 16 ? 0 : 16;
                yield hex(digits.substring(low)).shiftLeft(Long.SIZE).or(hex(digits.substring(0, low)));
            }
        };
    }

    static String print(Value.Floating value) {
        long low = value.bits().longValue();
        long high = value.bits().shiftRight(Long.SIZE).longValue();
        String prefix = "0x" + marker(value.type());
        return switch (value.type()) {
            case HALF, BFLOAT -> prefix + HEX.toHexDigits((short) low);
            case FLOAT -> printDouble(widen((int) low));
            case DOUBLE -> printDouble(low);
            case X86_FP80 -> prefix + HEX.toHexDigits((short) high) + HEX.toHexDigits(low);
            case FP128, PPC_FP128 -> prefix + HEX.toHexDigits(low) + HEX.toHexDigits(high);
        };
    }

    private static char marker(Type.Floating type) {
        return switch (type) {
            case HALF -> 'H';
            case BFLOAT -> 'R';
            case FLOAT, DOUBLE -> ' ';
            case X86_FP80 -> 'K';
            case FP128 -> 'L';
            case PPC_FP128 -> 'M';
        };
    }

    private static BigInteger hex(String digits) {
        return new BigInteger("0" + digits, 16);
    }

    private static @Nullable BigInteger narrow(long bits, Type.Floating type) {
        if (type == Type.Floating.DOUBLE) {
            return new BigInteger(Long.toUnsignedString(bits));
        }
        int single = toFloat(bits);
        if (type.bits() > Integer.SIZE || widen(single) != bits) {
            return null;
        }
        if (type == Type.Floating.FLOAT) {
            return BigInteger.valueOf(Integer.toUnsignedLong(single));
        }
        if (type == Type.Floating.BFLOAT) {
            return (single & 0xFFFF) == 0 ? BigInteger.valueOf(single >>> 16) : null;
        }
        float number = Float.intBitsToFloat(single);
        if (Float.isNaN(number)) {
            return (single & 0x1FFF) == 0
                    ? BigInteger.valueOf((single >>> 16 & 0xFC00) | (single >>> 13 & 0x3FF))
                    : null;
        }
        short half = Float.floatToFloat16(number);
        return Float.float16ToFloat(half) == number ? BigInteger.valueOf(half & 0xFFFF) : null;
    }

    /** The hardware's conversions would quieten a signalling NaN, so NaNs are moved by hand. */
    private static int toFloat(long bits) {
        double number = Double.longBitsToDouble(bits);
        return Double.isNaN(number)
                ? (int) ((bits >>> 63) << 31 | 0x7F800000 | (bits & DOUBLE_FRACTION) >>> 29)
                : Float.floatToRawIntBits((float) number);
    }

    private static long widen(int bits) {
        float number = Float.intBitsToFloat(bits);
        return Float.isNaN(number)
                ? (long) (bits >>> 31) << 63 | 0x7FFL << 52 | (bits & 0x7FFFFFL) << 29
                : Double.doubleToRawLongBits(number);
    }

    private static String printDouble(long bits) {
        double number = Math.abs(Double.longBitsToDouble(bits));
        if (Double.isFinite(number)) {
            BigDecimal decimal = BigDecimal.valueOf(number).stripTrailingZeros();
            if (decimal.precision() <= SHOWN_DIGITS) {
                String digits = decimal.unscaledValue() + "0".repeat(SHOWN_DIGITS - decimal.precision());
                int exponent = decimal.precision() - decimal.scale() - 1;
                return (bits < 0 ? "-" : "") + digits.charAt(0) + "." + digits.substring(1)
                        + (exponent < 0 ? "e-" : "e+") + (Math.abs(exponent) < 10 ? "0" : "") + Math.abs(exponent);
            }
        }
        return "0x" + HEX.toHexDigits(bits);
    }
}
