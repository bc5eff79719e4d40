package assay.semantics.libc;

import assay.ir.llvm.Type;
import assay.semantics.memory.Effect;
import assay.semantics.model.Lane;
import assay.semantics.ops.Builtin;
import assay.semantics.ops.Invocation;
import assay.semantics.state.Place;
import assay.semantics.state.Promise;
import assay.semantics.state.Run;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Printing, with constant formats of {@code %s}, {@code %c} and {@code %%}. Each character on a stream is an event. */
final class Output {
    private static final Pattern SIMPLE = Pattern.compile("%[sc%]|[^%]");

    private Output() {}

    /** Takes a character and how many came before it. */
    private interface Sink extends BiConsumer<Term, Term> {}

    static void register(Map<String, Routine> table) {
        for (String suffix : List.of("", "_unlocked")) {
            table.put(
                    "putchar" + suffix,
                    stream(
                            "i:i",
                            -1,
                            (call, sink) -> character(call, 0, sink, call.run().size(0))));
            table.put(
                    "fputc" + suffix,
                    stream(
                            "i:ip",
                            1,
                            (call, sink) -> character(call, 0, sink, call.run().size(0))));
            table.put(
                    "fputs" + suffix,
                    stream(
                            "i:sp",
                            1,
                            (call, sink) ->
                                    string(Text.of(call, 0), sink, call.run().size(0))));
            table.put("fwrite" + suffix, stream("n:rnnp", 3, Output::block));
        }
        table.put("puts", stream("i:s", -1, (call, sink) -> {
            Term count = string(Text.of(call, 0), sink, call.run().size(0));
            sink.accept(call.run().terms.constant(Byte.SIZE, '\n'), count);
            return count.add(1);
        }));
        for (String kind : List.of("printf", "iprintf")) {
            table.put(
                    kind,
                    formatted(
                            "i:s.",
                            0,
                            stream("", -1, (call, sink) -> format(call, 0, sink))
                                    .body()));
            table.put(
                    "f" + kind,
                    formatted(
                            "i:ps.",
                            1,
                            stream("", 0, (call, sink) -> format(call, 1, sink)).body()));
            table.put(
                    "s" + kind,
                    formatted("i:ws.", 1, call -> buffer(call, 1, call.run().size(-1))));
        }
        table.put("snprintf", formatted("i:wns.", 2, call -> buffer(call, 2, Searches.size(call, 1))));
    }

    /** What a call gives back depends on the stream, unless it printed nothing. */
    private static Routine stream(String signature, int argument, BiFunction<Invocation, Sink, Term> print) {
        return new Routine(signature, false, call -> !call.run().undefs.isConcrete(), call -> {
            Run run = call.run();
            Lane stream = argument < 0 ? Lane.of(run.size(0)) : Lane.of(Searches.size(call, argument));
            for (Promise promise : run.promises) {
                run.suspectIf(
                        run.terms.bool(promise.effects().isFunctional() || promise.has("willreturn")),
                        "output where attributes may rule it out");
            }
            Term count = print.apply(call, (character, _) -> {
                if (!run.state.path().isZero()) {
                    Effect.observe(
                            run,
                            argument < 0 ? "printing a character" : "writing a character",
                            List.of(Lane.of(character), stream));
                }
            });
            Term result = run.world.unknown(
                    "result of @" + call.callee().replace("iprintf", "printf"),
                    call.resultWidth(),
                    Shape.NUMBER,
                    run.state.position());
            return List.of(Lane.of(
                    call.callee().startsWith("fputs") ? result : count.eq(0).ite(result.constant(0), result)));
        });
    }

    private static Routine formatted(String signature, int format, Builtin body) {
        return new Routine(
                signature,
                false,
                call -> pieces(call, format) != null
                        && (signature.contains("w") || !call.run().undefs.isConcrete()),
                body);
    }

    /** The characters and conversions of a format, or null if it is not simple or its arguments do not fit. */
    private static @Nullable List<String> pieces(Invocation call, int format) {
        String text = Text.of(call, format).constant();
        List<String> pieces = text == null
                ? List.of()
                : SIMPLE.matcher(text)
                        .results()
                        .map(java.util.regex.MatchResult::group)
                        .toList();
        int next = format + 1;
        for (String piece : pieces) {
            if (piece.equals("%s") || piece.equals("%c")) {
                boolean fits = next < call.arguments().size()
                        && (piece.equals("%s")
                                ? call.type(next) instanceof Type.Pointer
                                : call.type(next) instanceof Type.Int(int bits) && bits >= Byte.SIZE);
                next = fits ? next + 1 : Integer.MAX_VALUE;
            }
        }
        return next != Integer.MAX_VALUE && String.join("", pieces).equals(text) ? pieces : null;
    }

    private static Term format(Invocation call, int format, Sink sink) {
        Text.of(call, format).length();
        Term count = call.run().size(0);
        int next = format + 1;
        for (String piece : Objects.requireNonNull(pieces(call, format))) {
            switch (piece) {
                case "%s" -> count = string(Text.of(call, next++), sink, count);
                case "%c" -> count = character(call, next++, sink, count);
                default -> {
                    sink.accept(call.run().terms.constant(Byte.SIZE, piece.charAt(0)), count);
                    count = count.add(1);
                }
            }
        }
        return count;
    }

    private static Term character(Invocation call, int argument, Sink sink, Term count) {
        sink.accept(call.defined(argument).bits().extract(0, Byte.SIZE), count);
        return count.add(1);
    }

    private static Term string(Text text, Sink sink, Term count) {
        return Scan.over(text.run(), Place.BITS, text.room(), (scan, i) -> {
                    Term character = scan.read(text, i);
                    scan.stopIf(character.eq(0), count.add(i));
                    sink.accept(character, count.add(i));
                })
                .bits();
    }

    private static Term block(Invocation call, Sink sink) {
        Text text = Text.of(call, 0);
        Term size = Searches.size(call, 1).mul(Searches.size(call, 2));
        return Scan.over(call.run(), Place.BITS, Math.min(text.room(), Scan.most(size)), (scan, i) -> {
                    scan.stopIf(size.eq(i), call.run().size(i));
                    sink.accept(scan.read(text, i), call.run().size(i));
                })
                .bits();
    }

    private static List<Lane> buffer(Invocation call, int format, Term room) {
        Run run = call.run();
        Text to = Text.of(call, 0);
        Term count = format(
                call,
                format,
                (character, before) ->
                        to.from(before).fill(character, before.add(1).ult(room).resize(Place.BITS, false)));
        to.from(count.ult(room).ite(count, room.add(-1)))
                .fill(run.terms.constant(Byte.SIZE, 0), room.eq(0).not().resize(Place.BITS, false));
        return Searches.number(call, count);
    }
}
