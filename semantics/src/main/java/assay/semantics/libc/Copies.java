package assay.semantics.libc;

import assay.semantics.memory.Effect;
import assay.semantics.model.Lane;
import assay.semantics.ops.Builtin;
import assay.semantics.ops.Invocation;
import assay.semantics.state.Place;
import assay.semantics.term.Term;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** The functions that copy and fill strings and memory, and their fortified forms. */
final class Copies {
    private Copies() {}

    static void register(Map<String, Routine> table) {
        table.put("memcpy", Routine.pure("p:wrn", call -> move(call, false, false)));
        table.put("mempcpy", Routine.pure("p:wrn", call -> move(call, false, true)));
        table.put("memmove", Routine.pure("p:wrn", call -> move(call, true, false)));
        table.put(
                "bcopy",
                Routine.pure(
                        "v:rwn",
                        Builtin.action(
                                call -> Text.of(call, 0).copyTo(Text.of(call, 1), Searches.size(call, 2), true))));
        table.put(
                "bzero",
                Routine.pure("v:wn", Builtin.action(call -> Text.of(call, 0).fill(nul(call), Searches.size(call, 1)))));
        table.put("memset", Routine.pure("p:win", call -> {
            Text.of(call, 0)
                    .fill(
                            Lane.of(
                                    call.scalar(1).bits().extract(0, Byte.SIZE),
                                    call.scalar(1).poison()),
                            Searches.size(call, 2));
            return call.argument(0);
        }));
        for (boolean end : new boolean[] {false, true}) {
            table.put(end ? "stpcpy" : "strcpy", Routine.pure("p:ws", call -> copyString(call, Text.of(call, 0), end)));
            table.put(end ? "stpncpy" : "strncpy", Routine.pure("p:wrn", call -> copyPadded(call, end)));
        }
        table.put(
                "strcat",
                Routine.pure(
                        "p:ws",
                        call -> copyString(
                                call, Text.of(call, 0).from(Text.of(call, 0).length()), false)));
        table.put("strncat", Routine.pure("p:wrn", Copies::append));
        table.put("strlcpy", Routine.pure("n:wsn", Copies::copyTruncated));
        for (String name : List.of("memcpy", "mempcpy", "memmove", "memset", "strncpy", "stpncpy", "strlcpy")) {
            fortify(table, name, call -> Searches.size(call, 2));
        }
        fortify(table, "strcpy", call -> Text.of(call, 1).length().add(1));
        fortify(table, "stpcpy", call -> Text.of(call, 1).length().add(1));
        fortify(table, "strlen", call -> Text.of(call, 0).length().add(1));
        fortify(
                table,
                "strcat",
                call -> Text.of(call, 0).length().add(Text.of(call, 1).length()).add(1));
        fortify(
                table,
                "strncat",
                call -> Text.of(call, 0)
                        .length()
                        .add(Text.of(call, 1).length(Searches.size(call, 2)))
                        .add(1));
    }

    /** The same function with the size of the object as one more argument. It aborts if that is too small. */
    private static void fortify(Map<String, Routine> table, String name, Function<Invocation, Term> needed) {
        Routine plain = Objects.requireNonNull(table.get(name));
        table.put("__" + name + "_chk", new Routine(plain.signature() + "n", false, _ -> true, call -> {
            Term size = call.scalar(call.arguments().size() - 1).bits();
            if (!size.isOnes()) {
                Effect.halt(
                        call.run(),
                        size.eq(-1).not().and(size.resize(Place.BITS, false).ult(needed.apply(call))),
                        "@" + call.callee());
            }
            return plain.body().call(call);
        }));
    }

    private static Term nul(Invocation call) {
        return call.run().terms.constant(Byte.SIZE, 0);
    }

    private static List<Lane> move(Invocation call, boolean mayOverlap, boolean end) {
        Term size = Searches.size(call, 2);
        Text.of(call, 1).copyTo(Text.of(call, 0), size, mayOverlap);
        return end ? List.of(Text.of(call, 0).from(size).pointer()) : call.argument(0);
    }

    private static List<Lane> copyString(Invocation call, Text to, boolean end) {
        Term length = Text.of(call, 1).length();
        Text.of(call, 1).copyTo(to, length.add(1), false);
        return end ? List.of(to.from(length).pointer()) : call.argument(0);
    }

    private static List<Lane> copyPadded(Invocation call, boolean end) {
        Term size = Searches.size(call, 2);
        Term length = Text.of(call, 1).length(size);
        Text.of(call, 1).copyTo(Text.of(call, 0), length, false);
        Text rest = Text.of(call, 0).from(length);
        rest.fill(nul(call), size.sub(length));
        return end ? List.of(rest.pointer()) : call.argument(0);
    }

    private static List<Lane> append(Invocation call) {
        Text to = Text.of(call, 0).from(Text.of(call, 0).length());
        Term length = Text.of(call, 1).length(Searches.size(call, 2));
        Text.of(call, 1).copyTo(to, length, false);
        to.from(length).put(nul(call));
        return call.argument(0);
    }

    private static List<Lane> copyTruncated(Invocation call) {
        Term length = Text.of(call, 1).length();
        Lane from = call.scalar(1);
        Lane to = call.scalar(0);
        Term distance = to.bits().sub(from.bits()).resize(Place.BITS, false);
        call.run()
                .undefinedIf(
                        to.object()
                                .eq(from.object())
                                .and(Searches.size(call, 2).eq(0).not())
                                .and(distance.ule(length)),
                        "strlcpy writes into the string that it reads");
        truncate(Text.of(call, 1), length, Text.of(call, 0), Searches.size(call, 2));
        return Searches.number(call, length);
    }

    /** Writes as much as fits before a final NUL, or nothing if there is no room at all. */
    private static void truncate(Text from, Term length, Text to, Term room) {
        Term some = room.eq(0).not();
        Term kept = length.ult(room).ite(length, some.ite(room.add(-1), room));
        from.copyTo(to, kept, false);
        to.from(kept).fill(from.run().terms.constant(Byte.SIZE, 0), some.resize(Place.BITS, false));
    }
}
