package assay.reducer.llvm.edit;

import assay.ir.edit.Intrinsics;
import assay.ir.edit.Lists;
import assay.ir.llvm.Type;
import assay.ir.text.Printer;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The intrinsics that exist for every width, and whose only immediates are of type {@code i1}. */
final class GenericIntrinsics {
    private static final Pattern NAMES = Pattern.compile("llvm\\.(abs|[su](min|max|cmp)|ctpop|ct[lt]z|bswap|bitreverse"
            + "|fsh[lr]|[su](add|sub|mul)\\.with\\.overflow|[su](add|sub|shl)\\.sat|fpto[su]i\\.sat|vector\\.reduce\\.\\w+"
            + "|fabs|sqrt|fma|fmuladd|copysign|(min|max)(num|imum|imumnum)|floor|ceil|trunc|rint|nearbyint|round(even)?"
            + "|canonicalize|sin|cos|pow|exp2?|log(2|10)?|mem(cpy|move|set))");

    private GenericIntrinsics() {}

    static boolean contains(String name) {
        return NAMES.matcher(Intrinsics.baseName(name)).matches();
    }

    /** The name for the same intrinsic at other types, or null if it may not exist there. */
    static @Nullable String renamed(String name, Type.Signature from, Type.Signature to) {
        String base = Intrinsics.baseName(name);
        List<Type> before = overloads(from);
        List<Type> after = overloads(to);
        boolean exists = contains(name)
                && from.parameters().size() < (base.startsWith("llvm.mem") ? 5 : 4)
                && !(base.equals("llvm.bswap") && to.result().scalar() instanceof Type.Int i && i.bits() % 16 != 0)
                && !(base.contains(".reduce.") && !(to.parameters().getLast() instanceof Type.Vector));
        if (!exists) {
            return null;
        }
        List<String> suffixes = Lists.map(before, GenericIntrinsics::suffix);
        StringBuilder renamed = new StringBuilder(base);
        for (String suffix : name.substring(base.length()).split("\\.")) {
            int at = suffixes.indexOf(suffix);
            if (!suffix.isEmpty()) {
                renamed.append('.').append(at < 0 ? suffix : suffix(after.get(at)));
            }
        }
        return renamed.toString();
    }

    private static List<Type> overloads(Type.Signature signature) {
        return Lists.concat(List.of(signature.result()), signature.parameters());
    }

    private static String suffix(Type type) {
        return switch (type) {
            case Type.Vector v -> (v.scalable() ? "nxv" : "v") + v.count() + suffix(v.element());
            case Type.Pointer p -> "p" + p.addressSpace() + (p.pointee() == null ? "" : suffix(p.pointee()));
            case Type.Floating f ->
                (f == Type.Floating.BFLOAT ? "bf" : f == Type.Floating.PPC_FP128 ? "ppcf" : "f") + f.bits();
            default -> Printer.print(type);
        };
    }
}
