package assay.ir.text;

import assay.ir.llvm.Names;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Splits bytes into tokens, one at a time. */
class Lexer {
    private static final boolean[] NAME_CHARACTERS = new boolean[128];
    private static final int CACHE_SIZE = 1024;

    static {
        for (int c = 0; c < NAME_CHARACTERS.length; c++) {
            NAME_CHARACTERS[c] = isDigit(c) || isLetter(c) || "-$._".indexOf(c) >= 0;
        }
    }

    Token token = Token.END;

    /** A name without its sigil, a word, a number as written, or the bytes of a string. */
    String text = "";

    /** The character of a {@link Token#SIGN}, else 0. */
    char sign;

    int start;
    int previousEnd;

    private final byte[] source;
    private final String file;
    private final int origin;
    private int at;

    /** Recent words and names. Sharing them saves memory, and hashing each again at every switch and lookup. */
    private final @Nullable String[] cache = new String[CACHE_SIZE];

    Lexer(byte[] source, String file) {
        this.source = source;
        this.file = file;
        boolean byteOrderMark = peek(0) == 0xEF && peek(1) == 0xBB && peek(2) == 0xBF;
        origin = byteOrderMark ? 3 : 0;
        at = origin;
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean isNameCharacter(int c) {
        return c >= 0 && c < NAME_CHARACTERS.length && NAME_CHARACTERS[c];
    }

    private static boolean isLetter(int c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    final void seek(int offset) {
        at = offset;
        advance();
    }

    final void advance() {
        previousEnd = at;
        start = skipBlanks(at);
        at = start;
        sign = 0;
        int c = peek(at);
        switch (c) {
            case -1 -> token = Token.END;
            case '%' -> name(Token.LOCAL);
            case '@' -> name(Token.GLOBAL);
            case '"' -> string();
            case '!' -> metadata();
            case '#' ->
                take(isDigit(peek(at + 1)) ? Token.ATTRIBUTE_GROUP : Token.DEBUG_RECORD, at + 1, nameEnd(at + 1));
            case '=', ',', '*', '(', ')', '[', ']', '{', '}', '<', '>', '|', ':', '^' -> takeSign();
            default -> bare(c);
        }
    }

    /** The first character of the token after this one. */
    final int nextCharacter() {
        return peek(skipBlanks(at));
    }

    /** Appends this token as written, apart from strings, which are escaped down to ASCII. */
    final void spell(StringBuilder out) {
        if (token == Token.STRING) {
            Escapes.quoteBytes(out, text);
        } else {
            out.append(new String(source, start, at - start, StandardCharsets.UTF_8));
        }
    }

    final ParseException errorAt(int offset, String reason) {
        int line = 1;
        int column = 1;
        for (int i = origin; i < offset; i++) {
            if (source[i] == '\n') {
                line++;
                column = 1;
            } else if ((source[i] & 0xC0) != 0x80) {
                column++;
            }
        }
        return new ParseException(file, line, column, reason);
    }

    private int peek(int offset) {
        return offset < source.length ? source[offset] & 0xFF : -1;
    }

    private int skipBlanks(int from) {
        int i = from;
        while (true) {
            int c = peek(i);
            if (c == ' ' || c == '\n' || c == '\t' || c == '\r') {
                i++;
            } else if (c == ';') {
                while (i < source.length && source[i] != '\n' && source[i] != '\r') {
                    i++;
                }
            } else if (c == '/' && peek(i + 1) == '*') {
                i = blockCommentEnd(i);
            } else {
                return i;
            }
        }
    }

    private int blockCommentEnd(int opening) {
        for (int i = opening + 2; i < source.length; i++) {
            if (source[i] == '*' && peek(i + 1) == '/') {
                return i + 2;
            }
        }
        throw errorAt(opening, "this comment is never closed");
    }

    private int nameEnd(int from) {
        int i = from;
        while (i < source.length && isNameCharacter(source[i])) {
            i++;
        }
        return i;
    }

    private int digitsEnd(int from) {
        int i = from;
        while (isDigit(peek(i))) {
            i++;
        }
        return i;
    }

    private void name(Token kind) {
        if (peek(at + 1) == '"') {
            at++;
            quoted();
            quotedName(kind);
            return;
        }
        int end = isDigit(peek(at + 1)) ? digitsEnd(at + 1) : nameEnd(at + 1);
        if (end == at + 1) {
            throw errorAt(start, "expected a name after '" + (char) source[at] + "'");
        }
        take(kind, at + 1, end);
    }

    private void string() {
        quoted();
        token = Token.STRING;
        if (peek(at) == ':') {
            at++;
            quotedName(Token.LABEL);
        }
    }

    private void quoted() {
        int end = at + 1;
        while (end < source.length && source[end] != '"') {
            end++;
        }
        if (end == source.length) {
            throw errorAt(start, "this string is never closed");
        }
        text = Escapes.unescape(source, at + 1, end);
        at = end + 1;
    }

    private void quotedName(Token kind) {
        if (text.indexOf(0) >= 0) {
            throw errorAt(start, "a name cannot hold a NUL");
        }
        token = kind;
        text = Names.isNumbered(text) ? Escapes.QUOTED_DIGITS + text : Escapes.decode(text);
    }

    private void metadata() {
        if (isDigit(peek(at + 1))) {
            take(Token.METADATA_ID, at + 1, digitsEnd(at + 1));
            return;
        }
        int end = nameEnd(at + 1);
        while (peek(end) == '\\') {
            end = nameEnd(end + 1);
        }
        if (end == at + 1) {
            takeSign();
        } else {
            take(Token.METADATA_NAME, at + 1, end);
        }
    }

    private void bare(int first) {
        int end = nameEnd(at);
        if (end > at && peek(end) == ':') {
            take(Token.LABEL, at, end);
            at++;
        } else if (first == '$') {
            name(Token.COMDAT);
        } else if (first == '0' && peek(at + 1) == 'x') {
            take(Token.FLOAT, at, end);
        } else if (isDigit(first) || ((first == '-' || first == '+') && isDigit(peek(at + 1)))) {
            number();
        } else if (end > at) {
            take(Token.WORD, at, end);
        } else {
            boolean visible = first > ' ' && first < 0x7F;
            throw errorAt(
                    at,
                    "unexpected "
                            + (visible ? "character '" + (char) first + "'" : "byte 0x" + Integer.toHexString(first)));
        }
    }

    private void number() {
        int end = digitsEnd(at + 1);
        if (peek(end) != '.') {
            take(Token.INTEGER, at, end);
            return;
        }
        end = digitsEnd(end + 1);
        if (peek(end) == 'e' || peek(end) == 'E') {
            int digits = peek(end + 1) == '-' || peek(end + 1) == '+' ? end + 2 : end + 1;
            end = isDigit(peek(digits)) ? digitsEnd(digits) : end;
        }
        take(Token.FLOAT, at, end);
    }

    private void takeSign() {
        token = Token.SIGN;
        sign = (char) source[at++];
    }

    private void take(Token kind, int from, int to) {
        int hash = 0;
        for (int i = from; i < to; i++) {
            hash = 31 * hash + source[i];
        }
        int slot = (hash ^ hash >>> 10) & (CACHE_SIZE - 1);
        String cached = cache[slot];
        if (cached == null || !spells(cached, from, to)) {
            cached = new String(source, from, to - from, StandardCharsets.ISO_8859_1);
            cache[slot] = cached;
        }
        token = kind;
        text = cached;
        at = to;
    }

    private boolean spells(String word, int from, int to) {
        boolean same = word.length() == to - from;
        for (int i = from; same && i < to; i++) {
            same = word.charAt(i - from) == source[i];
        }
        return same;
    }
}
