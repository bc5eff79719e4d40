package assay.semantics.libc;

import assay.semantics.memory.Allocations;
import assay.semantics.ops.Builtin;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which names LLVM knows, and the meanings of those that have one here. */
public final class Routines {
    private static final Pattern KNOWN = Pattern.compile(String.join(
            "|",
            "_*(str|stp|wcs|mem)[a-z0-9]+(_chk|_r|_pattern[0-9]+)?",
            "_*v?(f|s|sn|as|d)?i?(printf|scanf)(_chk)?",
            "__(small|isoc99)_.*",
            "bcmp|bcopy|bzero|ato[ifl]l?|f(fs|ls)l{0,2}|l{0,2}abs|is(digit|ascii)|toascii|[hn]to[hn][ls]",
            "(_IO_)?f?(put|get)(c|s|char)(_unlocked)?|f(write|read)(_unlocked)?|f(open|close|flush|eof|error|ileno|seeko?|tello?|dopen|[gs]etpos)(64)?",
            "access|chmod|chown|clearerr|closedir|ctermid|f(un|try)?lockfile|[fl]?stat(vfs)?(64)?|get(env|itimer|login_r|pwnam|timeofday)|lchown|mkdir|mktime",
            "open(64|dir)?|p(close|error|open|read|write)|qsort|read(link)?|realpath|remove|rename|rewind|rmdir|set(v?buf|itimer)|system|times|tmpfile(64)?",
            "uname|ungetc|unlink|unsetenv|utimes?|write|fork|exec[lv][epP]{0,2}",
            "(m|c|re|v|pv|aligned_|vec_(m|c|re))alloc(f|array)?|(vec_)?free|posix_memalign|exit|_Exit|abort|atexit|__cxa_(atexit|throw|guard_.*)",
            "_Z(nw|na|dl|da).*|_ZSt9terminatev|\\?\\?(2|3|_U|_V)@.*|__kmpc_(alloc|free)_shared|__atomic_(load|store)",
            "(__)?(a?(sin|cos|tan)h?|atan2|cabs|cbrt|ceil|copysign|erf|exp|exp2|exp10|expm1|fabs|fdim|floor|fma|fmax|fmin|fm(ax|in)imum_num|fmod|frexp|hypot"
                    + "|ilogb|ldexp|log|log10|log1p|log2|logb|modf|nan|nearbyint|nextafter|nexttoward|pow|remainder|remquo|rint|round|roundeven|scalbl?n"
                    + "|sincos|sinpi|cospi|sincospi|sqrt|tgamma|trunc)[fl]?(_finite|_stret)?"));
    private static final String DARWIN = "$UNIX2003";
    private static final Map<String, Routine> TABLE = new HashMap<>();

    static {
        Searches.register(TABLE);
        Copies.register(TABLE);
        Numbers.register(TABLE);
        Output.register(TABLE);
        // Of these, only what they do with their arguments is known.
        Map.of("i:s", "remove rmdir unlink unsetenv", "i:si", "access chmod mkdir", "i:ss", "rename", "v:r", "perror")
                .forEach((signature, names) -> Stream.of(names.split(" "))
                        .forEach(name -> TABLE.put(name, new Routine(signature, false, _ -> false, _ -> List.of()))));
        Map<String, Builtin> heap = new HashMap<>();
        Allocations.registerHeap(heap);
        Map.of(
                        "p:n",
                        "malloc _Znwm _Znam _Znwj _Znaj",
                        "p:nn",
                        "calloc",
                        "p:pn",
                        "realloc",
                        "v:p",
                        "free _ZdlPv _ZdaPv",
                        "v:pn",
                        "_ZdlPvm _ZdaPvm")
                .forEach((signature, names) -> Stream.of(names.split(" "))
                        .forEach(name -> TABLE.put(
                                name,
                                new Routine(signature, false, _ -> true, Objects.requireNonNull(heap.get(name))))));
    }

    private Routines() {}

    public static boolean isKnown(String name) {
        // Platforms decorate names: Windows to keep them unmangled, and Darwin to tell versions apart.
        int start = name.startsWith("\1") ? 1 : 0;
        return KNOWN.matcher(name)
                .region(start, name.endsWith(DARWIN) ? name.length() - DARWIN.length() : name.length())
                .matches();
    }

    public static @Nullable Routine find(String name) {
        return TABLE.get(name);
    }
}
