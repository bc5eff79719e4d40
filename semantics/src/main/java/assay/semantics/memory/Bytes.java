package assay.semantics.memory;

import assay.ir.llvm.Type;
import assay.semantics.model.Lane;
import assay.semantics.model.Layout;
import assay.semantics.model.Marks;
import assay.semantics.model.Origin;
import assay.semantics.model.Packing;
import assay.semantics.ops.Lanes;
import assay.semantics.state.Reading;
import assay.semantics.state.Run;
import assay.semantics.term.Graph;
import assay.semantics.term.Op;
import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Turns values into bytes and back. */
public final class Bytes {
    private static final int MOST_MERGES = 12;

    private Bytes() {}

    /** Padding becomes undef. */
    public static List<Lane> of(Run run, Type type, List<Lane> lanes) {
        List<Lane> bytes = new ArrayList<>();
        encode(run, type, lanes.iterator(), bytes);
        return bytes;
    }

    private static void encode(Run run, Type type, Iterator<Lane> lanes, List<Lane> bytes) {
        Layout layout = run.layout;
        int start = bytes.size();
        if (layout.isAggregate(type)) {
            List<Type> members = layout.members(type);
            for (int i = 0; i < members.size(); i++) {
                pad(run, bytes, start + layout.offset(type, i));
                encode(run, members.get(i), lanes, bytes);
            }
            pad(run, bytes, start + layout.storeSize(type));
            return;
        }
        boolean bigEndian = layout.data().isBigEndian();
        List<Lane> own = Lanes.generate(layout.lanes(type).size(), _ -> lanes.next());
        int partial = own.size() * own.getFirst().width() % Byte.SIZE;
        if (partial != 0) {
            own.add(bigEndian ? 0 : own.size(), Lane.of(run.undefs.undef(Byte.SIZE - partial)));
        }
        bytes.addAll(Packing.regroup(own, Byte.SIZE, bigEndian));
        int each = own.getFirst().width() / Byte.SIZE;
        for (int i = 0; own.getFirst().width() % Byte.SIZE == 0 && each > 1 && i < own.size(); i++) {
            if (!own.get(i).bits().isConstant()) {
                run.wholes.put(
                        bitsOf(bytes.subList(start + i * each, start + (i + 1) * each)),
                        own.get(i).bits());
            }
        }
        if (partial != 0) {
            int top = bigEndian ? start : bytes.size() - 1;
            bytes.set(top, bytes.get(top).withOrigin(Origin.of(run.terms, Origin.PARTIAL + partial), Marks.NONE));
        }
    }

    private static void pad(Run run, List<Lane> bytes, long size) {
        while (bytes.size() < size) {
            bytes.add(undef(run));
        }
    }

    public static Lane undef(Run run) {
        return new Lane(run.undefs.undef(Byte.SIZE), run.no(), Origin.of(run.terms, Origin.NONE), Marks.NONE);
    }

    /** The value whose bytes are given by their offsets. */
    public static List<Lane> decode(Run run, Type type, LongFunction<Lane> bytes) {
        Layout layout = run.layout;
        if (layout.isAggregate(type)) {
            layout.lanes(type);
            List<Lane> lanes = new ArrayList<>();
            List<Type> members = layout.members(type);
            for (int i = 0; i < members.size(); i++) {
                long offset = layout.offset(type, i);
                lanes.addAll(decode(run, members.get(i), at -> bytes.apply(offset + at)));
            }
            return lanes;
        }
        boolean bigEndian = layout.data().isBigEndian();
        int width = layout.width(type.scalar());
        int partial = layout.lanes(type).size() * width % Byte.SIZE;
        List<Lane> own = Lanes.generate((int) layout.storeSize(type), bytes::apply);
        Term mistyped = run.no();
        if (partial != 0) {
            int top = bigEndian ? 0 : own.size() - 1;
            Lane last = own.get(top);
            Term zero = visibly(last.object(), object -> object == Origin.NUMBER)
                    .and(last.bits().eq(0));
            mistyped = last.object()
                    .eq(Origin.PARTIAL + partial)
                    .or(last.object().eq(Origin.NONE))
                    .or(zero)
                    .not();
            own.set(top, last.withBits(last.bits().extract(0, partial)));
            run.reads(Reading.PARTIAL, mistyped);
        }
        Term blank = run.yes();
        for (Lane each : own) {
            Term undef = each.has(run.side.undef()) && each.origin() != null
                    ? visibly(each.object(), object -> object == Origin.NONE)
                    : run.no();
            run.reads(Reading.SOME_BLANK, undef);
            blank = blank.and(undef);
            if (partial == 0 && each.origin() != null) {
                run.doubtIf(
                        visibly(each.object(), object -> object > Origin.PARTIAL && object < Origin.NUMBER),
                        "a load reads the bits beside a value that is not whole bytes");
            }
        }
        run.reads(Reading.ALL_BLANK, blank);
        Term poison = mistyped;
        List<Lane> lanes = Packing.regroup(own, width, bigEndian);
        int each = width / Byte.SIZE;
        return Lanes.generate(lanes.size(), i -> {
            Term whole = width % Byte.SIZE == 0 && each > 1
                    ? rejoin(run, bitsOf(own.subList(i * each, (i + 1) * each)), 0)
                    : null;
            return typed(run, whole == null ? lanes.get(i) : lanes.get(i).withBits(whole), type.scalar())
                    .poisonIf(poison);
        });
    }

