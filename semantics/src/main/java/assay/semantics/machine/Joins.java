package assay.semantics.machine;

import static java.util.Objects.requireNonNull;

import assay.ir.analysis.Cfg;
import assay.ir.edit.Lists;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * The phis where paths meet. What a loop changes is only known once it has been translated, so a translation that finds
 * more of that is thrown away and made again.
 */
final class Joins {
    /** By block, the registers that need a phi, and the base that they are given. */
    private final Map<Integer, Map<String, Kind>> needed = new HashMap<>();

    private final List<Pending> pending = new ArrayList<>();

    private enum Kind {
        SAME_BASE,
        SOME_POINTER,
        MIXED
    }

    private record Pending(int block, String register, boolean base, List<Operation.Incoming> incoming) {}

    /** The state at the top of a block, given the states in which the earlier blocks left for it. */
    Cpu enter(int block, List<Cpu> arrivals) {
        Cpu cpu = arrivals.getFirst().copy();
        arrivals.stream().skip(1).forEach(other -> note(block, cpu, other));
        needed.getOrDefault(block, Map.of()).forEach((register, kind) -> {
            Word first = cpu.get(register);
            Bits offset =
                    new Bits(cpu.code, phi(cpu.code, first.offset().value().type(), block, register, false));
            cpu.set(
                    register,
                    new Word(
                            switch (kind) {
                                case SAME_BASE -> first.base();
                                case SOME_POINTER -> new Word.Pointer(phi(cpu.code, Type.PTR, block, register, true));
                                case MIXED -> new Word.Mixed();
                            },
                            offset));
        });
        return cpu;
    }

    /** Records where two states differ, and says whether that calls for a phi that was not known to be needed. */
    boolean note(int block, Cpu one, Cpu other) {
        Map<String, Kind> kinds = needed.computeIfAbsent(block, _ -> new TreeMap<>());
        boolean grew = false;
        for (String register : new TreeSet<>(Lists.concat(List.copyOf(one.changed()), List.copyOf(other.changed())))) {
            Word a = one.get(register);
            Word b = other.get(register);
            Kind kind = a.base().equals(b.base())
                    ? Kind.SAME_BASE
                    : a.basePointer() != null && b.basePointer() != null ? Kind.SOME_POINTER : Kind.MIXED;
            if (!a.equals(b) && !(kinds.get(register) instanceof Kind known && known.compareTo(kind) >= 0)) {
                kinds.put(register, kind);
                grew = true;
            }
        }
        return grew;
    }

    void restart() {
        pending.clear();
    }

    void fill(Cfg cfg, Map<Integer, Cpu> exits) {
        for (Pending phi : pending) {
            for (int from : cfg.predecessors(phi.block)) {
                Word word = requireNonNull(exits.get(from)).get(phi.register);
                phi.incoming.add(new Operation.Incoming(
                        phi.base
                                ? requireNonNull(word.basePointer())
                                : word.offset().value(),
                        cfg.block(from).label()));
            }
        }
    }

    private Value phi(Code code, Type type, int block, String register, boolean base) {
        pending.add(new Pending(block, register, base, new ArrayList<>()));
        return code.phi(type, pending.getLast().incoming);
    }
}
