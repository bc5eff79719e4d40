package assay.semantics.state;

import assay.ir.llvm.Flag;
import assay.semantics.model.Origin;
import assay.semantics.model.Program;
import assay.semantics.model.Rules;
import assay.semantics.model.Side;
import assay.semantics.model.Strategy;
import assay.semantics.term.Role;
import assay.semantics.term.Shape;
import assay.semantics.term.Symbol;
import assay.semantics.term.Term;
import assay.semantics.term.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that the source and the target share: the inputs, the objects outside them, and what unknown functions do. */
public final class World {
    public final Terms terms;
    public final Rules rules;
    public final Strategy strategy;
    public final Spaces spaces;
    public final Outside outside;
    public final Facts facts;
    /** The calls of both sides whose results depend on their inputs alone. */
    public final List<Event> functionalCalls = new ArrayList<>();

    /** The sets of fast-math flags that change rounding, as the target uses them. */
    public final Set<List<Flag>> looseFlags = new LinkedHashSet<>();

    /** The loops of the target that were cut for induction, in order. */
    public final List<Cut> cuts = new ArrayList<>();

    private final Program source;
    private final Program target;
    private final Map<String, Symbol> functions;
    private final Map<String, Local> targetLocals = new HashMap<>();
    private final List<Local> locals = new ArrayList<>();
    private boolean scaled;
    private boolean undefInputs;
    private @Nullable Term witness;

    public World(Terms terms, Rules rules, Strategy strategy, Program source, Program target) {
        this(terms, rules, strategy, source, target, new HashMap<>());
    }

    private World(
            Terms terms,
            Rules rules,
            Strategy strategy,
            Program source,
            Program target,
            Map<String, Symbol> functions) {
        this.functions = functions;
        this.terms = terms;
        this.rules = rules;
        this.strategy = strategy;
        this.source = source;
        this.target = target;
        this.spaces = new Spaces(this, source);
        this.outside = new Outside(this);
        this.facts = new Facts(this);
    }

    /** A world for another pair of runs. It has the same inputs, so that what was proved of them still counts. */
    public World again(Strategy changed) {
        return new World(terms, rules, changed, source, target, functions);
    }

    public Program program(Side side) {
        return side == Side.SOURCE ? source : target;
    }

    /** An input that is a function of its arguments: the same on both sides for the same name. */
    public Term unknown(String name, int width, Shape shape, Term... arguments) {
        Symbol symbol = functions.get(name);
        if (symbol == null) {
            symbol = terms.function(name, width, shape);
            functions.put(name, symbol);
        }
        return symbol.width() == width ? terms.apply(symbol, arguments) : unknown(name + "'", width, shape, arguments);
    }

    /** The symbol of an unknown that has been used. */
    public Symbol symbol(String name) {
        return Objects.requireNonNull(functions.get(name));
    }

    /** Lets arguments, and what a loop carries from trip to trip, be undef. */
    public void allowUndefInputs() {
        undefInputs = true;
    }

    public boolean hasUndefInputs() {
        return undefInputs;
    }

    public int vscale() {
        scaled = true;
        return strategy.vscale();
    }

    /** Whether anything depended on {@link #vscale}. */
    public boolean isScaled() {
        return scaled;
    }

    /** An offset that stands for every offset. */
    public Term witness() {
        if (witness == null) {
            witness = terms.variable("offset", Place.BITS, Role.WITNESS, Likely.SMALL, List.of());
        }
        return witness;
    }

    /** The target's allocation that one of the source is paired with. The target runs first. */
    public @Nullable Local partner(String sourceKey) {
        return targetLocals.get(strategy.partners().getOrDefault(sourceKey, sourceKey));
    }

    public int nextLocal() {
        return Origin.LOCAL + locals.size();
    }

    public void add(Side side, Local local) {
        if (local.id() == nextLocal()) {
            locals.add(local);
        }
        if (side == Side.TARGET) {
            targetLocals.put(local.key(), local);
        }
    }

    /** The allocations of both sides, one of each pair. */
    public List<Local> locals() {
        return locals;
    }
}
