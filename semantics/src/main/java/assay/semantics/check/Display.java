package assay.semantics.check;

import assay.ir.edit.Operands;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.text.Printer;
import assay.semantics.memory.Pointers;
import assay.semantics.model.Lane;
import assay.semantics.model.Layout;
import assay.semantics.model.Marks;
import assay.semantics.model.Origin;
import assay.semantics.model.Side;
import assay.semantics.state.Event;
import assay.semantics.state.Global;
import assay.semantics.state.Local;
import assay.semantics.state.Place;
import assay.semantics.state.Run;
import assay.semantics.term.Evaluator;
import assay.semantics.term.Point;
import assay.semantics.term.Term;
import assay.semantics.term.WideArithmetic;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Puts values, objects and events at one point into words. */
final class Display {
    private final Problem problem;
    private final Point point;
    private final Map<Term, BigInteger> values = new HashMap<>();
    /** The objects that have been mentioned, with their names. */
    private final Map<Term, String> objects = new LinkedHashMap<>();

    private final Map<Term, Integer> spaces = new HashMap<>();

    Display(Problem problem, Point point) {
        this.problem = problem;
        this.point = point;
    }

    /** Evaluates many terms in one pass, ahead of being asked. */
    void prepare(List<Term> roots) {
        Evaluator evaluator = new Evaluator(roots);
        Evaluator.Table table = evaluator.run(List.of(point));
        evaluator.graph().forEach(term -> values.put(term, table.value(term, 0)));
    }

    BigInteger value(Term term) {
        if (!values.containsKey(term)) {
            prepare(List.of(term));
        }
        return Objects.requireNonNull(values.get(term));
    }

    boolean holds(Term condition) {
        return value(condition).signum() != 0;
    }

    /** With its type, unless all of it is poison. */
    String typed(Run run, Type type, List<Lane> lanes) {
        boolean poison = lanes.size() == 1
                && holds(lanes.getFirst().poison())
                && run.layout.members(type).isEmpty();
        return poison
                ? "poison"
                : type.equals(Type.VOID) ? "void" : Printer.print(type) + " " + untyped(run, type, lanes, List.of());
    }

    /** Without its type. The conditions, if there are any, say which lanes are undef. */
    String untyped(Run run, Type type, List<Lane> lanes, List<Term> undef) {
        Iterator<String> texts = IntStream.range(0, lanes.size())
                .boxed()
                .map(new Function<Integer, String>() {
                    private final List<Type> scalars = run.layout.lanes(type);

                    @Override
                    public String apply(Integer i) {
                        return !undef.isEmpty()
                                        && holds(undef.get(i))
                                        && !holds(lanes.get(i).poison())
                                ? "undef"
                                : scalar(run, scalars.get(i), lanes.get(i));
                    }
                })
                .iterator();
        return nested(run.layout, type, texts);
    }

    private static String nested(Layout layout, Type type, Iterator<String> scalars) {
        Type resolved = layout.resolve(type);
        if (!layout.isAggregate(type) && !(resolved instanceof Type.Vector)) {
            return scalars.next();
        }
        StringJoiner text = resolved instanceof Type.Vector
                ? new StringJoiner(", ", "<", ">")
                : resolved instanceof Type.Array
                        ? new StringJoiner(", ", "[", "]")
                        : new StringJoiner(", ", "{ ", " }");
        layout.members(type).forEach(member -> text.add(Printer.print(member) + " " + nested(layout, member, scalars)));
        return text.toString();
    }

    private String scalar(Run run, Type type, Lane lane) {
        if (holds(lane.poison())) {
            return "poison";
        }
        BigInteger bits = value(lane.bits());
        return switch (type) {
            case Type.Int integer -> Printer.operand(new Value.Int(integer, bits));
            case Type.Floating floating -> Printer.operand(new Value.Floating(floating, bits));
            default -> pointer(run, lane, Pointers.space(type));
        };
    }

    private String pointer(Run run, Lane lane, int space) {
        Term object = lane.object().constant(value(lane.object()));
        BigInteger address = value(lane.bits());
        if (object.isZero() || object.value().intValue() == Origin.WILD) {
            return address.signum() == 0 ? "null" : "0x" + address.toString(16);
        }
        spaces.putIfAbsent(object, space);
        Term offset = Pointers.place(run, lane.withOrigin(object, Marks.NONE), space, 1)
                .offset();
        return "&" + at(run, object, WideArithmetic.signed(value(offset), offset.width()));
    }

    private String at(Run run, Term object, BigInteger offset) {
        Global global = run.world.outside.global(object);
        Local local = run.heap.local(object);
        String name = objects.computeIfAbsent(
                object,
                _ -> global != null
                        ? global.name()
                        : local != null ? local.key().replaceFirst("#1$", "") : "object" + (objects.size() + 1));
        return offset.signum() == 0 ? name : name + (offset.signum() > 0 ? "+" : "") + offset;
    }

    String place(Run run, Place place) {
        return at(run, place.object().constant(value(place.object())), value(place.offset()));
    }

    String byteAt(Run run, Place place, Lane lane) {
        boolean undef = lane.bits().isVariable() && lane.has(run.side.undef());
        return "the byte at " + place(run, place) + " is "
                + (holds(lane.poison()) ? "poison" : undef ? "undef" : String.format("0x%02x", value(lane.bits())));
    }

    String event(Event event) {
        Run run = event.side() == Side.SOURCE ? problem.source : problem.target;
        Instruction instruction = event.instruction();
        CallSite site = instruction == null ? null : Operands.site(instruction.operation());
        if (event.kind().equals(Event.RETURN)) {
            return typed(run, run.world.program(run.side).function().result(), event.operands());
        } else if (event.kind().equals(Event.HALT) || event.kind().equals(Event.UNWIND)) {
            return event.kind().equals(Event.HALT) ? "never returns" : "unwinds";
        } else if (site == null
                || !event.kind().startsWith(Event.CALL + "@")
                || !site.bundles().isEmpty()) {
            return instruction == null ? event.kind() : Printer.print(instruction);
        }
        String callee = pointer(
                        run,
                        event.operands().getFirst(),
                        Pointers.space(site.callee().type()))
                .replaceFirst("^&", "");
        StringJoiner text = new StringJoiner(", ", "calls " + callee + "(", ")");
        int at = 1;
        for (CallSite.Argument argument : site.arguments()) {
            int count = run.layout.lanes(argument.value().type()).size();
            text.add(typed(run, argument.value().type(), event.operands().subList(at, at + count)));
            at += count;
        }
        return text.toString();
    }

    /** What a run does at the position of another's event. */
    String eventInPlaceOf(Run run, Event other) {
        return run.events.stream()
                .filter(event -> holds(event.before().path())
                        && value(event.before().position())
                                .equals(value(other.before().position())))
                .findFirst()
                .map(this::event)
                .orElse("has already ended");
    }

    /** A line for each object that was mentioned, other than functions. */
    List<String> objects() {
        List<String> lines = new ArrayList<>();
        objects.forEach((object, name) -> {
            Run run = problem.source.heap.local(object) == null && problem.target.heap.local(object) != null
                    ? problem.target
                    : problem.source;
            if (!name.startsWith("@") || run.module.function(name.substring(1)) == null) {
                int space = spaces.getOrDefault(object, 0);
                boolean placed = space != 0 || run.world.spaces.hasCasts();
                lines.add(name + ": " + value(run.heap.size(object)) + " bytes at 0x"
                        + value(run.heap.base(space, object)).toString(16)
                        + (placed ? ", lives in address space " + value(run.heap.home(object)) : ""));
            }
        });
        return lines;
    }
}
