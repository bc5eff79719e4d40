package assay.ir.edit;

import assay.ir.llvm.Attribute;
import assay.ir.llvm.Block;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Names;
import assay.ir.llvm.Symbol;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The spellings of intrinsics. Modules keep them as written; a reader that wants one spelling asks here. */
public final class Intrinsics {
    private static final Pattern TYPE_SUFFIXES =
            Pattern.compile("(\\.((nx)?v\\d+|a\\d+)*(i\\d+|b?f\\d+|ppcf128|p\\d+[^.]*|sl?_.*))+$");
    private static final Pattern EXPERIMENTAL = Pattern.compile("^llvm\\.experimental\\.(?=stepvector"
            + "|vector\\.(reduce|reverse|splice|insert|extract(?!\\.last)|(de)?interleave2))");
    private static final CallSite.Argument FALSE = new CallSite.Argument(List.of(), Value.zero(Type.I1));

    /** Each call that is run asks for these, and the patterns cost more than most intrinsics do. */
    private static final Map<String, String> BASE_NAMES = new ConcurrentHashMap<>();

    private static final Map<String, String> CURRENT_NAMES = new ConcurrentHashMap<>();

    private Intrinsics() {}

    /** The name without the suffixes that spell its types: {@code llvm.ctlz} for {@code llvm.ctlz.v4i32}. */
    public static String baseName(String name) {
        return Names.isIntrinsic(name)
                ? BASE_NAMES.computeIfAbsent(
                        name, _ -> TYPE_SUFFIXES.matcher(name).replaceFirst(""))
                : name;
    }

    /** The intrinsic that a site calls, or null if it calls anything else. */
    public static @Nullable String called(CallSite site) {
        return site.callee() instanceof Value.Global callee && Names.isIntrinsic(callee.name()) ? callee.name() : null;
    }

    /** The call with the name and the arguments that LLVM 22 gives it on reading. Type suffixes stay as written. */
    public static CallSite upgrade(CallSite site) {
        String written = called(site);
        if (written == null) {
            return site;
        }
        String name = CURRENT_NAMES.computeIfAbsent(
                written,
                _ -> EXPERIMENTAL
                        .matcher(written)
                        .replaceFirst("llvm.")
                        .replace("llvm.vector.reduce.v2.", "llvm.vector.reduce.")
                        .replace("llvm.flt.rounds", "llvm.get.rounding")
                        .replace("llvm.invariant.group.barrier", "llvm.launder.invariant.group"));
        List<CallSite.Argument> arguments = arguments(baseName(name), new ArrayList<>(site.arguments()));
        if (name.equals(written) && arguments.size() == site.arguments().size()) {
            return site;
        }
        List<Type> types = Lists.map(arguments, argument -> argument.value().type());
        return site.withCallee(new Value.Global(site.callee().type(), name))
                .withArguments(arguments)
                .withSignature(new Type.Signature(site.signature().result(), types, false));
    }

    /** Declares the intrinsics that a snippet calls without declaring, which only LLVM 19 and later do themselves. */
    public static IrModule declareMissing(IrModule module) {
        Map<String, Symbol> symbols = new LinkedHashMap<>(module.symbols());
        for (IrFunction function : module.definitions()) {
            for (Block block : function.blocks()) {
                for (Instruction instruction : block.instructions()) {
                    CallSite site = Operands.site(instruction.operation());
                    if (site != null && called(site) instanceof String name && !symbols.containsKey(name)) {
                        symbols.put(name, IrFunction.declaration(name, site.signature()));
                    }
                }
            }
        }
        return symbols.size() == module.symbols().size() ? module : module.withSymbols(symbols.values());
    }

    private static List<CallSite.Argument> arguments(String base, List<CallSite.Argument> arguments) {
        int count = arguments.size();
        switch (base) {
            case "llvm.ctlz", "llvm.cttz" -> pad(arguments, 2);
            case "llvm.objectsize" -> pad(arguments, 4);
            case "llvm.lifetime.start", "llvm.lifetime.end" -> {
                if (count == 2) {
                    arguments.removeFirst();
                }
            }
            case "llvm.memcpy", "llvm.memmove" -> moveAlignment(arguments, count == 5, 3, 0, 1);
            case "llvm.memset" -> moveAlignment(arguments, count == 5, 3, 0);
            case "llvm.masked.load", "llvm.masked.gather" -> moveAlignment(arguments, count == 4, 1, 0);
            case "llvm.masked.store", "llvm.masked.scatter" -> moveAlignment(arguments, count == 4, 2, 1);
            default -> {}
        }
        return arguments;
    }

    private static void pad(List<CallSite.Argument> arguments, int count) {
        while (!arguments.isEmpty() && arguments.size() < count) {
            arguments.add(FALSE);
        }
    }

    /** An alignment that was once an argument is now an attribute of the pointers. */
    private static void moveAlignment(List<CallSite.Argument> arguments, boolean old, int from, int... pointers) {
        if (!old || !(arguments.get(from).value() instanceof Value.Int align)) {
            return;
        }
        arguments.remove(from);
        if (align.value().signum() == 0) {
            return;
        }
        List<Attribute> added =
                List.of(new Attribute.Sized("align", align.value().longValue()));
        for (int at : pointers) {
            CallSite.Argument pointer = arguments.get(at);
            arguments.set(at, new CallSite.Argument(Lists.concat(pointer.attributes(), added), pointer.value()));
        }
    }
}
