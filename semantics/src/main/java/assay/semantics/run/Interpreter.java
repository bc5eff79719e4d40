package assay.semantics.run;

import assay.ir.llvm.CastOp;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.text.Parser;
import assay.semantics.exec.Machine;
import assay.semantics.model.Lane;
import assay.semantics.model.Program;
import assay.semantics.model.Rules;
import assay.semantics.model.Side;
import assay.semantics.model.Strategy;
import assay.semantics.model.Unsupported;
import assay.semantics.state.Hazard;
import assay.semantics.state.Run;
import assay.semantics.state.World;
import assay.semantics.term.Budget;
import assay.semantics.term.Evaluator;
import assay.semantics.term.Point;
import assay.semantics.term.Role;
import assay.semantics.term.Sampler;
import assay.semantics.term.Term;
import assay.semantics.term.Terms;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs a function on constants. Globals start with their initializers, and each choice takes its first option. */
public final class Interpreter {
    /** The most instructions that loops may run. Every value that a run computes stays in memory. */
    public static final long FUEL = 5_000_000;

    private static final List<Point> CHOICES = List.copyOf(new Sampler(List.of()).points(0, 256));

    private Interpreter() {}

    public static RunResult run(IrModule given, IrFunction entry, List<Value> arguments, Rules rules) {
        return run(given, entry, arguments, rules, FUEL);
    }

    public static RunResult run(IrModule given, IrFunction entry, List<Value> arguments, Rules rules, long fuel) {
        Program program = Program.of(given, entry, Parser::withOpaquePointers);
        IrFunction function = program.function();
        Terms terms = new Terms(Budget.of(Duration.ofDays(1)), (int) Math.min(Integer.MAX_VALUE, 2_000_000 + 4 * fuel));
        terms.pin(Sampler.calm());
        Run run = new Run(
                new World(terms, rules, Strategy.FIRST.withTrips(Integer.MAX_VALUE, fuel), program, program),
                Side.TARGET,
                true);
        try {
            Machine machine = new Machine(run);
            List<Lane> value =
                    machine.execute(arguments.stream().map(machine::evaluate).toList());
            RunResult undefined = undefined(run, function);
            if (undefined != null) {
                return undefined;
            } else if (!run.beyond.isEmpty()) {
                return new RunResult.Stopped("still running after " + fuel + " instructions, or 2,000 calls deep");
            } else if (run.state.path().isZero()) {
                return new RunResult.Stopped(run.thrown.isEmpty() ? "it trapped" : "it unwound");
            }
            Value result =
                    function.result().equals(Type.VOID) ? null : constant(run, function.result(), value.iterator());
            return new RunResult.Returned(
                    result, run.undefs.chose() || value.stream().anyMatch(lane -> lane.has(Role.TARGET_UNDEF)));
        } catch (Unsupported e) {
            return Objects.requireNonNullElse(
                    undefined(run, function), new RunResult.Unsupported(Objects.requireNonNull(e.getMessage())));
        } catch (Budget.Exhausted | StackOverflowError e) {
            return Objects.requireNonNullElse(undefined(run, function), new RunResult.Stopped("memory ran out"));
        }
    }

    /** A condition that depends on undef counts if any choice meets it. */
    private static @Nullable RunResult undefined(Run run, IrFunction function) {
        for (Hazard hazard : run.undefined) {
            Term condition = hazard.condition();
            if (condition.isConstant() ? condition.isOnes() : mayHold(condition)) {
                Instruction at = hazard.instruction() != null
                        ? hazard.instruction()
                        : function.blocks().getFirst().instructions().getFirst();
                return new RunResult.Undefined(at, hazard.reason());
            }
        }
        return null;
    }

    private static boolean mayHold(Term condition) {
        Evaluator.Column holds = new Evaluator(List.of(condition)).run(CHOICES).column(condition);
        return IntStream.range(0, CHOICES.size()).anyMatch(holds::isTrue);
    }

    private static Value constant(Run run, Type type, Iterator<Lane> lanes) {
        if (run.layout.isAggregate(type) || type instanceof Type.Vector) {
            return new Value.Aggregate(
                    type,
                    run.layout.members(type).stream()
                            .map(member -> constant(run, member, lanes))
                            .toList());
        }
        Lane lane = lanes.next();
        Lane settled = run.undefs.settle(lane);
        if (settled.poison().isOnes()) {
            return new Value.Poison(type);
        } else if (lane.bits().isVariable()) {
            return new Value.Undef(type);
        }
        BigInteger bits = Point.origin().value(settled.bits());
        return switch (type) {
            case Type.Int integer -> new Value.Int(integer, bits);
            case Type.Floating floating -> new Value.Floating(floating, bits);
            default ->
                bits.signum() == 0
                        ? new Value.Zero(type)
                        : new Value.Expression(new Operation.Cast(
                                CastOp.INTTOPTR, Set.of(), new Value.Int(new Type.Int(lane.width()), bits), type));
        };
    }
}
