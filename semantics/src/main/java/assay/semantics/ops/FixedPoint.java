package assay.semantics.ops;

import assay.semantics.model.Lane;
import assay.semantics.state.Run;
import assay.semantics.term.Op;
import assay.semantics.term.Term;
import java.util.List;

/** Fixed-point products and quotients. The LangRef lets them round either way; LLVM always rounds down. */
final class FixedPoint {
    private static final String ROUNDING = "a fixed-point result may be rounded either way";

    private FixedPoint() {}

    static Lane multiply(Invocation call, Term a, Term b, boolean signed, boolean saturates) {
        int width = a.width();
        int scale = (int) call.immediate(2);
        if (scale == 0) {
            Term negative = a.isNegative().xor(b.isNegative());
            Term limit = signed ? negative.ite(a.signedMin(), a.signedMax()) : a.constant(-1);
            Term overflows = a.mulOverflows(b, signed);
            return saturates ? Lane.of(overflows.ite(limit, a.mul(b))) : Lane.of(a.mul(b), overflows);
        }
        Term product = a.resize(2 * width, signed).mul(b.resize(2 * width, signed));
        call.run().doubtIf(product.extract(0, scale).eq(0).not(), ROUNDING);
        return narrow(product.extract(scale, 2 * width - scale), width, signed, saturates);
    }

    static List<Lane> divide(Invocation call, boolean signed, boolean saturates) {
        Run run = call.run();
        return Lanes.zip(call.argument(0), call.argument(1), (left, right) -> {
            int wide = 2 * left.width() + 1;
            Term a = left.bits().resize(wide, signed);
            Term b = right.bits().resize(wide, signed);
            run.undefinedIf(right.poison().or(b.eq(0)), "division by zero");
            Term scaled = a.apply(Op.SHL, a.constant(call.immediate(2)));
            Term inexact = scaled.apply(Op.SREM, b).eq(0).not();
            run.doubtIf(inexact, ROUNDING);
            Term down = inexact.and(a.isNegative().xor(b.isNegative()));
            Term quotient = scaled.apply(Op.SDIV, b).sub(down.resize(wide, false));
            return narrow(quotient, left.width(), signed, saturates).poisonIf(left.poison());
        });
    }

    private static Lane narrow(Term exact, int width, boolean signed, boolean saturates) {
        return saturates
                ? Lane.of(IntegerIntrinsics.clamp(exact, width, signed))
                : Lane.of(exact.extract(0, width), Integers.loses(exact, width, signed));
    }
}
