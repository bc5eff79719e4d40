package assay.semantics.machine;

import java.util.ArrayList;
import java.util.List;

/** The AArch64 aliases that are other instructions with an operand left out. */
final class ArmAliases {
    private ArmAliases() {}

    static Statement spellOut(Statement s) {
        String zero = s.operand(0).startsWith("w") ? "wzr" : "xzr";
        return switch (s.mnemonic()) {
            case "cmp" -> with(s, "subs", 0, zero);
            case "cmn" -> with(s, "adds", 0, zero);
            case "tst" -> with(s, "ands", 0, zero);
            case "neg" -> with(s, "sub", 1, zero);
            case "negs" -> with(s, "subs", 1, zero);
            case "ngc" -> with(s, "sbc", 1, zero);
            case "ngcs" -> with(s, "sbcs", 1, zero);
            case "mvn" -> with(s, "orn", 1, zero);
            case "bfc" -> with(s, "bfi", 1, zero);
            case "mul" -> with(s, "madd", s.size(), zero);
            case "mneg" -> with(s, "msub", s.size(), zero);
            case "smull", "umull" -> with(s, s.mnemonic().charAt(0) + "maddl", s.size(), zero);
            case "smnegl", "umnegl" -> with(s, s.mnemonic().charAt(0) + "msubl", s.size(), zero);
            case "cset", "csetm" ->
                s.as(
                        s.mnemonic().equals("cset") ? "csinc" : "csinv",
                        s.operand(0),
                        zero,
                        zero,
                        ArmFlags.inverse(s, s.operand(1)));
            case "cinc", "cinv", "cneg" ->
                s.as(
                        "cs" + s.mnemonic().substring(1),
                        s.operand(0),
                        s.operand(1),
                        s.operand(1),
                        ArmFlags.inverse(s, s.operand(2)));
            default -> s;
        };
    }

    private static Statement with(Statement s, String mnemonic, int at, String operand) {
        List<String> operands = new ArrayList<>(s.operands());
        operands.add(at, operand);
        return new Statement(s.line(), mnemonic, operands);
    }
}
