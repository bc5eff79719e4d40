package assay.semantics.ops;

import assay.semantics.model.Lane;
import assay.semantics.term.Term;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The meaning of an intrinsic or a library function. */
@FunctionalInterface
public interface Builtin {
    List<Lane> call(Invocation call);

    /** What is done to one lane of each operand. */
    @FunctionalInterface
    interface Scalar {
        Lane apply(Invocation call, Term[] operands);
    }

    /** Works on each lane of the first few arguments, and gives poison where any of them is. */
    static Builtin lanewise(int operands, Scalar operation) {
        return call -> Lanes.generate(call.argument(0).size(), lane -> {
            Term[] bits = new Term[operands];
            Term poison = call.run().no();
            for (int i = 0; i < operands; i++) {
                bits[i] = call.argument(i).get(lane).bits();
                poison = poison.or(call.argument(i).get(lane).poison());
            }
            return operation.apply(call, bits).poisonIf(poison);
        });
    }

    static Builtin unary(UnaryOperator<Term> operation) {
        return lanewise(1, (_, x) -> Lane.of(operation.apply(x[0])));
    }

    static Builtin binary(BinaryOperator<Term> operation) {
        return lanewise(2, (_, x) -> Lane.of(operation.apply(x[0], x[1])));
    }

    /** Gives nothing back. */
    static Builtin action(Consumer<Invocation> action) {
        return call -> {
            action.accept(call);
            return List.of();
        };
    }
}
