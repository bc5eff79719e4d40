package assay.ir.text;

import assay.ir.llvm.Attribute;
import assay.ir.llvm.DataLayout;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Limits;
import assay.ir.llvm.Metadata;
import assay.ir.llvm.Symbol;
import assay.ir.llvm.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the top level of a module. */
final class ModuleParser {
    private static final String ENTITY = "a function, a global, a type or metadata";

    private final Input in;
    private final List<String> header = new ArrayList<>();
    private final Map<String, String> comdats = new LinkedHashMap<>();
    private final Map<String, Symbol> symbols = new LinkedHashMap<>();
    private final Map<String, List<Attribute>> groups = new LinkedHashMap<>();
    private final Map<String, List<Metadata>> namedMetadata = new LinkedHashMap<>();
    private final Map<Integer, Metadata> metadata = new LinkedHashMap<>();
    private @Nullable String dataLayout;
    private @Nullable String triple;

    ModuleParser(Input in) {
        this.in = in;
    }

    IrModule module() {
        while (in.token != Token.END) {
            entity();
        }
        IrModule module =
                new IrModule(dataLayout, triple, header, in.types, comdats, symbols, groups, namedMetadata, metadata);
        in.references.check(in, module);
        return module;
    }

    private void entity() {
        int offset = in.start;
        switch (in.token) {
            case WORD -> keyword(offset);
            case GLOBAL -> add(GlobalParser.global(in, assignee()), offset);
            case LOCAL -> type(assignee(), offset);
            case COMDAT -> {
                String name = assignee();
                in.expect("comdat");
                define(comdats, "$", name, in.take(Token.WORD, "a selection kind"), offset);
            }
            case METADATA_ID -> {
                int id = in.smallNumber(Token.METADATA_ID);
                in.expect('=');
                if (in.token == Token.METADATA_ID) {
                    throw in.expected("a metadata node");
                }
                define(metadata, "!", id, MetadataParser.node(in), offset);
            }
            case METADATA_NAME -> {
                String name = assignee();
                in.expect('!');
                in.expect('{');
                append(namedMetadata, name, MetadataParser.operands(in, '}'));
            }
            default -> summary();
        }
    }

    private void keyword(int offset) {
        if (in.eat("define")) {
            add(new FunctionParser(in).function(true), offset);
        } else if (in.eat("declare")) {
            add(new FunctionParser(in).function(false), offset);
        } else if (in.eat("attributes")) {
            String name = Integer.toString(in.smallNumber(Token.ATTRIBUTE_GROUP));
            in.expect('=');
            in.expect('{');
            append(groups, name, AttributeParser.attributes(in));
            in.expect('}');
        } else if (in.eat("target")) {
            target();
        } else if (in.eat("source_filename")) {
            in.expect('=');
            headerLine("source_filename = ");
        } else if (in.eat("module")) {
            in.expect("asm");
            headerLine("module asm ");
        } else if (in.eat("uselistorder")) {
            // The order of a global's uses would not survive taking any function out, so it is not kept.
            ValueParser.typedConstant(in);
            FunctionParser.useOrder(in);
        } else if (in.eat("uselistorder_bb")) {
            in.take(Token.GLOBAL, "a function");
            in.expect(',');
            in.take(Token.LOCAL, "a label");
            FunctionParser.useOrder(in);
        } else {
            throw in.expected(ENTITY);
        }
    }

    private void target() {
        if (in.eat("triple")) {
            in.expect('=');
            triple = in.string();
            return;
        }
        in.expect("datalayout");
        in.expect('=');
        int offset = in.start;
        dataLayout = in.string();
        try {
            in.layout = DataLayout.parse(dataLayout, Map.of());
        } catch (IllegalArgumentException e) {
            throw in.errorAt(offset, String.valueOf(e.getMessage()));
        }
    }

    private void headerLine(String prefix) {
        StringBuilder line = new StringBuilder(prefix);
        Escapes.quoteBytes(line, in.take(Token.STRING, "a string"));
        header.add(line.toString());
    }

    private void summary() {
        if (!in.eat('^')) {
            throw in.expected(ENTITY);
        }
        int id = in.smallNumber(Token.INTEGER);
        in.expect('=');
        String kind = in.take(Token.LABEL, "a summary entry");
        String body = in.sign == '(' ? "(" + in.parenthesised() + ")" : in.take(Token.INTEGER, "a number");
        header.add("^" + id + " = " + kind + ": " + body);
    }

    private void type(String name, int offset) {
        in.expect("type");
        Type body = in.eat("opaque") ? Type.OPAQUE : TypeParser.type(in);
        boolean struct = body instanceof Type.Struct || body.equals(Type.OPAQUE);
        if (!struct && in.rules.nestsTooDeep(body)) {
            throw in.errorAt(offset, "this type nests more than " + Limits.NESTING + " deep");
        }
        define(struct ? in.types : in.typeAliases, "%", name, body, offset);
    }

    private String assignee() {
        String name = in.take(in.token, "a name");
        in.expect('=');
        return name;
    }

    private void add(Symbol symbol, int offset) {
        define(symbols, "@", symbol.name(), symbol, offset);
    }

    private <K, V> void define(Map<K, V> map, String sigil, K name, V value, int offset) {
        if (map.putIfAbsent(name, value) != null) {
            throw in.errorAt(offset, sigil + name + " is defined twice");
        }
    }

    private static <T> void append(Map<String, List<T>> map, String name, List<T> items) {
        map.computeIfAbsent(name, _ -> new ArrayList<>()).addAll(items);
    }
}
