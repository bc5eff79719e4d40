package assay.semantics.machine;

import assay.semantics.model.Unsupported;
import java.math.BigInteger;
import java.util.List;

/** One instruction as written. Brackets are kept whole, so {@code [sp, #8]!} is one operand. */
record Statement(int line, String mnemonic, List<String> operands) {
    /** Stands where code stops: at the end of a function, or of the file. */
    static final String END = ".end";

    String operand(int index) {
        if (index >= operands.size()) {
            throw noModel();
        }
        return operands.get(index);
    }

    int size() {
        return operands.size();
    }

    /** An alias, spelled out. */
    Statement as(String other, String... with) {
        return new Statement(line, other, List.of(with));
    }

    /** A decimal or hexadecimal number, with or without {@code #}. */
    long number(String text) {
        String digits = text.replaceFirst("^#", "");
        if (!digits.matches("-?(0x\\p{XDigit}{1,16}|0|[1-9]\\d{0,19})")) {
            throw noModel();
        }
        return new BigInteger(digits.replace("0x", ""), digits.contains("x") ? 16 : 10).longValue();
    }

    Unsupported noModel() {
        return new Unsupported(
                "the instruction `" + (mnemonic + " " + String.join(", ", operands)).strip() + "` on line " + line);
    }
}
