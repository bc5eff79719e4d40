package assay.ir.text;

import assay.ir.analysis.TypeRules;
import assay.ir.llvm.DataLayout;
import assay.ir.llvm.Limits;
import assay.ir.llvm.Type;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The tokens of one text, the steps that every part of the grammar takes over them, and what they have defined. */
final class Input extends Lexer {
    private static final int QUOTED_LENGTH = 40;

    /** Whether {@code i8*} keeps its pointee. If not it is read as {@code ptr}, as LLVM does from release 17. */
    final boolean typedPointers;

    final Map<String, Type> types = new LinkedHashMap<>();

    /** Names given to types other than structs, which mean the type itself. */
    final Map<String, Type> typeAliases = new HashMap<>();

    final TypeRules rules = new TypeRules(types);
    final ForwardReferences references = new ForwardReferences();
    DataLayout layout = DataLayout.DEFAULT;

    private int depth;

    Input(byte[] source, String file, boolean typedPointers) {
        super(source, file);
        this.typedPointers = typedPointers;
        advance();
    }

    Type.Pointer pointerTo(Type pointee, int space) {
        if (typedPointers) {
            return new Type.Pointer(space, pointee);
        }
        return space == 0 ? Type.PTR : new Type.Pointer(space, null);
    }

    boolean at(String word) {
        return token == Token.WORD && text.equals(word);
    }

    boolean eat(char wanted) {
        return advanceIf(sign == wanted);
    }

    boolean eat(String word) {
        return advanceIf(at(word));
    }

    /** Takes a comma, unless it is the one that starts an instruction's metadata. */
    boolean eatOperandComma() {
        return advanceIf(sign == ',' && nextCharacter() != '!');
    }

    /** Steps through a list: takes its closing sign, or else the comma that is due before any item but the first. */
    boolean hasItem(char closing, List<?> itemsSoFar) {
        if (eat(closing)) {
            return false;
        }
        if (!itemsSoFar.isEmpty() && !eat(',')) {
            throw expected("',' or '" + closing + "'");
        }
        return true;
    }

    void expect(char wanted) {
        if (!eat(wanted)) {
            throw expected("'" + wanted + "'");
        }
    }

    void expect(String word) {
        if (!eat(word)) {
            throw expected("'" + word + "'");
        }
    }

    String take(Token kind, String description) {
        String taken = text;
        if (!advanceIf(token == kind)) {
            throw expected(description);
        }
        return taken;
    }

    String string() {
        return Escapes.decode(take(Token.STRING, "a string"));
    }

    /** Takes a token of digits, whose value may be at most {@code limit}. Both are unsigned. */
    long number(Token kind, long limit) {
        int offset = start;
        String digits = take(kind, "a number");
        try {
            long value = Long.parseUnsignedLong(digits);
            if (Long.compareUnsigned(value, limit) <= 0) {
                return value;
            }
        } catch (NumberFormatException e) {
            throw outOfRange(offset, limit);
        }
        throw outOfRange(offset, limit);
    }

    int smallNumber(Token kind) {
        return (int) number(kind, Integer.MAX_VALUE);
    }

    /** Takes one token, as written. */
    String spelling() {
        StringBuilder out = new StringBuilder();
        spell(out);
        advance();
        return out.toString();
    }

    /** Takes a pair of parentheses, and gives what is between them as written, on one line. */
    String parenthesised() {
        expect('(');
        StringBuilder out = new StringBuilder();
        int open = 1;
        while (sign != ')' || open > 1) {
            if (token == Token.END) {
                throw expected("')'");
            }
            open += sign == '(' ? 1 : sign == ')' ? -1 : 0;
            if (!out.isEmpty() && start > previousEnd) {
                out.append(' ');
            }
            spell(out);
            advance();
        }
        advance();
        return out.toString();
    }

    void enter() {
        checkNesting(1);
        depth++;
    }

    void leave() {
        depth--;
    }

    void checkNesting(int further) {
        if (depth + further > Limits.NESTING) {
            throw errorAt(start, "nested more than " + Limits.NESTING + " deep, which is the limit");
        }
    }

    ParseException expected(String what) {
        if (token == Token.END) {
            return errorAt(start, "expected " + what + ", but the text ends here");
        }
        StringBuilder found = new StringBuilder();
        spell(found);
        if (found.length() > QUOTED_LENGTH) {
            found.replace(QUOTED_LENGTH, found.length(), "...");
        }
        return errorAt(start, "expected " + what + ", found '" + found + "'");
    }

    private ParseException outOfRange(int offset, long limit) {
        return errorAt(offset, "expected a number from 0 to " + Long.toUnsignedString(limit));
    }

    private boolean advanceIf(boolean matches) {
        if (matches) {
            advance();
        }
        return matches;
    }
}
