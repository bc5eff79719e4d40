package assay.semantics.machine;

import assay.semantics.model.Unsupported;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file of GNU assembly: its instructions in order, and the labels of code and of constants. */
public final class Assembly {
    private static final Pattern LABEL = Pattern.compile("\\s*(\"[^\"]*\"|[^\\s:\",#%]+):");
    private static final Pattern HARMLESS = Pattern.compile(
            "\\.(cfi_.*|p2align|align|balign|loc|file|type|globl|global|local|weak|hidden|protected|ident|attribute|option|arch.*|variant_.*|addrsig.*)");
    private static final Pattern REWRITES_TEXT =
            Pattern.compile("\\.(macro|if.*|include|rept|irpc?|set|equ|req|subsection|org)");
    private static final Map<String, Integer> DATA =
            Map.of(".quad", 8, ".xword", 8, ".dword", 8, ".word", 4, ".byte", 1);

    final Architecture architecture;
    private final List<Statement> statements = new ArrayList<>();
    private final Map<String, Integer> labels = new HashMap<>();
    private final Map<String, ByteArrayOutputStream> constants = new HashMap<>();
    private @Nullable ByteArrayOutputStream constant;
    private boolean readOnly;
    private @Nullable String rewriting;

    private Assembly(Architecture architecture) {
        this.architecture = architecture;
    }

    /** Null if the triple's code has no model. */
    public static @Nullable Assembly parse(String text, String triple) {
        Architecture architecture = Architecture.of(triple);
        if (architecture == null) {
            return null;
        }
        Assembly assembly = new Assembly(architecture);
        int number = 0;
        for (String line : text.replace("\uFEFF", "").lines().toList()) {
            int comment = line.indexOf(architecture.comment());
            number++;
            for (String part : (comment < 0 ? line : line.substring(0, comment)).split(";")) {
                assembly.read(part, number);
            }
        }
        assembly.statements.add(new Statement(number, Statement.END, List.of()));
        return assembly;
    }

    public boolean defines(String label) {
        return labels.containsKey(label);
    }

    /** The index of the statement at a label. */
    int find(String label) {
        if (rewriting != null) {
            throw new Unsupported("the directive " + rewriting);
        }
        Integer index = labels.get(label);
        if (index == null) {
            throw new Unsupported("a jump to " + label + ", which the assembly does not define");
        }
        return index;
    }

    Statement at(int index) {
        return statements.get(index);
    }

    /** The read-only bytes at a label, or null. */
    byte @Nullable [] constant(String label) {
        return constants.get(label) instanceof ByteArrayOutputStream bytes ? bytes.toByteArray() : null;
    }

    private void read(String text, int line) {
        String rest = text;
        for (Matcher label = LABEL.matcher(rest); label.lookingAt(); label = LABEL.matcher(rest)) {
            String name = label.group(1).replace("\"", "");
            labels.put(name, statements.size());
            constant = readOnly ? constants.computeIfAbsent(name, _ -> new ByteArrayOutputStream()) : null;
            rest = rest.substring(label.end());
        }
        String[] words = rest.strip().split("\\s+", 2);
        Statement statement = new Statement(
                line, words[0].toLowerCase(Locale.ROOT), words.length == 1 ? List.of() : operands(words[1]));
        if (statement.mnemonic().startsWith(".")) {
            directive(statement);
        } else if (!statement.mnemonic().isEmpty()) {
            statements.add(statement);
            constant = null;
        }
    }

    private void directive(Statement directive) {
        String name = directive.mnemonic();
        String first = directive.size() == 0 ? "" : directive.operand(0);
        if (constant != null
                && DATA.get(name) instanceof Integer bytes
                && directive.size() == 1
                && first.matches("-?(0x\\p{XDigit}{1,16}|0|[1-9]\\d{0,19})")) {
            for (int i = 0; i < bytes; i++) {
                constant.write((int) (directive.number(first) >> (Byte.SIZE * i)));
            }
            return;
        }
        constant = null;
        if (name.matches("\\.(section|pushsection|popsection|previous|text|data|bss)")) {
            readOnly = first.matches("\\.s?rodata.*|\\.sdata\\.cst.*");
        }
        rewriting = REWRITES_TEXT.matcher(name).matches() ? name : rewriting;
        if (!HARMLESS.matcher(name).matches()) {
            statements.add(name.equals(".size") ? directive.as(Statement.END) : directive);
        }
    }

    private static List<String> operands(String text) {
        List<String> operands = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            char c = i < text.length() ? text.charAt(i) : ',';
            depth += c == '[' ? 1 : c == ']' ? -1 : 0;
            if (c == ',' && (depth == 0 || i == text.length())) {
                operands.add(text.substring(start, i).strip());
                start = i + 1;
            }
        }
        return operands;
    }
}
