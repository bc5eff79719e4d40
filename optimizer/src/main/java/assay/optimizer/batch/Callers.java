package assay.optimizer.batch;

import assay.ir.edit.Operands;
import assay.ir.llvm.Alias;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.GlobalVariable;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Symbol;
import assay.ir.llvm.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Which functions of a module use which. A pass may change the body and signature of a function that is hidden, which
 * is to say local and only ever called, so such a function is to be judged through the entry points that reach it.
 */
public final class Callers {
    private final IrModule module;
    private final Map<String, Set<String>> uses = new HashMap<>();
    private final Set<String> hidden = new HashSet<>();

    public Callers(IrModule module) {
        this.module = module;
        List<IrFunction> definitions = module.definitions();
        if (definitions.stream().noneMatch(IrFunction::isLocal)) {
            return;
        }
        Set<String> escaped = new HashSet<>();
        for (Symbol symbol : module.symbols().values()) {
            switch (symbol) {
                case IrFunction function -> scan(function, new HashSet<>(), escaped);
                case GlobalVariable variable -> mention(variable.initializer(), escaped);
                case Alias alias -> mention(alias.target(), escaped);
            }
        }
        Predicate<IrFunction> mayHide = function -> function.isLocal() && !escaped.contains(function.name());
        reach(definitions.stream()
                        .filter(mayHide.negate())
                        .map(IrFunction::name)
                        .toList())
                .stream()
                .filter(mayHide)
                .forEach(function -> hidden.add(function.name()));
    }

    public boolean isHidden(String function) {
        return hidden.contains(function);
    }

    /** The definitions that are not hidden, in the module's order. */
    public List<String> entries() {
        return module.definitions().stream()
                .map(IrFunction::name)
                .filter(name -> !isHidden(name))
                .toList();
    }

    /** Those of the entry points that are this function or lead to it. */
    public List<String> reaching(String function, List<String> entries) {
        return entries.stream()
                .filter(entry -> reach(List.of(entry)).stream()
                        .anyMatch(other -> other.name().equals(function)))
                .toList();
    }

    /** These definitions, and all that they call or name, directly or not. */
    public List<IrFunction> reach(List<String> functions) {
        List<IrFunction> reached = new ArrayList<>();
        Set<String> seen = new HashSet<>(functions);
        for (Deque<String> work = new ArrayDeque<>(functions); !work.isEmpty(); ) {
            IrFunction function = module.function(work.remove());
            if (function != null && function.isDefinition()) {
                reached.add(function);
                uses(function).stream().filter(seen::add).forEach(work::add);
            }
        }
        return reached;
    }

    private synchronized Set<String> uses(IrFunction function) {
        return uses.computeIfAbsent(function.name(), _ -> {
            Set<String> names = new LinkedHashSet<>();
            scan(function, names, names);
            return names;
        });
    }

    private static void scan(IrFunction function, Set<String> called, Set<String> named) {
        for (Instruction instruction : function.instructions()) {
            List<Value> operands = new ArrayList<>(Operands.of(instruction.operation()));
            CallSite site = Operands.site(instruction.operation());
            if (site != null && site.callee() instanceof Value.Global callee) {
                called.add(callee.name());
                operands.remove(callee);
            }
            operands.forEach(operand -> mention(operand, named));
        }
    }

    private static void mention(@Nullable Value value, Set<String> named) {
        switch (value) {
            case Value.Global global -> named.add(global.name());
            case Value.Aggregate aggregate -> aggregate.elements().forEach(element -> mention(element, named));
            case Value.Splat splat -> mention(splat.element(), named);
            case Value.Wrapped wrapped -> wrapped.operands().forEach(operand -> mention(operand, named));
            case Value.Expression expression ->
                Operands.of(expression.operation()).forEach(operand -> mention(operand, named));
            case null, default -> {}
        }
    }
}
