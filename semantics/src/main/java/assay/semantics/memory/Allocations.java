package assay.semantics.memory;

import assay.ir.llvm.Operation;
import assay.semantics.model.Attributes;
import assay.semantics.model.Effects;
import assay.semantics.model.Lane;
import assay.semantics.model.Marks;
import assay.semantics.model.Origin;
import assay.semantics.model.Side;
import assay.semantics.model.Unsupported;
import assay.semantics.ops.Builtin;
import assay.semantics.ops.Integers;
import assay.semantics.ops.Invocation;
import assay.semantics.state.Extent;
import assay.semantics.state.Local;
import assay.semantics.state.Markers;
import assay.semantics.state.Place;
import assay.semantics.state.Promise;
import assay.semantics.state.Run;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Objects on the stack and on the heap. */
public final class Allocations {

    private Allocations() {}

    public static void register(Map<String, Builtin> table) {
        table.put("llvm.lifetime.start", Builtin.action(call -> lifetime(call, true)));
        table.put("llvm.lifetime.end", Builtin.action(call -> lifetime(call, false)));
        table.put("llvm.stacksave", Allocations::saveStack);
        table.put("llvm.stackrestore", Builtin.action(Allocations::restoreStack));
    }

    /** The functions of the C and C++ libraries. */
    public static void registerHeap(Map<String, Builtin> table) {
        for (String name : List.of("malloc", "_Znwm", "_Znam", "_Znwj", "_Znaj")) {
            table.put(
                    name,
                    call -> List.of(allocate(call, size(call, 0), call.run().no())));
        }
        table.put("calloc", Allocations::cleared);
        table.put("realloc", Allocations::resize);
        for (String name : List.of("free", "_ZdlPv", "_ZdaPv", "_ZdlPvm", "_ZdaPvm")) {
            table.put(name, Builtin.action(call -> free(call.run(), call.defined(0), call.space(0))));
        }
    }

    public static Lane stack(Run run, Operation.Alloca alloca, String name, @Nullable Lane count, Markers markers) {
        int space = alloca.type().addressSpace();
        Term size = run.size(run.layout.allocSize(alloca.allocated()));
        if (count != null) {
            Term many = run.defined(count, "the size of an alloca").bits();
            Term wide = many.resize(Place.BITS, false);
            run.undefinedIf(
                    Integers.loses(many, Place.BITS, false).or(size.mulOverflows(wide, false)),
                    "an alloca is too large");
            size = size.mul(wide);
            run.doubtIf(size.isConstant() ? run.no() : size.eq(0), "an empty alloca may be at any address");
        }
        run.undefinedIf(isTooLarge(run, size, space), "an alloca is too large");
        long align = alloca.align() != 0 ? alloca.align() : run.layout.data().preferredAlignment(alloca.allocated());
        if (size.isZero() && markers == Markers.NONE && !run.undefs.isConcrete()) {
            // An empty object may share its address with any other.
            Term step = run.terms.constant(run.world.spaces.pointerBits(space), align);
            Term address = run.undefs.choice("address", step.constant(0)).and(step.negate());
            return new Lane(address.eq(0).ite(step, address), run.no(), Origin.of(run.terms, Origin.NONE), Marks.NONE);
        }
        Local local = run.heap.allocate(name, Local.Kind.STACK, space, size, align, run.state.path());
        run.heap.markLifetime(local, markers);
        return Pointers.to(run, space, local.object());
    }

    private static Term isTooLarge(Run run, Term size, int space) {
        return Integers.loses(size, run.world.spaces.indexBits(space) - 1, false);
    }

    public static void setAlive(Run run, Function<Term, Term> affected, boolean alive) {
        Lane flag = Lane.of(run.terms.bool(alive));
        run.state = run.state.withLives(run.state.lives().overlay(place -> affected.apply(place.object()), _ -> flag));
    }

    /** Ends the stack objects from this one on, as a return does. */
    public static void release(Run run, int first) {
        List<Local> locals = run.heap.locals();
        for (Local local : locals.subList(first, locals.size())) {
            if (local.kind() != Local.Kind.HEAP) {
                setAlive(run, local, false);
            }
        }
    }

    private static void setAlive(Run run, Local local, boolean alive) {
        Place flag = new Place(local.object(), run.size(0));
        run.state = run.state.withLives(run.state.lives().write(flag, List.of(Lane.of(run.terms.bool(alive)))));
    }

    private static void lifetime(Invocation call, boolean starts) {
        Run run = call.run();
        int last = call.arguments().size() - 1;
        Lane pointer = call.scalar(last);
        if (pointer.poison().isOnes() || pointer.object().isZero()) {
            return;
        }
        Local local = run.heap.local(pointer.object());
        Term offset = Pointers.place(run, pointer, call.space(last), 1).offset();
        if (local == null ? !Origin.isLocal(pointer.object()).isZero() : !offset.isConstant()) {
            throw new Unsupported("a lifetime marker on a pointer that may be to several objects");
        }
        if (local == null || local.kind() != Local.Kind.STACK || !offset.isZero()) {
            Accesses.fill(
                    run,
                    new Place(pointer.object(), run.size(0)),
                    run.heap.size(pointer.object()),
                    _ -> Lane.poison(run.terms, Byte.SIZE));
            return;
        }

        setAlive(run, local, starts);
        if (starts) {
            Accesses.fill(run, new Place(local.object(), run.size(0)), local.size(), _ -> Bytes.undef(run));
        }
    }

