package assay.semantics.libc;

import assay.ir.llvm.BinaryOp;
import assay.semantics.memory.Accesses;
import assay.semantics.model.Lane;
import assay.semantics.ops.Builtin;
import assay.semantics.ops.FloatIntrinsics;
import assay.semantics.ops.Floats;
import assay.semantics.ops.Invocation;
import assay.semantics.state.Run;
import assay.semantics.term.Op;
import assay.semantics.term.Term;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The functions on numbers and single characters, and those that read a number from a constant string. */
final class Numbers {
    private static final Pattern NUMBER = Pattern.compile("[ \\t-\\r]*([+-]?)(0[xX](?=\\p{XDigit}))?");
    private static final String EXACT =
            "fabs copysign sqrt floor ceil trunc round roundeven rint nearbyint fmin fmax fmod";

    private Numbers() {}

    /** A number, and how many characters spell it. */
    private record Parsed(BigInteger value, int length) {}

    static void register(Map<String, Routine> table) {
        for (String size : List.of("", "l", "ll")) {
            table.put(
                    "ffs" + size,
                    integer(x -> x.eq(0).ite(x, x.apply(Op.TRAILING_ZEROS).add(1))));
            table.put("fls" + size, integer(x -> x.constant(x.width()).sub(x.apply(Op.LEADING_ZEROS))));
            table.put(size + "abs", Routine.pure("i:i", call -> {
                Term x = call.scalar(0).bits();
                return List.of(Lane.of(
                        x.isNegative().ite(x.negate(), x).resize(call.resultWidth(), false),
                        call.scalar(0).poison().or(x.eq(x.signedMin()))));
            }));
            table.put(size.isEmpty() ? "atoi" : "ato" + size, reader("i:s", true));
        }
        for (String name : List.of("strtol", "strtoll", "strtoul", "strtoull")) {
            table.put(name, reader("i:swi", !name.contains("u")));
        }
        table.put("toascii", integer(x -> x.and(x.constant(0x7f))));
        table.put(
                "isascii",
                Routine.pure("i:i", call -> truth(call, call.scalar(0).bits(), 0, 128)));
        table.put(
                "isdigit",
                Routine.pure("i:i", call -> truth(call, call.scalar(0).bits(), '0', 10)));
        Map<String, Builtin> intrinsics = new HashMap<>();
        FloatIntrinsics.register(intrinsics);
        intrinsics.put(
                "llvm.fmod",
                call -> List.of(Floats.binary(
                        call.run(), BinaryOp.FREM, call.flags(), call.result(), call.scalar(0), call.scalar(1))));
        for (String name : EXACT.split(" ")) {
            Builtin intrinsic =
                    Objects.requireNonNull(intrinsics.get("llvm." + name.replaceFirst("^f(min|max)$", "$1num")));
            String signature = name.matches("copysign|fm.*") ? "f:ff" : "f:f";
            Stream.of("", "f", "l")
                    .forEach(size -> table.put(name + size, new Routine(signature, false, _ -> true, intrinsic)));
        }
    }

    private static Routine integer(UnaryOperator<Term> operation) {
        return Routine.pure(
                "i:i",
                Builtin.lanewise(1, (call, x) -> Lane.of(operation.apply(x[0]).resize(call.resultWidth(), false))));
    }

    /** True is any number but 0. */
    private static List<Lane> truth(Invocation call, Term x, long first, long count) {
        Term any = call.run().undefs.choice("truth", call.run().terms.constant(call.resultWidth(), 1));
        return List.of(Lane.of(
                x.add(-first).ult(x.constant(count)).ite(any.eq(0).ite(any.constant(1), any), any.constant(0)),
                call.scalar(0).poison()));
    }

    private static Routine reader(String signature, boolean signed) {
        return new Routine(signature, false, call -> parse(call, signed) != null, call -> {
            Run run = call.run();
            Parsed parsed = Objects.requireNonNull(parse(call, signed));
            Text text = Text.of(call, 0);
            text.length();
            if (call.arguments().size() > 1) {
                run.branch(call.defined(1).bits().eq(0), List::of, () -> {
                    Accesses.store(
                            run,
                            call.type(0),
                            List.of(text.from(parsed.length).pointer()),
                            call.scalar(1),
                            call.space(1),
                            run.layout.alignment(call.type(0), 0));
                    return List.of();
                });
            }
            return List.of(Lane.of(run.terms.constant(call.resultWidth(), parsed.value)));
        });
    }

    /** Null where the input decides, or where {@code errno} may be set. */
    private static @Nullable Parsed parse(Invocation call, boolean signed) {
        String text = Text.of(call, 0).constant();
        Term given =
                call.arguments().size() > 1 ? call.scalar(2).bits() : call.run().size(10);
        Matcher start = NUMBER.matcher(Objects.requireNonNullElse(text, ""));
        if (text == null
                || !given.isConstant()
                || given.value().compareTo(BigInteger.valueOf(Character.MAX_RADIX)) > 0
                || given.value().intValue() == 1
                || !start.lookingAt()) {
            return null;
        }
        int base = given.value().intValue();
        boolean hex = start.group(2) != null && (base == 0 || base == 16);
        int from = hex ? start.end() : start.end(1);
        int radix = hex ? 16 : base != 0 ? base : text.startsWith("0", from) ? 8 : 10;
        int end = from;
        while (end < text.length() && text.charAt(end) < 128 && Character.digit(text.charAt(end), radix) >= 0) {
            end++;
        }
        if (end == from) {
            return call.arguments().size() > 1 ? null : new Parsed(BigInteger.ZERO, 0);
        }
        BigInteger magnitude = new BigInteger(text.substring(from, end), radix);
        BigInteger value = start.group(1).equals("-") ? magnitude.negate() : magnitude;
        return (signed ? value.bitLength() + 1 : magnitude.bitLength()) > call.resultWidth()
                ? null
                : new Parsed(value, end);
    }
}
