package assay.ir.analysis;

import assay.ir.edit.Operands;
import assay.ir.llvm.Attribute;
import assay.ir.llvm.Block;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.text.Printer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks that a function is in SSA form. The types of each operation by itself are for {@link TypeRules}. */
public final class Verifier {
    private final IrFunction function;
    private final Map<String, Definition> definitions = new HashMap<>();
    private int position = -1;

    /**
     * What is wrong, and where.
     *
     * @param instruction counted from 0 through the whole function, or -1 for its header
     * @param name the value or label at fault, if there is one
     */
    public record Problem(int instruction, @Nullable String name, String message) {}

    /** {@code normal} is where an invoke's result becomes available. Arguments and labels are at position -1. */
    private record Definition(
            Type type, int block, int position, @Nullable String normal) {}

    private Verifier(IrFunction function) {
        this.function = function;
    }

    /** The first problem, or null. */
    public static @Nullable Problem check(IrFunction function) {
        Verifier verifier = new Verifier(function);
        Problem problem = verifier.define();
        if (problem != null || !function.isDefinition()) {
            return problem;
        }
        problem = verifier.checkTerminators();
        return problem != null ? problem : verifier.checkUses(new Cfg(function));
    }

    private @Nullable Problem define() {
        Problem problem = checkRanges(function.resultAttributes(), function.result());
        for (IrFunction.Parameter parameter : function.parameters()) {
            problem = problem != null ? problem : checkRanges(parameter.attributes(), parameter.type());
            if (definitions.put(parameter.name(), new Definition(parameter.type(), 0, -1, null)) != null) {
                return twice(parameter.name());
            } else if (parameter.type().equals(Type.LABEL) && function.isDefinition()) {
                return problem(parameter.name(), "only a block can be a label");
            }
        }
        for (int b = 0; b < function.blocks().size(); b++) {
            Block block = function.blocks().get(b);
            if (definitions.put(block.label(), new Definition(Type.LABEL, 0, -1, null)) != null) {
                position++;
                return twice(block.label());
            }
            for (Instruction instruction : block.instructions()) {
                position++;
                String name = instruction.name();
                Operation operation = instruction.operation();
                String normal = operation instanceof Operation.Invoke invoke ? invoke.normal() : null;
                if (name != null
                        && definitions.put(name, new Definition(operation.type(), b, position, normal)) != null) {
                    return twice(name);
                } else if (operation.type().equals(Type.LABEL)) {
                    return problem(null, "only a block can be a label");
                }
            }
        }
        return problem;
    }

    private @Nullable Problem checkRanges(List<Attribute> attributes, Type type) {
        String message = TypeRules.checkRanges(attributes, type);
        return message == null ? null : problem(null, message);
    }

    private @Nullable Problem checkTerminators() {
        position = -1;
        for (Block block : function.blocks()) {
            position += block.instructions().size();
            for (String label : block.terminator().successors()) {
                Definition target = definitions.get(label);
                if (target == null || !target.type().equals(Type.LABEL)) {
                    return problem(label, "there is no block %" + label);
                }
                if (label.equals(function.blocks().getFirst().label())) {
                    return problem(label, "the entry block cannot be branched to");
                }
            }
            if (block.terminator() instanceof Operation.Return exit) {
                Type type = exit.value() == null ? Type.VOID : exit.value().type();
                if (!type.equals(function.result())) {
                    return problem(
                            null,
                            "the function returns " + Printer.print(function.result()) + ", not "
                                    + Printer.print(type));
                }
            }
        }
        return null;
    }

    private @Nullable Problem checkUses(Cfg cfg) {
        position = -1;
        for (int b = 0; b < cfg.size(); b++) {
            boolean onlyPhis = true;
            for (Instruction instruction : cfg.block(b).instructions()) {
                position++;
                Problem problem;
                if (instruction.operation() instanceof Operation.Phi phi) {
                    problem = onlyPhis ? checkPhi(cfg, b, phi) : problem(null, "a phi must be at the top of its block");
                } else {
                    onlyPhis = false;
                    problem = checkOperands(cfg, b, instruction.operation());
                }
                if (problem != null) {
                    return problem;
                }
            }
        }
        return null;
    }

    private @Nullable Problem checkOperands(Cfg cfg, int block, Operation operation) {
        for (Value operand : Operands.of(operation)) {
            Problem problem = checkUse(cfg, operand, block, -1);
            if (problem != null) {
                return problem;
            }
        }
        return null;
    }

    private @Nullable Problem checkPhi(Cfg cfg, int block, Operation.Phi phi) {
        int[] predecessors = cfg.predecessors(block);
        int[] sources = new int[phi.incoming().size()];
        Map<String, Value> values = new HashMap<>();
        for (int i = 0; i < sources.length; i++) {
            Operation.Incoming incoming = phi.incoming().get(i);
            String label = incoming.block();
            sources[i] = cfg.index(label);
            if (Arrays.binarySearch(predecessors, sources[i]) < 0) {
                return problem(label, "%" + label + " is not a predecessor of this block");
            }
            Value other = values.put(label, incoming.value());
            if (other != null && !other.equals(incoming.value())) {
                return problem(label, "the phi has two different values for %" + label);
            }
            Problem problem = checkUse(cfg, incoming.value(), sources[i], block);
            if (problem != null) {
                return problem;
            }
        }
        Arrays.sort(sources);
        return Arrays.equals(sources, predecessors)
                ? null
                : problem(
                        null,
                        "a phi needs one value for each edge into its block, of which there are "
                                + predecessors.length);
    }

    /** A use by a phi is at the end of {@code block}, on the edge to {@code phiBlock}. That is -1 for other uses. */
    private @Nullable Problem checkUse(Cfg cfg, Value value, int block, int phiBlock) {
        if (!(value instanceof Value.Local local)) {
            return null;
        }
        String name = local.name();
        Definition definition = definitions.get(name);
        if (definition == null) {
            return problem(name, "%" + name + " is not defined");
        }
        if (!definition.type().equals(local.type())) {
            return problem(
                    name,
                    "%" + name + " has type " + Printer.print(definition.type()) + ", but is used as "
                            + Printer.print(local.type()));
        }
        boolean available;
        if (definition.normal() != null) {
            int normal = cfg.index(definition.normal());
            available = (definition.block() == block && phiBlock == normal)
                    || cfg.edgeDominates(definition.block(), normal, block);
        } else if (definition.block() == block) {
            available = phiBlock >= 0 || definition.position() < position || !cfg.isReachable(block);
        } else {
            available = cfg.dominates(definition.block(), block);
        }
        return available ? null : problem(name, "%" + name + " is used where its definition does not dominate");
    }

    private Problem twice(String name) {
        return problem(null, "%" + name + " is defined twice");
    }

    private Problem problem(@Nullable String name, String message) {
        return new Problem(position, name, message);
    }
}
