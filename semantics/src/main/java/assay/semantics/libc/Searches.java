package assay.semantics.libc;

import assay.ir.llvm.Metadata;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.semantics.memory.Accesses;
import assay.semantics.model.Effects;
import assay.semantics.model.Lane;
import assay.semantics.model.Side;
import assay.semantics.ops.Invocation;
import assay.semantics.state.Place;
import assay.semantics.state.Run;
import assay.semantics.term.Role;
import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The functions that measure, search and compare strings and memory. */
final class Searches {
    private Searches() {}

    static void register(Map<String, Routine> table) {
        table.put(
                "strlen",
                Routine.pure("n:s", call -> number(call, Text.of(call, 0).length())));
        table.put(
                "strnlen",
                Routine.pure("n:rn", call -> number(call, Text.of(call, 0).length(size(call, 1)))));
        table.put(
                "wcslen",
                new Routine(
                        "n:s",
                        true,
                        call -> wideBytes(call.run()) > 0,
                        call -> number(
                                call,
                                new Text(call.run(), call.scalar(0), call.space(0), wideBytes(call.run())).length())));
        table.put(
                "strchr",
                Routine.pure("p:si", call -> List.of(find(call, call.run().size(-1), true))));
        table.put("memchr", Routine.pure("p:rin", call -> List.of(find(call, size(call, 2), false))));
        table.put(
                "strrchr",
                Routine.pure("p:si", call -> List.of(findLast(call, call.run().size(-1), true))));
        table.put("memrchr", Routine.pure("p:rin", call -> List.of(findLast(call, size(call, 2), false))));
        table.put(
                "strcmp",
                Routine.pure("i:ss", call -> List.of(compare(call, call.run().size(-1), true))));
        table.put("strncmp", Routine.pure("i:rrn", call -> List.of(compare(call, size(call, 2), true))));
        table.put("memcmp", Routine.pure("i:rrn", call -> List.of(compare(call, size(call, 2), false))));
        table.put("bcmp", Routine.pure("i:rrn", call -> {
            Lane order = compare(call, size(call, 2), false);
            Term any = call.run().undefs.choice("difference", order.bits().constant(1));
            return List.of(order.withBits(
                    order.bits().eq(0).ite(any.constant(0), any.eq(0).ite(any.constant(1), any))));
        }));
        table.put("strspn", Routine.pure("n:ss", call -> number(call, span(call, true))));
        table.put("strcspn", Routine.pure("n:ss", call -> number(call, span(call, false))));
        table.put("strpbrk", Routine.pure("p:ss", call -> {
            Text found = Text.of(call, 0).from(span(call, false));
            return List.of(Lane.ite(found.at(0).eq(0), found.nothing(), found.pointer()));
        }));
        table.put("strstr", Routine.pure("p:ss", call -> List.of(findString(call))));
    }

    static Term size(Invocation call, int argument) {
        return call.scalar(argument).bits().resize(Place.BITS, false);
    }

    static List<Lane> number(Invocation call, Term value) {
        return List.of(Lane.of(value.resize(call.resultWidth(), false)));
    }

    /** The size of {@code wchar_t} as the module's flags give it, or 0. */
    private static int wideBytes(Run run) {
        for (Metadata flag : run.module.namedMetadata().getOrDefault("llvm.module.flags", List.of())) {
            if (run.module.resolve(flag) instanceof Metadata.Tuple(List<Metadata> parts, boolean _)
                    && parts.size() == 3
                    && parts.get(1).equals(new Metadata.Text("wchar_size"))
                    && parts.get(2) instanceof Metadata.Constant(Value.Int bytes)) {
                return Math.min(bytes.value().intValue(), Long.BYTES);
            }
        }
        return 0;
    }

    /** The character that is looked for. It must be defined unless there is nowhere to look. */
    private static Term wanted(Invocation call, Term limit) {
        Run run = call.run();
        return run.branch(limit.eq(0), () -> List.of(run.undefs.settle(call.scalar(1))), () -> List.of(call.defined(1)))
                .getFirst()
                .bits()
                .extract(0, Byte.SIZE);
    }

    private static Lane find(Invocation call, Term limit, boolean string) {
        Text text = Text.of(call, 0);
        Term wanted = wanted(call, limit);
        return Scan.over(call.run(), call.resultWidth(), Math.min(text.room(), Scan.most(limit)), (scan, i) -> {
            scan.stopIf(limit.eq(i), text.nothing());
            Term character = scan.read(text, i);
            scan.stopIf(character.eq(wanted), text.from(i).pointer());
            scan.stopIf(string ? character.eq(0) : call.run().no(), text.nothing());
        });
    }

    private static Lane findLast(Invocation call, Term limit, boolean string) {
        Text text = Text.of(call, 0);
        Term wanted = wanted(call, limit);
        List<Lane> found = new ArrayList<>(List.of(text.nothing()));
        return Scan.over(call.run(), call.resultWidth(), Math.min(text.room(), Scan.most(limit)), (scan, i) -> {
            scan.stopIf(limit.eq(i), found.getLast());
            Term character = scan.read(text, i);
            found.add(Lane.ite(character.eq(wanted), text.from(i).pointer(), found.getLast()));
            scan.stopIf(string ? character.eq(0) : call.run().no(), found.getLast());
        });
    }