    private static List<Term> bitsOf(List<Lane> bytes) {
        return bytes.stream().map(Lane::bits).toList();
    }

    /** The term that was stored, which simplifying its bytes may have hidden, through any merges since. Else null. */
    private static @Nullable Term rejoin(Run run, List<Term> bytes, int depth) {
        Term whole = run.wholes.get(bytes);
        if (whole != null || bytes.stream().allMatch(Term::isConstant)) {
            return whole != null
                    ? whole
                    : Packing.regroup(
                                    bytes.stream().map(Lane::of).toList(),
                                    bytes.size() * Byte.SIZE,
                                    run.layout.data().isBigEndian())
                            .getFirst()
                            .bits();
        }
        Term condition = bytes.stream()
                .filter(each -> each.op() == Op.ITE)
                .max(Comparator.naturalOrder())
                .map(each -> each.arg(0))
                .orElse(null);
        if (condition == null || depth > MOST_MERGES) {
            return null;
        }
        IntFunction<@Nullable Term> arm = i -> rejoin(
                run,
                bytes.stream()
                        .map(each -> each.op() == Op.ITE && each.arg(0).equals(condition) ? each.arg(i) : each)
                        .toList(),
                depth + 1);
        Term yes = arm.apply(1);
        Term no = yes == null ? null : arm.apply(2);
        if (yes != null && no != null) {
            whole = condition.ite(yes, no);
            run.wholes.put(bytes, whole);
        }
        return whole;
    }

    /** The bytes of a number make a pointer that may name any object, and those of a pointer make its address. */
    public static Lane typed(Run run, Lane lane, Type scalar) {
        if (scalar instanceof Type.Pointer pointer) {
            Term fromNumber =
                    Pointers.fromNumber(run, lane, pointer.addressSpace()).object();
            run.reads(
                    Reading.PUN,
                    visibly(lane.object(), object -> object == Origin.NUMBER)
                            .and(lane.bits().eq(0).or(lane.poison()).not()));
            return lane.withOrigin(lane.object().eq(Origin.NUMBER).ite(fromNumber, lane.object()), lane.via());
        }
        if (lane.origin() != null) {
            Pointers.expose(run, lane);
            Term pointer = visibly(
                    lane.object(),
                    object -> object >= Origin.WILD
                            || (object < Origin.GLOBALS
                                    && (object != Origin.NONE || lane.bits().isZero())));
            run.reads(Reading.PUN, pointer.and(lane.poison().not()));
        }
        return Lane.of(lane.bits(), lane.poison());
    }

    /** Whether an origin is a constant that passes a test. That of memory from outside never is. */
    private static Term visibly(Term object, java.util.function.IntPredicate test) {
        Map<Term, Term> results = new HashMap<>();
        Term no = object.terms().bool(false);
        for (Term term : Graph.order(
                List.of(object), each -> each.width() == Origin.BITS && (each.op() == Op.ITE || each.isConstant()))) {
            results.put(
                    term,
                    term.isConstant()
                            ? no.terms().bool(test.test(term.value().intValue()))
                            : term.arg(0)
                                    .ite(results.getOrDefault(term.arg(1), no), results.getOrDefault(term.arg(2), no)));
        }
        return results.getOrDefault(object, no);
    }
}
