package assay.semantics.exec;

import assay.ir.llvm.Alias;
import assay.ir.llvm.GlobalVariable;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.semantics.memory.Bytes;
import assay.semantics.memory.Pointers;
import assay.semantics.model.Lane;
import assay.semantics.model.Layout;
import assay.semantics.model.Marks;
import assay.semantics.model.Origin;
import assay.semantics.model.Unsupported;
import assay.semantics.ops.Lanes;
import assay.semantics.state.Global;
import assay.semantics.state.Run;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import java.util.List;

/** Constants, and the globals that they name. */
final class Constants {
    /** The largest table that can be read at an offset that is not fixed. */
    private static final long MOST_TABLE_BYTES = 1 << 14;

    private final Run run;

    Constants(Run run) {
        this.run = run;
    }

    List<Lane> evaluate(Value value) {
        return switch (value) {
            case Value.Int integer ->
                List.of(Lane.of(run.terms.constant(run.layout.width(integer.type()), integer.value())));
            case Value.Floating floating ->
                List.of(Lane.of(run.terms.constant(floating.type().bits(), floating.bits())));
            case Value.Poison poison -> run.poison(poison.type());
            case Value.Undef undef ->
                Lanes.map(
                        run.poison(undef.type()),
                        lane -> lane.withBits(run.undefs.undef(lane.width())).withPoison(run.no()));
            case Value.Zero zero ->
                run.layout.lanes(zero.type()).stream()
                        .map(type -> type instanceof Type.Pointer pointer
                                ? Pointers.nullIn(run, pointer.addressSpace())
                                : Lane.of(run.terms.constant(run.layout.width(type), 0)))
                        .toList();
            case Value.Aggregate aggregate -> {
                run.layout.lanes(aggregate.type());
                yield aggregate.elements().stream()
                        .flatMap(element -> evaluate(element).stream())
                        .toList();
            }
            case Value.Splat splat ->
                Lanes.generate(
                        run.layout.lanes(splat.type()).size(),
                        _ -> evaluate(splat.element()).getFirst());
            case Value.Bytes bytes ->
                Lanes.generate(run.layout.lanes(bytes.type()).size(), i -> byteOf(bytes, i));
            case Value.Expression expression -> Instructions.compute(run, expression.operation(), this::evaluate);
            case Value.Global global -> List.of(address(global.name(), Pointers.space(global.type())));
            case Value.BlockAddress block -> {
                Term address = blockAddress(block.function(), block.block(), run.layout.width(block.type()));
                yield List.of(new Lane(address, run.no(), Origin.of(run.terms, Origin.NONE), Marks.NONE));
            }
            case Value.Meta _, Value.Assembly _ -> List.of();
            case Value.Wrapped wrapped -> throw new Unsupported(wrapped.keyword());
            case Value.Local local -> throw new IllegalArgumentException(local + " is no constant");
        };
    }

    /** A label is an object of its own. A pass that renames or merges blocks changes these numbers. */
    Term blockAddress(String function, String block, int width) {
        run.doubtIf(run.yes(), "blocks are told apart by their names");
        String name = "the block %" + block
                + (function.equals(run.world.program(run.side).function().name()) ? "" : " of @" + function);
        Global label = run.world.outside.global(name, id -> new Global(id, name, 0, run.size(1), 1, false));
        return run.heap.base(0, Origin.of(run.terms, label.id())).resize(width, false);
    }

    private Lane address(String name, int space) {
        assay.ir.llvm.Symbol symbol = run.module.symbols().get(name);
        if (symbol instanceof Alias alias) {
            if (alias.ifunc() || Linkage.isReplaceable(alias)) {
                throw new Unsupported("an alias that the linker may replace");
            }
            return evaluate(alias.target()).getFirst();
        }
        Global global = run.world.outside.global("@" + name, id -> Linkage.describe(run, name, id, space));
        Term object = Origin.of(run.terms, global.id());
        if (symbol instanceof GlobalVariable variable && !run.heap.isInitialized(object)) {
            Value initializer = variable.initializer();
            if (initializer != null && (run.undefs.isConcrete() || Linkage.isFixed(variable))) {
                run.heap.initialize(global, offset -> read(initializer, offset));
            }
        }
        Linkage.noteUse(run, name);
        Lane pointer = Pointers.to(run, space, object);
        boolean optional = symbol != null && symbol.qualifiers().contains("extern_weak");
        return optional
                ? Lane.ite(
                        run.world.unknown("@" + name + " is absent", 1, Shape.RARE),
                        Pointers.nullIn(run, space),
                        pointer)
                : pointer;
    }

    private Lane read(Value initializer, Term offset) {
        long size = run.layout.storeSize(initializer.type());
        if (offset.isConstant() || initializer instanceof Value.Zero || initializer instanceof Value.Undef) {
            return byteOf(initializer, offset.isConstant() ? offset.value().longValue() : 0);
        }
        if (size > MOST_TABLE_BYTES) {
            throw new Unsupported("a variable index into a constant of more than " + MOST_TABLE_BYTES + " bytes");
        }
        return lookUp(initializer, offset, 0, Long.SIZE - Long.numberOfLeadingZeros(Math.max(0, size - 1)), size);
    }

    /** A tree of choices on the offset's low bits, of which alignment often fixes some. */
    private Lane lookUp(Value initializer, Term offset, long start, int bits, long size) {
        if (bits == 0) {
            return byteOf(initializer, start);
        }
        long upper = start + (1L << (bits - 1));
        Term high = upper >= size ? run.no() : offset.extract(bits - 1, 1);
        if (high.isConstant()) {
            return lookUp(initializer, offset, high.isZero() ? start : upper, bits - 1, size);
        }
        return Lane.ite(
                high,
                lookUp(initializer, offset, upper, bits - 1, size),
                lookUp(initializer, offset, start, bits - 1, size));
    }

    private Lane byteOf(Value value, long offset) {
        Layout layout = run.layout;
        if (offset < 0 || offset >= layout.storeSize(value.type()) || value instanceof Value.Undef) {
            return Bytes.undef(run);
        }
        if (value instanceof Value.Aggregate aggregate && layout.isAggregate(value.type())) {
            int member = aggregate.elements().size() - 1;
            if (layout.resolve(value.type()) instanceof Type.Array array) {
                member = (int) (offset / layout.allocSize(array.element()));
            }
            while (layout.offset(value.type(), member) > offset) {
                member--;
            }
            return byteOf(aggregate.elements().get(member), offset - layout.offset(value.type(), member));
        }
        return switch (value) {
            case Value.Zero zero
            when !(zero.type() instanceof Type.Pointer) -> Lane.of(run.terms.constant(Byte.SIZE, 0));
            case Value.Poison _ -> Lane.poison(run.terms, Byte.SIZE);
            case Value.Bytes bytes ->
                Lane.of(run.terms.constant(Byte.SIZE, bytes.bytes().charAt((int) offset)));
            default -> Bytes.of(run, value.type(), evaluate(value)).get((int) offset);
        };
    }
}