    /** The saved stack is how many allocations came before. */
    private static List<Lane> saveStack(Invocation call) {
        Run run = call.run();
        run.doubtIf(run.yes(), "the value of the stack pointer is not modelled");
        Term mark = run.terms.constant(call.resultWidth(), run.heap.locals().size() + 1L);
        return List.of(new Lane(mark, run.no(), Origin.of(run.terms, Origin.NONE), Marks.NONE));
    }

    private static void restoreStack(Invocation call) {
        Lane mark = call.scalar(0);
        int first = mark.bits().isConstant() ? mark.bits().value().intValue() - 1 : -1;
        if (first < 0 || first > call.run().heap.locals().size()) {
            throw new Unsupported("restoring a stack that was not saved just so");
        }
        release(call.run(), first);
    }

    private static Term size(Invocation call, int argument) {
        return call.defined(argument).bits().resize(Place.BITS, false);
    }

    /** An allocator may fail only if memory is short: else the source could always choose to crash. */
    private static Term fails(Invocation call, Term refused, Term impossible) {
        Run run = call.run();
        Term scarce = run.undefs.isConcrete() ? run.no() : run.world.unknown("memory is short", 1, Shape.RARE);
        boolean throwsInstead = call.callee().startsWith("_Z");
        if (throwsInstead || Attributes.has(call.site().resultAttributes(), "nonnull")) {
            run.doubtIf(refused, "an allocation that must not fail is too large");
            run.doubtIf(throwsInstead ? run.no() : scarce, "a nonnull allocation is made while memory is short");
            return refused;
        } else if (run.side == Side.SOURCE && refused.isOnes() && impossible.isZero()) {
            // An allocation that is never used may be removed, and so succeed, however large it is.
            return run.undefs.choice("allocation fails", run.yes());
        } else if (run.side == Side.SOURCE && !refused.isConstant()) {
            run.doubtIf(refused, "an allocation is too large to succeed, which does not stop LLVM from removing it");
        }
        return refused.or(scarce.and(run.undefs.choice("allocation fails", run.no())));
    }

    private static Lane allocate(Invocation call, Term size, Term impossible) {
        Run run = call.run();
        int space = Pointers.space(call.result());
        Term refused = impossible.or(isTooLarge(run, size, space));
        Term fails = fails(call, refused, impossible);
        for (Promise promise : run.promises) {
            boolean forbids = (promise.effects().hidden() & Effects.WRITE) == 0;
            run.suspectIf(run.terms.bool(forbids), "an allocation where attributes may rule it out");
        }
        // The usual C libraries align to two pointers.
        long align = Integer.highestOneBit(Math.max(1, run.world.spaces.pointerBits(space) / 4));
        Term held = refused.ite(size.constant(0), size);
        Local local = run.heap.allocate("heap", Local.Kind.HEAP, space, held, align, run.state.path());
        return Lane.ite(fails, Pointers.nullIn(run, space), Pointers.to(run, space, local.object()));
    }

    private static List<Lane> cleared(Invocation call) {
        Run run = call.run();
        Term count = call.defined(0).bits();
        Term each = call.defined(1).bits();
        Lane pointer = allocate(call, count.mul(each).resize(Place.BITS, false), count.mulOverflows(each, false));
        Local local = run.heap.locals().getLast();
        Accesses.fill(
                run,
                new Place(local.object(), run.size(0)),
                local.size(),
                _ -> Lane.of(run.terms.constant(Byte.SIZE, 0)));
        return List.of(pointer);
    }

    private static List<Lane> resize(Invocation call) {
        Run run = call.run();
        int space = call.space(0);
        Lane old = Pointers.resolve(run, call.defined(0), space);
        Term size = size(call, 1);
        Lane pointer = allocate(call, size, run.no());
        Local local = run.heap.locals().getLast();
        Term moved = pointer.object().eq(local.object());
        run.branch(
                moved.or(size.eq(0)),
                () -> {
                    Term before = old.bits().eq(0).ite(run.size(0), run.heap.size(old.object()));
                    Extent kept = new Extent(
                            run.state.path(),
                            new Place(old.object(), run.size(0)),
                            before.ult(size).ite(before, size));
                    Accesses.copy(run, new Place(local.object(), run.size(0)), new Accesses.Target(old, kept));
                    free(run, old, space);
                    return List.of();
                },
                List::of);
        return List.of(pointer);
    }

    private static void free(Run run, Lane operand, int space) {
        Lane pointer = Pointers.resolve(run, operand, space);
        Term object = pointer.object();
        Term frees = pointer.bits().eq(0).not();
        Term valid = run.heap
                .onHeap(object)
                .and(run.state.isAlive(object))
                .and(Pointers.place(run, pointer, space, 1).offset().eq(0));
        run.undefinedIf(frees.and(valid.not()), "freeing what is not a living allocation");
        run.undefinedIf(
                frees.and(Permissions.forbids(run, pointer, Effects.WRITE).or(forbidsFreeing(run, pointer))),
                "freeing that an attribute rules out");
        run.frees.add(object);
        setAlive(run, other -> frees.and(other.eq(object)), false);
    }

    private static Term forbidsFreeing(Run run, Lane pointer) {
        Term forbidden = run.no();
        for (Promise promise : run.promises) {
            if (promise.has("nofree")) {
                List<Local> own = run.heap
                        .locals()
                        .subList(promise.firstLocal(), run.heap.locals().size());
                forbidden = forbidden.or(
                        run.heap.is(pointer.object(), own::contains).not());
            }
            for (Promise.Pointer parameter : promise.pointers()) {
                forbidden = forbidden.or(
                        parameter.has("nofree") ? pointer.via().has(parameter.tag(), run.terms) : run.no());
            }
        }
        return forbidden;
    }
}
