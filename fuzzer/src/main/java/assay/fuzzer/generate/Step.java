package assay.fuzzer.generate;

/** Every way to grow a function. A step that does not fit where it is tried adds nothing. */
enum Step {
    BINARY(Family.VALUES, 10),
    COMPARE(Family.VALUES, 5),
    SELECT(Family.VALUES, 6),
    LOGIC(Family.VALUES, 4),
    CAST(Family.VALUES, 4),
    FREEZE(Family.VALUES, 1),
    INTRINSIC(Family.VALUES, 4),
    OVERFLOW(Family.VALUES, 1),
    AGGREGATE(Family.VALUES, 1),
    IDIOM(Family.VALUES, 4),
    BIT_TRICK(Family.VALUES, 4),
    REPEAT(Family.VALUES, 2),
    REUSE(Family.VALUES, 1),
    PARALLEL(Family.VECTORS, 3),
    FLOAT_ARITHMETIC(Family.FLOATS, 6),
    FLOAT_SELECT(Family.FLOATS, 6),
    FLOAT_CLASSIFY(Family.FLOATS, 3),
    FLOAT_INTRINSIC(Family.FLOATS, 6),
    FLOAT_CAST(Family.FLOATS, 3),
    LOOP(Family.LOOPS, 1),
    LIBRARY_CALL(Family.LIBRARY, 20),
    ORDERED_ACCESS(Family.ORDERED, 15),
    INVOKE(Family.ORDERED, 5),
    ASSUME(Family.BRANCHES, 2),
    FORK(Family.BRANCHES, 3),
    SWITCH(Family.VALUES, 1),
    GUARD(Family.BRANCHES, 1),
    LANE(Family.VECTORS, 4),
    SHUFFLE(Family.VECTORS, 5),
    REDUCE(Family.VECTORS, 1),
    BITCAST(Family.VECTORS, 2),
    ALLOCATE(Family.MEMORY, 4),
    LOAD(Family.MEMORY, 10),
    STORE(Family.MEMORY, 10),
    OFFSET(Family.MEMORY, 6),
    TRANSFER(Family.MEMORY, 4),
    CHOOSE_POINTER(Family.MEMORY, 3),
    COMPARE_POINTERS(Family.MEMORY, 3),
    ADDRESS(Family.MEMORY, 1),
    CHANGE_SPACE(Family.MEMORY, 5),
    ASSUME_POINTER(Family.MEMORY, 1),
    CALL(Family.MEMORY, 4),
    CALL_HELPER(Family.MEMORY, 1);

    enum Family {
        VALUES,
        BRANCHES,
        VECTORS,
        MEMORY,
        FLOATS,
        LOOPS,
        LIBRARY,
        ORDERED
    }

    final Family family;
    final int weight;

    Step(Family family, int weight) {
        this.family = family;
        this.weight = weight;
    }

    void apply(Draft draft) {
        switch (this) {
            case BINARY -> Arithmetic.binary(draft);
            case COMPARE -> Arithmetic.compare(draft, draft.integer());
            case SELECT -> Arithmetic.select(draft);
            case LOGIC -> Arithmetic.logic(draft);
            case CAST -> Conversions.cast(draft);
            case FREEZE -> Arithmetic.freeze(draft);
            case INTRINSIC -> IntrinsicCalls.any(draft);
            case OVERFLOW -> IntrinsicCalls.overflow(draft);
            case AGGREGATE -> Composites.aggregate(draft);
            case IDIOM -> Idioms.any(draft);
            case BIT_TRICK -> BitTricks.any(draft);
            case REUSE -> draft.scope.release(draft.integer());
            case PARALLEL -> Lanes.parallel(draft);
            case FLOAT_ARITHMETIC -> Floats.arithmetic(draft, Floats.any(draft));
            case FLOAT_SELECT -> Floats.select(draft);
            case FLOAT_CLASSIFY -> Floats.classify(draft);
            case FLOAT_INTRINSIC -> Floats.intrinsic(draft);
            case FLOAT_CAST -> Floats.cast(draft);
            case LOOP -> Loops.any(draft);
            case LIBRARY_CALL -> Library.call(draft);
            case ORDERED_ACCESS -> Ordered.access(draft);
            case INVOKE -> Ordered.invoke(draft);
            case REPEAT -> Repeats.earlier(draft);
            case ASSUME -> ControlFlow.assume(draft);
            case FORK -> ControlFlow.fork(draft);
            case SWITCH -> ControlFlow.multiway(draft);
            case GUARD -> ControlFlow.guard(draft);
            case LANE -> Composites.lane(draft);
            case SHUFFLE -> Composites.shuffle(draft);
            case REDUCE -> IntrinsicCalls.reduce(draft);
            case BITCAST -> Composites.bitcast(draft);
            case ALLOCATE -> Allocations.any(draft);
            case LOAD -> Accesses.load(draft, Pointers.any(draft));
            case STORE -> Accesses.store(draft, Pointers.any(draft));
            case OFFSET -> Pointers.offset(draft);
            case TRANSFER -> Accesses.transfer(draft);
            case CHOOSE_POINTER -> Pointers.choose(draft);
            case COMPARE_POINTERS -> Pointers.compare(draft, Pointers.any(draft));
            case ADDRESS -> Pointers.address(draft);
            case CHANGE_SPACE -> Pointers.changeSpace(draft);
            case ASSUME_POINTER -> Pointers.assume(draft);
            case CALL -> Calls.unknown(draft);
            case CALL_HELPER -> Calls.helper(draft);
        }
    }
}
