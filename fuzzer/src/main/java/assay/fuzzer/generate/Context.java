package assay.fuzzer.generate;

import assay.ir.llvm.Attribute;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Metadata;
import assay.ir.llvm.Symbol;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.optimizer.toolchain.Feature;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the functions of one module share: the platform, what the LLVM accepts, and the symbols so far. */
record Context(Platform platform, Set<Feature> features, Map<String, Symbol> symbols, Map<Integer, Metadata> metadata) {
    boolean has(Feature feature) {
        return features.contains(feature);
    }

    Type.Pointer pointer(int space, Type pointee) {
        return new Type.Pointer(space, has(Feature.OPAQUE_POINTERS) ? null : pointee);
    }

    /** Declares a function, unless that has been done, and returns a call of it. */
    CallSite call(String name, Type result, List<Value> arguments, List<Attribute> attributes) {
        symbols.computeIfAbsent(name, _ -> {
            List<IrFunction.Parameter> parameters = IntStream.range(0, arguments.size())
                    .mapToObj(i -> new IrFunction.Parameter(arguments.get(i).type(), List.of(), String.valueOf(i)))
                    .toList();
            return new IrFunction(
                    name,
                    List.of(),
                    "",
                    List.of(),
                    result,
                    parameters,
                    false,
                    0,
                    attributes,
                    List.of(),
                    List.of(),
                    List.of());
        });
        CallSite site = CallSite.of(result, name, arguments);
        Value callee = new Value.Global(pointer(0, site.signature()), name);
        return new CallSite("", List.of(), site.signature(), callee, site.arguments(), List.of(), List.of());
    }

    /** The suffix by which LLVM tells overloads apart, such as {@code .v2i8.p0}. */
    static String suffix(Type... types) {
        return Stream.of(types).map(type -> "." + mangle(type)).collect(Collectors.joining());
    }

    private static String mangle(Type type) {
        return switch (type) {
            case Type.Int integer -> "i" + integer.bits();
            case Type.Floating floating -> (floating == Type.Floating.BFLOAT ? "bf" : "f") + floating.bits();
            case Type.Vector vector -> "v" + vector.count() + mangle(vector.element());
            case Type.Array array -> "a" + array.count() + mangle(array.element());
            case Type.Pointer(int space, Type pointee) -> "p" + space + (pointee == null ? "" : mangle(pointee));
            case Type.Struct struct ->
                "sl_" + struct.fields().stream().map(Context::mangle).collect(Collectors.joining()) + "s";
            default -> "void";
        };
    }
}
