package assay.ir.mlir;

import assay.ir.edit.Lists;
import assay.ir.llvm.Limits;
import assay.ir.text.ParseException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads what {@code mlir-opt --mlir-print-op-generic} writes. Locations are dropped. */
public final class MlirParser extends MlirScanner {
    /** By region, outermost first, the id of each name that it defines, or uses before any definition. */
    private final Deque<Map<String, Integer>> scopes = new ArrayDeque<>();

    private final Deque<Map<String, Integer>> awaited = new ArrayDeque<>();
    /** Uses that turned out to be of a value that was defined later. */
    private final Map<Integer, Integer> resolved = new HashMap<>();

    private int ids;

    private MlirParser(String text, String file) {
        super(text, file);
    }

    /** Throws {@link ParseException}, also for any custom syntax. */
    public static MlirModule parse(String text, String file) {
        return new MlirParser(text, file).module();
    }

    /** Splits the text of a function type into the types of its inputs and of its results. */
    public static List<List<String>> functionType(String text) {
        return new MlirParser(text, "a function type").signature();
    }

    private MlirModule module() {
        Map<String, String> aliases = new LinkedHashMap<>();
        List<Op> operations = new ArrayList<>();
        String resources = "";
        open();
        while (peek() != 0) {
            if (eat("{-#")) {
                resources = "{-#\n" + rest();
            } else if (peek() == '#' || peek() == '!') {
                String name = name();
                expect("=");
                aliases.put(name, balanced());
            } else {
                operations.add(operation());
            }
        }
        if (!awaited.element().isEmpty()) {
            throw error(awaited.element().keySet().iterator().next().replace("#0", "") + " is not defined");
        }
        Op root = operations.size() == 1 && operations.getFirst().name().equals("builtin.module")
                ? operations.getFirst()
                : MlirModule.of(operations).root();
        return new MlirModule(aliases, resolved.isEmpty() ? root : resolve(root), resources);
    }

    private Op operation() {
        List<String> names = new ArrayList<>();
        if (peek() == '%') {
            list("=", () -> {
                String name = name();
                int count = eat(":") ? number() : 1;
                return names.addAll(
                        IntStream.range(0, count).mapToObj(i -> name + "#" + i).toList());
            });
        }
        if (peek() != '"') {
            throw error("expected an operation in generic form");
        }
        String name = name();
        expect("(");
        List<Integer> operands = list(")", () -> use(name() + "#" + (eat("#") ? number() : 0)));
        List<String> successors = eat("[") ? list("]", () -> name().substring(1)) : List.of();
        Map<String, String> properties = Map.of();
        if (eat("<")) {
            properties = peek() == '{' ? dictionary() : Map.of("", balanced());
            expect(">");
        }
        List<Region> regions = eat("(") ? list(")", this::region) : List.of();
        Map<String, String> attributes = peek() == '{' ? dictionary() : Map.of();
        expect(":");
        List<List<String>> types = signature();
        if (types.getFirst().size() != operands.size() || types.getLast().size() != names.size()) {
            throw error("the type does not fit the operands and results");
        }
        skipLocation();
        List<Val> results = IntStream.range(0, names.size())
                .mapToObj(i -> define(names.get(i), types.getLast().get(i)))
                .toList();
        List<Val> uses = IntStream.range(0, operands.size())
                .mapToObj(i -> new Val(operands.get(i), types.getFirst().get(i)))
                .toList();
        return new Op(name.substring(1, name.length() - 1), results, uses, successors, properties, regions, attributes);
    }

    private List<List<String>> signature() {
        expect("(");
        List<String> inputs = list(")", this::balanced);
        expect("->");
        return List.of(inputs, eat("(") ? list(")", this::balanced) : List.of(balanced()));
    }

    private Region region() {
        if (scopes.size() > Limits.NESTING) {
            throw error("nested more than " + Limits.NESTING + " deep, which is the limit");
        }
        expect("{");
        open();
        List<MlirBlock> blocks = new ArrayList<>();
        while (!eat("}")) {
            blocks.add(block());
        }
        scopes.pop();
        awaited.pop().forEach((name, id) -> {
            if (awaited.element().putIfAbsent(name, id) instanceof Integer earlier) {
                resolved.put(id, earlier);
            }
        });
        return new Region(blocks);
    }

    private MlirBlock block() {
        String label = "entry";
        List<Val> arguments = List.of();
        if (peek() == '^') {
            label = name().substring(1);
            arguments = eat("(") ? list(")", this::argument) : List.of();
            expect(":");
        }
        List<Op> operations = new ArrayList<>();
        while (peek() != '^' && peek() != '}') {
            operations.add(operation());
        }
        return new MlirBlock(label, arguments, operations);
    }

    private Val argument() {
        String name = name();
        expect(":");
        Val argument = define(name + "#0", balanced());
        skipLocation();
        return argument;
    }

    private Map<String, String> dictionary() {
        Map<String, String> entries = new LinkedHashMap<>();
        expect("{");
        list("}", () -> {
            entries.put(name(), eat("=") ? balanced() : "");
            return entries;
        });
        return entries;
    }

    private void skipLocation() {
        if (eat("loc(")) {
            balanced();
            expect(")");
        }
    }

    private int number() {
        String digits = name();
        if (!digits.matches("\\d{1,6}")) {
            throw error("expected a number below a million");
        }
        return Integer.parseInt(digits);
    }

    private void open() {
        scopes.push(new HashMap<>());
        awaited.push(new LinkedHashMap<>());
    }

    private int use(String name) {
        for (Map<String, Integer> scope : scopes) {
            if (scope.get(name) instanceof Integer id) {
                return id;
            }
        }
        return awaited.element().computeIfAbsent(name, _ -> ids++);
    }

    private Val define(String name, String type) {
        int id = awaited.element().remove(name) instanceof Integer used ? used : ids++;
        if (scopes.element().put(name, id) != null) {
            throw error(name.replace("#0", "") + " is defined twice");
        }
        return new Val(id, type);
    }

    private Op resolve(Op op) {
        List<Val> operands = Lists.map(op.operands(), operand -> {
            int id = operand.id();
            while (resolved.get(id) instanceof Integer next) {
                id = next;
            }
            return new Val(id, operand.type());
        });
        return op.withOperands(operands)
                .withRegions(Lists.map(
                        op.regions(),
                        region -> new Region(Lists.map(
                                region.blocks(),
                                block -> block.withOperations(Lists.map(block.operations(), this::resolve))))));
    }
}
