package assay.fuzzer.backend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import assay.ir.edit.Lists;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Type;
import assay.ir.text.Printer;
import assay.optimizer.execute.Processor;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The IR of a test program: a wrapper for each function, which takes its arguments from a record and stores its result. */
final class Harness {
    private static final String RUNTIME = runtime();

    private final StringBuilder text = new StringBuilder();
    private int names;
    private int offset;

    private Harness() {}

    static String of(Processor processor, List<Specimen> specimens) {
        Harness harness = new Harness();
        processor
                .startUp()
                .forEach(line ->
                        harness.text.append("module asm \"").append(line).append("\"\n"));
        Map<String, String> variables = new TreeMap<>();
        for (int i = 0; i < specimens.size(); i++) {
            harness.wrapper(i, specimens.get(i));
            for (Specimen.Region region : specimens.get(i).regions()) {
                variables.put(
                        region.operand(),
                        region.defined()
                                ? " = external global i8\n"
                                : " = global [256 x i8] zeroinitializer, align 256\n");
            }
        }
        variables.forEach((name, definition) -> harness.text.append(name).append(definition));
        String table = IntStream.range(0, specimens.size())
                .mapToObj(i -> "ptr @assay.wrapper." + i)
                .collect(Collectors.joining(", "));
        return harness.text + "@assay.wrappers = constant [" + specimens.size() + " x ptr] [" + table + "]\n" + RUNTIME;
    }

    private void wrapper(int index, Specimen specimen) {
        IrFunction function = specimen.function();
        text.append(Printer.print(
                IrFunction.declaration(function.name(), function.signature()).withConvention(function.convention())));
        text.append("define internal void @assay.wrapper.").append(index).append("(ptr %in, ptr %out) nounwind {\n");
        offset = 0;
        List<String> operands = Lists.map(
                function.parameters(),
                p -> p.type().equals(Type.PTR)
                        ? define("getelementptr i8, ptr @" + Specimen.ARENA + ", i64 " + load(Type.I64))
                        : load(p.type()));
        specimen.regions().forEach(region -> copy(region.operand(), next("%in", region.padded()), region));
        offset = 0;
        if (specimen.hasResult()) {
            store(function.result(), define(specimen.call(operands)));
        } else {
            text.append(specimen.call(operands)).append('\n');
        }
        specimen.regions().forEach(region -> copy(next("%out", region.padded()), region.operand(), region));
        text.append("ret void\n}\n");
    }

    private String load(Type type) {
        String written = Printer.print(type);
        List<Type> members = Slots.members(type);
        String value = "undef";
        for (int i = 0; i < members.size(); i++) {
            String operands = written + " " + value + ", " + Printer.print(members.get(i)) + " " + load(members.get(i));
            value = define(
                    type instanceof Type.Vector
                            ? "insertelement " + operands + ", i32 " + i
                            : "insertvalue " + operands + ", " + i);
        }
        if (!members.isEmpty()) {
            return value;
        }
        int slot = Slots.bytes(type) * Byte.SIZE;
        value = cast(
                "trunc",
                "i" + slot,
                define("load i" + slot + ", ptr " + next("%in", Slots.bytes(type)) + ", align 8"),
                "i" + Slots.bits(type));
        return cast("bitcast", "i" + Slots.bits(type), value, written);
    }

    private void store(Type type, String value) {
        String written = Printer.print(type);
        List<Type> members = Slots.members(type);
        for (int i = 0; i < members.size(); i++) {
            store(
                    members.get(i),
                    define(
                            type instanceof Type.Vector
                                    ? "extractelement " + written + " " + value + ", i32 " + i
                                    : "extractvalue " + written + " " + value + ", " + i));
        }
        if (members.isEmpty()) {
            String slot = "i" + Slots.bytes(type) * Byte.SIZE;
            String bits =
                    cast("zext", "i" + Slots.bits(type), cast("bitcast", written, value, "i" + Slots.bits(type)), slot);
            String at = next("%out", Slots.bytes(type));
            text.append("store ")
                    .append(slot)
                    .append(' ')
                    .append(bits)
                    .append(", ptr ")
                    .append(at)
                    .append(", align 8\n");
        }
    }

    private void copy(String to, String from, Specimen.Region region) {
        define("call ptr @memmove(ptr " + to + ", ptr " + from + ", i64 " + region.bytes() + ")");
    }

    private String cast(String op, String from, String value, String to) {
        return from.equals(to) ? value : define(op + " " + from + " " + value + " to " + to);
    }

    private String next(String record, int bytes) {
        offset += bytes;
        return define("getelementptr i8, ptr " + record + ", i64 " + (offset - bytes));
    }

    private String define(String operation) {
        String name = "%v" + names++;
        text.append(name).append(" = ").append(operation).append('\n');
        return name;
    }

    /** The file, with the routines that only pass their arguments on. */
    private static String runtime() {
        StringBuilder routines = new StringBuilder(narrow("mul", "zext"));
        for (String op : List.of("div", "mod", "udiv", "umod")) {
            routines.append(
                    "define weak i128 @__%sti3(i128 %%a, i128 %%b) nounwind {\n%%r = call i128 @assay.divide(i128 %%a, i128 %%b, i1 %b, i1 %b)\nret i128 %%r\n}\n"
                            .formatted(op, !op.startsWith("u"), op.endsWith("mod")));
            routines.append(narrow(op, op.startsWith("u") ? "zext" : "sext"));
        }
        try (InputStream in = requireNonNull(Harness.class.getResourceAsStream("runtime.ll"))) {
            return new String(in.readAllBytes(), UTF_8) + routines;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String narrow(String op, String extend) {
        return """
                define weak i64 @__OPdi3(i64 %a, i64 %b) nounwind {
                  %x = EXTEND i64 %a to i128
                  %y = EXTEND i64 %b to i128
                  %wide = call i128 @__OPti3(i128 %x, i128 %y)
                  %r = trunc i128 %wide to i64
                  ret i64 %r
                }
                """.replace("OP", op).replace("EXTEND", extend);
    }
}
