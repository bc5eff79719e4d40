package assay.semantics.exec;

import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Type;
import assay.semantics.ops.Builtin;
import assay.semantics.state.Place;
import assay.semantics.state.Run;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The functions that LLVM knows by their names. */
public final class Library {
    private static final Pattern KNOWN = Pattern.compile(String.join(
            "|",
            "_*(str|stp|wcs|mem)[a-z0-9]+(_chk)?",
            "_*[a-z]*(printf|scanf)(_chk)?",
            "__(small|isoc99)_.*",
            "bcmp|bcopy|bzero|ato[ifl]l?|f(fs|ls)l{0,2}|l{0,2}abs|is(digit|ascii)|toascii|[hn]to[hn][ls]",
            "(_IO_)?f?(put|get)(c|s|char)(_unlocked)?|f(write|read)(_unlocked)?|f(open|close|flush|eof|error|ileno|seeko?|tello?|dopen)|perror|access|getenv|qsort",
            "(m|c|re|v|vec_m|aligned_)alloc(f|array)?|free|posix_memalign|exit|_Exit|abort|atexit|__cxa_(atexit|guard_.*)",
            "_Z(nw|na|dl|da).*|\\?\\?(2|3|_U|_V)@.*|__kmpc_(alloc|free)_shared|__atomic_(load|store)",
            "(__)?(a?(sin|cos|tan)h?|atan2|cabs|cbrt|ceil|copysign|erf|exp|exp2|exp10|expm1|fabs|fdim|floor|fma|fmax|fmin|fm(ax|in)imum_num|fmod|frexp|hypot"
                    + "|ilogb|ldexp|log|log10|log1p|log2|logb|modf|nan|nearbyint|nextafter|nexttoward|pow|remainder|remquo|rint|round|roundeven|scalbl?n"
                    + "|sincos|sinpi|cospi|sincospi|sqrt|tgamma|trunc)[fl]?(_finite|_stret)?"));
    private static final Map<String, String> ALLOCATORS =
            Map.of("malloc", "p:n", "calloc", "p:nn", "realloc", "p:pn", "free", "v:p");

    private Library() {}

    /** Whether LLVM may take a call of this declaration to be one of the library's function. */
    static boolean isKnown(@Nullable IrFunction function, Contract contract) {
        return function != null
                && !function.isLocal()
                && (!contract.has("nobuiltin") || contract.has("builtin"))
                && KNOWN.matcher(function.name()).matches();
    }

    /** What is true of a function, whatever its declaration says. */
    static Contract contract(String name) {
        return Contract.NONE;
    }

    /** Whether a function's meaning is written in IR. */
    public static boolean hasBody(String name) {
        return false;
    }

    /** The meaning of a function that is only declared, or null. */
    static @Nullable Builtin find(Machine machine, IrFunction function, Contract contract) {
        String name = function.name();
        if (!isKnown(function, contract) || !shape(machine.run, function).equals(name.startsWith("_Zn") ? "p:n" : name.startsWith("_Zd") ? (name.endsWith("m") ? "v:pn" : "v:p") : ALLOCATORS.get(name))) {
            return null;
        }
        return Builtins.function(name);
    }

    private static String shape(Run run, IrFunction function) {
        StringBuilder shape = new StringBuilder(letter(run, function.result())).append(':');
        function.parameters().forEach(parameter -> shape.append(letter(run, parameter.type())));
        return shape.toString();
    }

    private static String letter(Run run, Type type) {
        return type instanceof Type.Pointer
                ? "p"
                : type.equals(Type.VOID) ? "v" : type instanceof Type.Int(int bits) && bits <= Place.BITS ? "n" : "?";
    }
}
