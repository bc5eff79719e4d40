package assay.semantics.exec;

import assay.ir.analysis.TypeRules;
import assay.ir.llvm.GlobalVariable;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Property;
import assay.ir.llvm.Type;
import assay.semantics.model.Origin;
import assay.semantics.model.Side;
import assay.semantics.model.Unsupported;
import assay.semantics.state.Global;
import assay.semantics.state.Place;
import assay.semantics.state.Run;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** What can be relied on about a symbol, given how it is linked and how the two modules differ on it. */
public final class Linkage {
    private static final Set<String> REPLACEABLE = Set.of("weak", "linkonce", "common", "extern_weak");

    private Linkage() {}

    /** Whether the linker may pick a definition that means something else. */
    static boolean isReplaceable(assay.ir.llvm.Symbol symbol) {
        return symbol.qualifiers().stream().anyMatch(REPLACEABLE::contains);
    }

    /** Whether a call means what the function's body does. */
    public static boolean isExact(IrFunction function) {
        return function.isDefinition() && !isReplaceable(function);
    }

    /** Whether a variable always holds its initializer. */
    static boolean isFixed(GlobalVariable variable) {
        return variable.constant()
                && variable.initializer() != null
                && !isReplaceable(variable)
                && !variable.externallyInitialized();
    }

    static Global describe(Run run, String name, int id, int space) {
        if (!(run.module.symbols().get(name) instanceof GlobalVariable variable)) {
            return new Global(id, "@" + name, space, run.size(1), functionAlign(run, name), false);
        }
        Type type = variable.valueType();
        boolean sized = new TypeRules(run.module.types()).isSized(type);
        long declared = sized ? run.layout.allocSize(type) : 0;
        long align = sized ? run.layout.alignment(type, variable.align()) : Math.max(1, variable.align());
        if (sized && variable.align() == 0 && variable.initializer() != null && !isReplaceable(variable)) {
            align = Math.max(align, preferred(run, type));
        }
        if (other(run).symbols().get(name) instanceof GlobalVariable twin) {
            if (twin.constant() != variable.constant()
                    || isFixed(twin) != isFixed(variable)
                    || !twin.valueType().equals(type)
                    || !Objects.equals(twin.initializer(), variable.initializer())) {
                throw new Unsupported("@" + name + " differs between the two modules");
            }
            // Passes raise the alignment of what they define.
            align = Math.max(align, variable.initializer() == null ? 0 : twin.align());
        }
        Term size = run.size(declared);
        if ((variable.initializer() == null || isReplaceable(variable)) && !run.undefs.isConcrete()) {
            Term real = run.world
                    .outside
                    .anySize("size of a declaration", Origin.of(run.terms, id))
                    .resize(Place.BITS, false);
            Term larger = declared == 0
                    ? run.yes()
                    : run.world
                            .unknown("@" + name + " is larger", 1, Shape.RARE)
                            .and(size.ult(real));
            if (declared > 0) {
                run.doubtWhere(larger, "@" + name + " may be larger than it is declared");
            }
            size = larger.ite(real, size);
        }
        return new Global(id, "@" + name, space, size, align, !variable.constant());
    }

    /** LLVM gives a large definition 16 bytes of alignment. */
    private static long preferred(Run run, Type type) {
        return Math.max(run.layout.data().preferredAlignment(type), run.layout.allocSize(type) > 16 ? 16 : 1);
    }

    private static long functionAlign(Run run, String name) {
        IrFunction function = run.module.function(name);
        for (Property property : function == null ? List.<Property>of() : function.properties()) {
            if (property instanceof Property.Text(String text) && text.matches("align \\d+")) {
                return Long.parseLong(text.substring("align ".length()));
            }
        }
        return 1;
    }

    /** Only the whole module shows what an internal variable can hold, and who can reach it. */
    static void noteUse(Run run, String name) {
        if (run.module.symbols().get(name) instanceof GlobalVariable variable
                && !other(run).symbols().containsKey(name)) {
            run.doubtIf(
                    run.terms.bool(!variable.constant() && variable.isLocal()),
                    "@" + name + " is in only one of the two modules");
        }
    }

    private static IrModule other(Run run) {
        return run.world
                .program(run.side == Side.SOURCE ? Side.TARGET : Side.SOURCE)
                .module();
    }
}
