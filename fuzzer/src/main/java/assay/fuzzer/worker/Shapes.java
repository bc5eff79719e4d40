package assay.fuzzer.worker;

import static java.util.stream.Collectors.joining;

import assay.ir.edit.Intrinsics;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The operations of a function, less its types, constants and names: what two inputs for one bug have in common. */
final class Shapes {
    private static final Pattern UNDEF = Pattern.compile("\\b(undef|alloca)\\b|@(malloc|realloc)\\b");

    /** What every function has. */
    static final Set<String> PLUMBING = Set.of("return", "jump");

    /** A fold that mistreats one of a family mistreats all. */
    private static final Map<String, String> FAMILIES = Map.of(
            "[su](div|rem)",
            "division",
            "llvm\\.x86\\..*",
            "x86",
            "f(add|sub|mul|div|rem)",
            "arithmetic",
            "llvm\\.(ceil|floor|trunc|rint|nearbyint|round|roundeven)",
            "rounding");

    private Shapes() {}

    static SortedSet<String> of(IrModule module) {
        SortedSet<String> shape = new TreeSet<>();
        module.definitions().forEach(function -> shape.addAll(of(function)));
        return shape;
    }

    static Set<String> of(IrFunction function) {
        Set<String> shape = new HashSet<>();
        function.instructions().forEach(one -> shape.add(name(one.operation())));
        shape.removeAll(PLUMBING);
        return shape;
    }

    static boolean hasAny(IrFunction function, List<List<String>> shapes) {
        return !shapes.isEmpty() && shapes.stream().anyMatch(of(function)::containsAll);
    }

    /** Whether a module can come by undef other than through its arguments and their memory. */
    static boolean mayBeUndef(String module) {
        return UNDEF.matcher(module).find();
    }

    static String name(Operation operation) {
        String name = switch (operation) {
            case Operation.Binary binary -> binary.op().name();
            case Operation.Cast cast -> cast.op().name();
            case Operation.Call call
            when Intrinsics.called(call.site()) instanceof String callee -> Intrinsics.baseName(callee);
            default -> operation.getClass().getSimpleName();
        };
        return name.toLowerCase(Locale.ROOT);
    }

    /** The names in order, with one word for each family. */
    static String family(Set<String> names) {
        return names.stream()
                .map(name -> FAMILIES.keySet().stream()
                        .filter(name::matches)
                        .findFirst()
                        .map(FAMILIES::get)
                        .orElse(name))
                .sorted()
                .distinct()
                .collect(joining(" "));
    }
}
