package assay.fuzzer.generate;

import static java.util.Objects.requireNonNull;

import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.Block;
import assay.ir.llvm.Flag;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.Metadata;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.optimizer.toolchain.Feature;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A function as it grows. */
final class Draft {
    private static final int MAX_DEPTH = 3;

    final String name;
    final Type result;
    final Context context;
    final Dice dice;
    final Swarm swarm;
    final Constants constants;
    final Scope scope = new Scope();
    /** What is known of each pointer. */
    final Map<Value, Place> places = new HashMap<>();
    /** Every instruction so far, in any block. */
    final List<Instruction> history = new ArrayList<>();

    /** Set once the function has a landing pad. */
    @Nullable
    Value personality;

    private final List<Block> blocks = new ArrayList<>();
    private final List<Instruction> allocas = new ArrayList<>();
    private List<Instruction> current = new ArrayList<>();
    private String label = "entry";
    private int names;
    private int depth;

    Draft(String name, Type result, Context context, Dice dice, Swarm swarm) {
        this.name = name;
        this.result = result;
        this.context = context;
        this.dice = dice;
        this.swarm = swarm;
        constants = new Constants(dice, swarm.holes(), context.has(Feature.POISON));
    }

    /** Takes steps until about this many instructions have been added. */
    void grow(int instructions) {
        depth++;
        int goal = history.size() + instructions;
        while (history.size() < goal) {
            dice.pick(swarm.steps()).apply(this);
        }
        depth--;
    }

    boolean mayBranch() {
        return depth < MAX_DEPTH && blocks.size() < 8;
    }

    Value emit(Operation operation) {
        return emit(operation, List.of());
    }

    /** Appends an instruction. The value of one with no result is of no use. */
    Value emit(Operation operation, List<Metadata.Attachment> metadata) {
        Value.Local value = new Value.Local(operation.type(), "v" + names++);
        boolean named = !value.type().equals(Type.VOID);
        Instruction instruction = new Instruction(named ? value.name() : null, operation, metadata, List.of());
        // Passes only promote the allocas of the entry block.
        (operation instanceof Operation.Alloca ? allocas : current).add(instruction);
        history.add(instruction);
        Operands.of(operation).forEach(scope::use);
        if (named) {
            scope.define(value);
        }
        return value;
    }

    Value call(String callee, Type type, Value... arguments) {
        return emit(new Operation.Call(Set.of(), context.call(callee, type, List.of(arguments), List.of())));
    }

    String newLabel() {
        return "b" + names++;
    }

    /** Ends the current block, and returns its label. */
    String end(Operation.Terminator terminator) {
        return end(terminator, List.of());
    }

    String end(Operation.Terminator terminator, List<Metadata.Attachment> metadata) {
        emit(terminator, metadata);
        blocks.add(new Block(label, current));
        return label;
    }

    String label() {
        return label;
    }

    /** Completes a phi whose operands came after it. */
    void replace(Value phi, Operation operation) {
        String wanted = ((Value.Local) phi).name();
        for (List<Instruction> block : Lists.concat(Lists.map(blocks, Block::instructions), List.of(current))) {
            block.replaceAll(one -> wanted.equals(one.name()) ? one.withOperation(operation) : one);
        }
    }

    void begin(String next) {
        label = next;
        current = new ArrayList<>();
    }

    List<Block> finish() {
        Block entry = blocks.getFirst();
        blocks.set(
                0,
                new Block(
                        entry.label(),
                        Stream.concat(allocas.stream(), entry.instructions().stream())
                                .toList()));
        return List.copyOf(blocks);
    }

    Type type() {
        return dice.pick(swarm.types());
    }

    /** An integer or a vector of them, seldom a boolean. Every function has such a parameter. */
    Value integer() {
        Value wide = scope.pick(dice, type -> type.scalar() instanceof Type.Int(int bits) && bits > 1);
        return wide != null ? wide : requireNonNull(scope.pick(dice, type -> type.scalar() instanceof Type.Int));
    }

    /** A value of this scalar, vector or pointer type, made from another if there is none. */
    Value value(Type type) {
        if (type instanceof Type.Pointer pointer) {
            return Pointers.of(this, pointer);
        }
        Value found = scope.pick(dice, type::equals);
        return found != null ? found : Conversions.convert(this, integer(), type);
    }

    /** A value or a constant. */
    Value operand(Type type) {
        return dice.percent(swarm.constants()) && !(type instanceof Type.Pointer) ? constants.any(type) : value(type);
    }

    /** An operand that is seldom the given value, since {@code x op x} mostly folds at once. */
    Value operandBeside(Value other) {
        Value operand = operand(other.type());
        operand = operand.equals(other) ? operand(other.type()) : operand;
        return operand.equals(other) && dice.percent(85) ? constants.any(other.type()) : operand;
    }

    /** Each of the flags with the swarm's chance. */
    Set<Flag> flags(Flag... allowed) {
        Set<Flag> chosen = EnumSet.noneOf(Flag.class);
        Stream.of(allowed).filter(_ -> dice.percent(swarm.flags())).forEach(chosen::add);
        return chosen;
    }

    Set<Flag> flagsIf(Feature feature, Flag... allowed) {
        return context.has(feature) ? flags(allowed) : Set.of();
    }

    /** Whether to add one more attribute or piece of metadata. */
    boolean decorate() {
        return dice.percent(swarm.attributes());
    }
}
