package assay.semantics.mlir;

import assay.ir.edit.Lists;
import assay.ir.llvm.Type;
import assay.ir.mlir.MlirParser;
import assay.ir.mlir.Op;
import assay.semantics.model.Unsupported;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The types that have a translation. An {@code index} has 64 bits. */
final class MlirTypes {
    private static final Pattern MEMREF = Pattern.compile("memref<((?:\\d{1,4}x)*)(i\\d+|index)>");
    private static final Pattern AGGREGATE = Pattern.compile("struct<\\((.*)\\)>|array<(\\d{1,4}) x (.*)>");
    private static final long MOST_ELEMENTS = 4096;

    /** A memref of a fixed shape with the usual layout. */
    record Shape(List<Long> sizes, Type element) {
        long count() {
            return sizes.stream().reduce(1L, (a, b) -> Math.min(a * b, MOST_ELEMENTS + 1));
        }
    }

    private MlirTypes() {}

    static Type of(String written) {
        String text = written.replaceFirst("^!llvm\\.", "");
        Matcher aggregate = AGGREGATE.matcher(text);
        if (text.equals("index")) {
            return Type.I64;
        } else if (text.matches("i[1-9]\\d{0,3}")) {
            return new Type.Int(Integer.parseInt(text.substring(1)));
        } else if (text.equals("ptr") || MEMREF.matcher(text).matches()) {
            return Type.PTR;
        } else if (!aggregate.matches()) {
            throw new Unsupported("the type " + written);
        }
        return aggregate.group(1) == null
                ? new Type.Array(Long.parseLong(aggregate.group(2)), of(aggregate.group(3)))
                : new Type.Struct(
                        Lists.map(
                                MlirParser.functionType("(" + aggregate.group(1) + ") -> ()")
                                        .getFirst(),
                                MlirTypes::of),
                        false);
    }

    /** Several results are returned as a struct, as in the {@code llvm} dialect. */
    static Type results(List<String> types) {
        return types.isEmpty()
                ? Type.VOID
                : types.size() == 1 ? of(types.getFirst()) : new Type.Struct(Lists.map(types, MlirTypes::of), false);
    }

    static Shape shape(String memref) {
        Matcher parts = MEMREF.matcher(memref);
        if (parts.matches()) {
            Shape shape = new Shape(
                    Stream.of(parts.group(1).split("x"))
                            .filter(size -> !size.isEmpty())
                            .map(Long::valueOf)
                            .toList(),
                    of(parts.group(2)));
            if (shape.count() <= MOST_ELEMENTS) {
                return shape;
            }
        }
        throw new Unsupported("the type " + memref);
    }

    static Type.Signature signature(Op function) {
        Matcher llvm = Pattern.compile("!llvm\\.func<(.*?) \\((.*)\\)>").matcher(function.get("function_type"));
        String text = llvm.matches()
                ? "(" + llvm.group(2) + ") -> (" + llvm.group(1).replaceFirst("^void$", "") + ")"
                : function.get("function_type");
        List<List<String>> parts = MlirParser.functionType(text);
        return new Type.Signature(results(parts.getLast()), Lists.map(parts.getFirst(), MlirTypes::of), false);
    }
}
