package assay.ir.text;

import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.CastOp;
import assay.ir.llvm.Flag;
import assay.ir.llvm.FloatPredicate;
import assay.ir.llvm.IntPredicate;
import assay.ir.llvm.Names;
import assay.ir.llvm.Type;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The words of the language, by the part they play. */
final class Keywords {
    static final Map<String, BinaryOp> BINARY = byKeyword(BinaryOp.values());
    static final Map<String, CastOp> CASTS = byKeyword(CastOp.values());
    static final Map<String, Flag> FLAGS = byKeyword(Flag.values());
    static final Map<String, IntPredicate> INT_PREDICATES = byKeyword(IntPredicate.values());
    static final Map<String, FloatPredicate> FLOAT_PREDICATES = byKeyword(FloatPredicate.values());
    static final Map<String, Type.Floating> FLOATS = byKeyword(Type.Floating.values());

    static final Set<String> SIMPLE_TYPES = words("void label metadata token x86_mmx x86_amx");
    static final Set<String> ORDERINGS = words("unordered monotonic acquire release acq_rel seq_cst");
    static final Set<String> TYPE_ATTRIBUTES = words("byval byref sret inalloca preallocated elementtype");
    static final Set<String> QUALIFIERS =
            words("private internal available_externally linkonce linkonce_odr weak weak_odr"
                    + " common appending extern_weak external dso_local dso_preemptable default hidden protected dllimport"
                    + " dllexport thread_local unnamed_addr local_unnamed_addr");

    /** Attributes are an open set, so that those of forks and later releases are read: any word but these is one. */
    private static final Set<String> RESERVED = words("true false null none undef poison zeroinitializer splat c asm"
            + " blockaddress dso_local_equivalent no_cfi ptrauth fneg icmp fcmp select freeze phi extractelement"
            + " insertelement shufflevector extractvalue insertvalue alloca load store getelementptr fence cmpxchg"
            + " atomicrmw call tail musttail notail va_arg landingpad catchpad cleanuppad ret br switch indirectbr"
            + " unreachable invoke callbr resume catchswitch catchret cleanupret to addrspace section partition comdat"
            + " gc prefix prologue personality define declare attributes source_filename module deplibs uselistorder"
            + " uselistorder_bb ...");

    private Keywords() {}

    static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    static boolean isIntegerType(String word) {
        boolean digits = word.length() > 1 && word.charAt(0) == 'i';
        for (int i = 1; digits && i < word.length(); i++) {
            digits = Lexer.isDigit(word.charAt(i));
        }
        return digits;
    }

    static boolean startsType(String word) {
        return isIntegerType(word)
                || word.equals("ptr")
                || word.equals("target")
                || FLOATS.containsKey(word)
                || SIMPLE_TYPES.contains(word);
    }

    static boolean isHexInteger(String word) {
        return word.startsWith("u0x") || word.startsWith("s0x");
    }

    static boolean isAttribute(String word) {
        return !(startsType(word)
                || RESERVED.contains(word)
                || BINARY.containsKey(word)
                || CASTS.containsKey(word)
                || isHexInteger(word));
    }

    static boolean isConvention(String word) {
        return word.endsWith("cc")
                || (word.startsWith("cc") && Names.isNumbered(word.substring(2)))
                || word.startsWith("amdgpu_")
                || word.startsWith("aarch64_")
                || word.startsWith("ptx_")
                || word.startsWith("spir_");
    }

    private static Set<String> words(String text) {
        return Set.of(text.split(" "));
    }

    private static <E extends Enum<E>> Map<String, E> byKeyword(E[] constants) {
        Map<String, E> map = new HashMap<>();
        for (E constant : constants) {
            map.put(of(constant), constant);
        }
        return map;
    }
}
