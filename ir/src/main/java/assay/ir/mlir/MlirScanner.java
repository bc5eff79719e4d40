package assay.ir.mlir;

import assay.ir.text.ParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Steps through generic MLIR, taking types and attributes whole without looking inside. */
class MlirScanner {
    private final String text;
    private final String file;
    private int at;

    MlirScanner(String text, String file) {
        this.text = text;
        this.file = file;
        at = text.startsWith("\uFEFF") ? 1 : 0;
    }

    /** The next character that is not blank or in a comment, or 0 at the end. */
    final char peek() {
        while (at < text.length() && (text.charAt(at) <= ' ' || text.startsWith("//", at))) {
            int end = text.charAt(at) == '/' ? text.indexOf('\n', at) : at + 1;
            at = end < 0 ? text.length() : end;
        }
        return at < text.length() ? text.charAt(at) : 0;
    }

    final boolean eat(String word) {
        boolean there = peek() != 0 && text.startsWith(word, at);
        at += there ? word.length() : 0;
        return there;
    }

    final void expect(String word) {
        if (!eat(word)) {
            throw error("expected '" + word + "'");
        }
    }

    /** Items with commas between them, up to and including the closing sign. */
    final <T> List<T> list(String closing, Supplier<T> item) {
        List<T> items = new ArrayList<>();
        while (!eat(closing)) {
            if (!items.isEmpty()) {
                expect(",");
            }
            items.add(item.get());
        }
        return items;
    }

    /** An identifier with its sigil, a number, or a string with its quotes. */
    final String name() {
        char first = peek();
        int start = at;
        if (first == '"') {
            skipString();
            return text.substring(start, at);
        }
        at += "%^#!".indexOf(first) >= 0 ? 1 : 0;
        while (at < text.length()
                && (Character.isLetterOrDigit(text.charAt(at)) || "_$.-".indexOf(text.charAt(at)) >= 0)) {
            at++;
        }
        if (at == start) {
            throw error("expected a name");
        }
        return text.substring(start, at);
    }

    /** A type or an attribute: everything up to a comma, a closing bracket or the end of the line, outside brackets. */
    final String balanced() {
        peek();
        int start = at;
        int depth = 0;
        while (at < text.length()) {
            char c = text.charAt(at);
            if (c == '"') {
                skipString();
                continue;
            }
            boolean closes = ")]}>".indexOf(c) >= 0;
            if (text.startsWith("->", at)
                    || (depth > 0 && (text.startsWith(" >= ", at - 1) || text.startsWith(" <= ", at - 1)))) {
                at++;
            } else if (depth == 0
                    && (closes
                            || c == ','
                            || c == '\n'
                            || text.startsWith("//", at)
                            || (at > start && text.startsWith(" loc(", at) && text.charAt(at - 1) != '='))) {
                break;
            } else {
                depth += closes ? -1 : "([{<".indexOf(c) >= 0 ? 1 : 0;
            }
            at++;
        }
        if (at == start || depth > 0) {
            throw error(depth > 0 ? "a bracket is never closed" : "expected a type or an attribute");
        }
        return text.substring(start, at).strip();
    }

    final String rest() {
        String rest = text.substring(at).strip();
        at = text.length();
        return rest;
    }

    final int offset() {
        return at;
    }

    final ParseException error(String reason) {
        int end = Math.min(at, text.length());
        int line = (int) text.substring(0, end).chars().filter(c -> c == '\n').count() + 1;
        return new ParseException(file, line, end - text.lastIndexOf('\n', end - 1), reason);
    }

    private void skipString() {
        for (at++; at < text.length() && text.charAt(at) != '"'; ) {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        if (at++ >= text.length()) {
            throw error("a string is never closed");
        }
    }
}
