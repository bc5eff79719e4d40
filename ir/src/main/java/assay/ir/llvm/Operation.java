package assay.ir.llvm;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an instruction or a constant expression does. Blocks are named by their labels, and an alignment of 0 means
 * that none was written.
 */
public sealed interface Operation {
    /** The type of the result, or void. */
    default Type type() {
        return Type.VOID;
    }

    default Set<Flag> flags() {
        return Set.of();
    }

    /** An operation that ends a block. */
    sealed interface Terminator extends Operation {
        /** The blocks that control may go to, once for each edge. */
        List<String> successors();
    }

    record Binary(BinaryOp op, Set<Flag> flags, Value left, Value right) implements Operation {
        @Override
        public Type type() {
            return left.type();
        }
    }

    record FNeg(Set<Flag> flags, Value value) implements Operation {
        @Override
        public Type type() {
            return value.type();
        }
    }

    record ICmp(IntPredicate predicate, Set<Flag> flags, Value left, Value right) implements Operation {
        @Override
        public Type type() {
            return left.type().withScalar(Type.I1);
        }
    }

    record FCmp(FloatPredicate predicate, Set<Flag> flags, Value left, Value right) implements Operation {
        @Override
        public Type type() {
            return left.type().withScalar(Type.I1);
        }
    }

    record Cast(CastOp op, Set<Flag> flags, Value value, Type type) implements Operation {}

    record Select(Set<Flag> flags, Value condition, Value ifTrue, Value ifFalse) implements Operation {
        @Override
        public Type type() {
            return ifTrue.type();
        }
    }

    record Freeze(Value value) implements Operation {
        @Override
        public Type type() {
            return value.type();
        }
    }

    record Phi(Set<Flag> flags, Type type, List<Incoming> incoming) implements Operation {}

    record Incoming(Value value, String block) {}

    record ExtractElement(Value vector, Value index) implements Operation {
        @Override
        public Type type() {
            return vector.type().scalar();
        }
    }

    record InsertElement(Value vector, Value element, Value index) implements Operation {
        @Override
        public Type type() {
            return vector.type();
        }
    }

    record ShuffleVector(Value left, Value right, Value mask) implements Operation {
        @Override
        public Type type() {
            return mask.type().withScalar(left.type().scalar());
        }
    }

    record ExtractValue(Type type, Value aggregate, List<Integer> indices) implements Operation {}

    record InsertValue(Value aggregate, Value element, List<Integer> indices) implements Operation {
        @Override
        public Type type() {
            return aggregate.type();
        }
    }

    record Alloca(
            Set<Flag> flags,
            Type.Pointer type,
            Type allocated,
            @Nullable Value count,
            long align) implements Operation {}

    record Load(
            Set<Flag> flags,
            Type type,
            Value pointer,
            long align,
            @Nullable Atomicity atomicity) implements Operation {}

    record Store(
            Set<Flag> flags,
            Value value,
            Value pointer,
            long align,
            @Nullable Atomicity atomicity) implements Operation {}

    /** An ordering such as {@code seq_cst}, and the name in {@code syncscope} if there is one. */
    record Atomicity(String ordering, @Nullable String scope) {}

    /** {@code inRange} is the marker of a constant expression, as written. */
    record GetElementPtr(
            Set<Flag> flags,
            Type type,
            Type source,
            Value base,
            List<Value> indices,
            @Nullable InRange inRange) implements Operation {}

    /** {@code inrange(-8, 8)} after the flags when {@code index} is -1, else {@code inrange} before that index. */
    record InRange(String text, int index) {}

    record Fence(Atomicity atomicity) implements Operation {}

    record CmpXchg(
            Set<Flag> flags,
            Value pointer,
            Value expected,
            Value replacement,
            Atomicity atomicity,
            String failureOrdering,
            long align)
            implements Operation {
        @Override
        public Type type() {
            return new Type.Struct(List.of(expected.type(), Type.I1), false);
        }
    }

    record AtomicRmw(Set<Flag> flags, String op, Value pointer, Value value, Atomicity atomicity, long align)
            implements Operation {
        @Override
        public Type type() {
            return value.type();
        }
    }

    record Call(Set<Flag> flags, CallSite site) implements Operation {
        @Override
        public Type type() {
            return site.signature().result();
        }
    }

    record VaArg(Value list, Type type) implements Operation {}

    record LandingPad(Type type, boolean cleanup, List<Clause> clauses) implements Operation {}

    record Clause(boolean filter, Value value) {}

    /** {@code catchpad} or {@code cleanuppad}. */
    record Pad(boolean cleanup, Value parent, List<Value> arguments) implements Operation {
        @Override
        public Type type() {
            return Type.TOKEN;
        }
    }

    record Return(@Nullable Value value) implements Terminator {
        @Override
        public List<String> successors() {
            return List.of();
        }
    }

    record Jump(String target) implements Terminator {
        @Override
        public List<String> successors() {
            return List.of(target);
        }
    }

    record Branch(Value condition, String ifTrue, String ifFalse) implements Terminator {
        @Override
        public List<String> successors() {
            return List.of(ifTrue, ifFalse);
        }
    }

    record Switch(Value value, String otherwise, List<Case> cases) implements Terminator {
        @Override
        public List<String> successors() {
            return Stream.concat(Stream.of(otherwise), cases.stream().map(Case::target))
                    .toList();
        }
    }

    record Case(Value.Int value, String target) {}

    record IndirectBranch(Value address, List<String> successors) implements Terminator {}

    record Unreachable() implements Terminator {
        @Override
        public List<String> successors() {
            return List.of();
        }
    }

    record Invoke(CallSite site, String normal, String unwind) implements Terminator {
        @Override
        public Type type() {
            return site.signature().result();
        }

        @Override
        public List<String> successors() {
            return List.of(normal, unwind);
        }
    }

    /** The first successor is where control falls through. */
    record CallBranch(CallSite site, List<String> successors) implements Terminator {
        @Override
        public Type type() {
            return site.signature().result();
        }
    }

    record Resume(Value value) implements Terminator {
        @Override
        public List<String> successors() {
            return List.of();
        }
    }

    /** With no {@code unwind} block it unwinds to the caller. */
    record CatchSwitch(
            Value parent, List<String> handlers, @Nullable String unwind) implements Terminator {
        @Override
        public Type type() {
            return Type.TOKEN;
        }

        @Override
        public List<String> successors() {
            return Stream.concat(handlers.stream(), Stream.ofNullable(unwind)).toList();
        }
    }

    /** {@code catchret} or {@code cleanupret}. With no {@code target} it unwinds to the caller. */
    record PadReturn(boolean cleanup, Value pad, @Nullable String target) implements Terminator {
        @Override
        public List<String> successors() {
            return target == null ? List.of() : List.of(target);
        }
    }
}
