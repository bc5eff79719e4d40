package assay.ir.text;

import assay.ir.llvm.Names;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;

/**
 * LLVM's strings are bytes. Data is kept as a char for each byte. Names are decoded from UTF-8, so that they compare
 * equal to what a user types; in one that is not UTF-8, each high byte becomes a lone surrogate.
 */
public final class Escapes {
    /** Starts a quoted name of digits, which would otherwise be taken for a number. No real name holds a NUL. */
    static final char QUOTED_DIGITS = 0;

    private static final int RAW_BYTE = 0xDC00;
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private Escapes() {}

    /** The bytes that the text between two quotes stands for. */
    static String unescape(byte[] source, int from, int to) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(to - from);
        int at = from;
        while (at < to) {
            int c = source[at++];
            if (c == '\\' && at < to && source[at] == '\\') {
                at++;
            } else if (c == '\\'
                    && at + 1 < to
                    && HexFormat.isHexDigit(source[at])
                    && HexFormat.isHexDigit(source[at + 1])) {
                c = HexFormat.fromHexDigit(source[at]) << 4 | HexFormat.fromHexDigit(source[at + 1]);
                at += 2;
            }
            bytes.write(c);
        }
        return bytes.toString(StandardCharsets.ISO_8859_1);
    }

    /** A name as a user types it, from the text between its quotes. MLIR prints names in the same way. */
    public static String unescape(String written) {
        byte[] source = written.getBytes(StandardCharsets.UTF_8);
        return written.contains("\\") ? decode(unescape(source, 0, source.length)) : written;
    }

    static String decode(String bytes) {
        byte[] raw = bytes.getBytes(StandardCharsets.ISO_8859_1);
        String text = new String(raw, StandardCharsets.UTF_8);
        if (Arrays.equals(text.getBytes(StandardCharsets.UTF_8), raw)) {
            return text;
        }
        StringBuilder kept = new StringBuilder();
        for (byte b : raw) {
            kept.append((char) (b < 0 ? RAW_BYTE + (b & 0xFF) : b));
        }
        return kept.toString();
    }

    static void quoteBytes(StringBuilder out, String bytes) {
        out.append('"');
        for (int i = 0; i < bytes.length(); i++) {
            escape(out, bytes.charAt(i));
        }
        out.append('"');
    }

    static void quoteText(StringBuilder out, String text) {
        out.append('"');
        int at = 0;
        while (at < text.length()) {
            int c = text.codePointAt(at);
            at += Character.charCount(c);
            if (c < 0x80 || (c & ~0xFF) == RAW_BYTE) {
                escape(out, c & 0xFF);
            } else {
                for (byte b : Character.toString(c).getBytes(StandardCharsets.UTF_8)) {
                    escape(out, b & 0xFF);
                }
            }
        }
        out.append('"');
    }

    /** Writes a name without its sigil, in quotes if it needs them. */
    static void name(StringBuilder out, String name) {
        boolean plain = !name.isEmpty() && (!Lexer.isDigit(name.charAt(0)) || Names.isNumbered(name));
        for (int i = 0; plain && i < name.length(); i++) {
            plain = Lexer.isNameCharacter(name.charAt(i));
        }
        if (plain) {
            out.append(name);
        } else {
            quoteText(out, !name.isEmpty() && name.charAt(0) == QUOTED_DIGITS ? name.substring(1) : name);
        }
    }

    private static void escape(StringBuilder out, int b) {
        if (b >= ' ' && b < 0x7F && b != '"' && b != '\\') {
            out.append((char) b);
        } else {
            out.append('\\').append(HEX.toHighHexDigit(b)).append(HEX.toLowHexDigit(b));
        }
    }
}