    /**
     * Only the sign of the result is fixed. LLVM turns {@code memcmp} into wide loads, and {@code strcmp} into {@code
     * memcmp}, so poison past the first difference spoils the source's {@code memcmp} and not the target's.
     */
    private static Lane compare(Invocation call, Term limit, boolean string) {
        Run run = call.run();
        Text left = Text.of(call, 0);
        Text right = Text.of(call, 1);
        Lane order;
        if (string) {
            order = order(left, right, limit, true);
        } else {
            Accesses.Target one = Accesses.check(run, left.pointer(), left.space(), limit, 1, Effects.READ);
            Accesses.Target other = Accesses.check(run, right.pointer(), right.space(), limit, 1, Effects.READ);
            if (one.start().equals(other.start())) {
                order = Lane.of(run.terms.constant(2, 0));
            } else {
                order = one.extent().isSmall() ? order(run, one, other) : order(left, right, limit, false);
            }
        }
        run.doubtIf(run.terms.bool(order.bits().has(Role.SOURCE_UNDEF)), "@" + call.callee() + " may compare undef");
        Term sign = order.bits().resize(call.resultWidth(), true);
        Term any = sign.isZero() ? sign : run.undefs.choice("magnitude", sign.constant(0));
        Term agrees = order.bits()
                .extract(0, 1)
                .and(any.eq(0).not())
                .and(any.isNegative().eq(order.bits().isNegative()));
        return Lane.of(agrees.ite(any, sign), order.poison());
    }

    /** -1, 0 or 1 in two bits. */
    private static Lane order(Text left, Text right, Term limit, boolean string) {
        Run run = left.run();
        Term zero = run.terms.constant(2, 0);
        return Scan.over(run, 2, Math.min(Scan.most(limit), Math.min(left.room(), right.room())), (scan, i) -> {
            scan.stopIf(limit.eq(i), zero);
            Lane a = string ? Lane.of(scan.read(left, i)) : peek(left, i);
            Lane b = string ? Lane.of(scan.read(right, i)) : peek(right, i);
            scan.stopIf(a.poison().or(b.poison()).or(a.bits().ne(b.bits())), unequal(a, b));
            scan.stopIf(string ? a.bits().eq(0) : run.no(), zero);
        });
    }

    private static Lane order(Run run, Accesses.Target one, Accesses.Target other) {
        Lane order = Lane.of(run.terms.constant(2, 0));
        for (int i = one.extent().size().value().intValue() - 1; i >= 0; i--) {
            List<Lane> both = run.undefs.refresh(List.of(
                    Accesses.reader(run, one).apply(one.start().plus(i)),
                    Accesses.reader(run, other).apply(other.start().plus(i))));
            Lane here = unequal(both.get(0), both.get(1));
            order = Lane.ite(both.get(0).bits().eq(both.get(1).bits()), order, here)
                    .poisonIf(here.poison())
                    .poisonIf(run.side == Side.SOURCE ? order.poison() : run.no());
        }
        return order;
    }

    private static Lane unequal(Lane a, Lane b) {
        return Lane.of(
                a.bits().ult(b.bits()).concat(a.poison().constant(1)),
                a.poison().or(b.poison()));
    }

    private static Lane peek(Text text, long index) {
        Run run = text.run();
        return run.state.path().isZero()
                ? Lane.poison(run.terms, Byte.SIZE)
                : run.undefs
                        .fix(Accesses.load(run, Type.I8, text.from(index).pointer(), text.space(), 1))
                        .getFirst();
    }

    /** How many characters at the start are all in the set, or all not in it. */
    private static Term span(Invocation call, boolean inside) {
        Run run = call.run();
        Text text = Text.of(call, 0);
        Text set = Text.of(call, 1);
        return Scan.over(run, Place.BITS, text.room(), (scan, i) -> {
                    Term character = scan.read(text, i);
                    scan.stopIf(character.eq(0), run.size(i));
                    Term member = Scan.over(run, 1, set.room(), (inner, j) -> {
                                Term listed = inner.read(set, j);
                                inner.stopIf(listed.eq(0).or(listed.eq(character)), listed.eq(character));
                            })
                            .bits();
                    scan.stopIf(inside ? member.not() : member, run.size(i));
                })
                .bits();
    }

    private static Lane findString(Invocation call) {
        Run run = call.run();
        Text text = Text.of(call, 0);
        Text wanted = Text.of(call, 1);
        // All of it must be a string, although a search may never get to its end.
        wanted.length();
        return Scan.over(run, call.resultWidth(), text.room(), (scan, i) -> {
            Term starts = Scan.over(run, 1, wanted.room(), (inner, j) -> {
                        Term character = inner.read(wanted, j);
                        inner.stopIf(character.eq(0), run.yes());
                        inner.stopIf(character.ne(inner.read(text, i + j)), run.no());
                    })
                    .bits();
            scan.stopIf(starts, text.from(i).pointer());
            scan.stopIf(scan.read(text, i).eq(0), text.nothing());
        });
    }
}
