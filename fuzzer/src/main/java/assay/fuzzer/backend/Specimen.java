package assay.fuzzer.backend;

import static java.util.Objects.requireNonNull;

import assay.ir.edit.Extractor;
import assay.ir.edit.Intrinsics;
import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.Attribute;
import assay.ir.llvm.CastOp;
import assay.ir.llvm.DataLayout;
import assay.ir.llvm.Flag;
import assay.ir.llvm.GlobalVariable;
import assay.ir.llvm.IntPredicate;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Names;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Symbol;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.text.Printer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A function as it is run, here and in a test program. Its pointer arguments point into one arena. That and the
 * variables that it uses are its regions, whose bytes are part of each input and of each result.
 *
 * @param module the function with what it needs, and opaque pointers
 */
record Specimen(IrModule module, IrFunction function, List<Region> regions) {
    static final String ARENA = "assay.arena";
    /** How far apart the pointer arguments are, unless they alias. */
    static final int STRIDE = 32;

    private static final int LARGEST_REGION = 256;
    private static final Set<String> EXTENSIONS = Set.of("signext", "zeroext", "inreg");

    /** Memory of this many bytes, a multiple of 8 only in the test program's records. */
    record Region(String name, int bytes, boolean defined) {
        Type.Vector type() {
            return new Type.Vector(bytes, false, Type.I8);
        }

        int padded() {
            return Math.ceilDiv(bytes, Long.BYTES) * Long.BYTES;
        }

        String operand() {
            return Printer.operand(new Value.Global(Type.PTR, name));
        }
    }

    /** Null if the function cannot be called with plain data, or if what it does depends on where objects are. */
    static @Nullable Specimen of(IrModule whole, String name) {
        IrModule module = Extractor.extract(whole, name);
        IrFunction function = requireNonNull(module.function(name));
        boolean callable = !function.variadic()
                && !function.isLocal()
                && !Names.isNumbered(name)
                && function.parameters().stream()
                        .allMatch(p -> (Slots.fits(p.type()) || p.type().equals(Type.PTR))
                                && p.attributes().stream()
                                        .noneMatch(a -> a instanceof Attribute.Typed
                                                || a.name().matches("swift.*|nest")))
                && (Slots.fits(function.result())
                        || function.result().equals(Type.PTR)
                        || function.result().equals(Type.VOID));
        List<Region> regions = new ArrayList<>();
        long pointers = function.parameters().stream()
                .filter(p -> p.type().equals(Type.PTR))
                .count();
        if (pointers > 0) {
            regions.add(new Region(ARENA, (int) pointers * STRIDE, false));
        }
        for (Symbol symbol : module.symbols().values()) {
            if (symbol instanceof GlobalVariable variable && !(variable.constant() && variable.initializer() != null)) {
                callable &= !variable.constant()
                        && !variable.isLocal()
                        && variable.addressSpace() == 0
                        && Slots.fits(variable.valueType())
                        && variable.qualifiers().stream().noneMatch(word -> word.startsWith("thread_local"));
                if (callable) {
                    regions.add(new Region(
                            variable.name(),
                            (int) DataLayout.of(module).storeSize(variable.valueType()),
                            variable.initializer() != null));
                }
            } else if (symbol instanceof GlobalVariable table) {
                callable &= !Operands.holds(requireNonNull(table.initializer()), Value.Global.class::isInstance);
            } else if (symbol instanceof IrFunction other) {
                callable &= other.isDefinition()
                        ? other.instructions().stream().allMatch(i -> isRepeatable(i.operation()))
                        : Names.isIntrinsic(other.name());
            }
        }
        return callable && regions.stream().allMatch(region -> region.bytes <= LARGEST_REGION)
                ? new Specimen(module, function, regions)
                : null;
    }

    /** The type of each argument in an input. A pointer is given by its offset into the arena. */
    List<Type> argumentTypes() {
        return Lists.map(function.parameters(), p -> p.type().equals(Type.PTR) ? Type.I64 : p.type());
    }

    boolean hasResult() {
        return Slots.fits(function.result());
    }

    /** What a run gives: the result, if that is plain data, and then the regions. */
    Type.Struct outcomeType() {
        return new Type.Struct(
                Lists.concat(hasResult() ? List.of(function.result()) : List.of(), Lists.map(regions, Region::type)),
                false);
    }

    /** The text of a call with these operands, one for each parameter. */
    String call(List<String> operands) {
        List<String> arguments = IntStream.range(0, operands.size())
                .mapToObj(i -> Printer.print(function.parameters().get(i).type())
                        + passing(function.parameters().get(i).attributes()) + " " + operands.get(i))
                .toList();
        return "call " + function.convention() + passing(function.resultAttributes()) + " "
                + Printer.print(function.result()) + " " + Printer.operand(new Value.Global(Type.PTR, function.name()))
                + "(" + String.join(", ", arguments) + ")";
    }

    private static String passing(List<Attribute> attributes) {
        return attributes.stream()
                .map(Attribute::name)
                .filter(EXTENSIONS::contains)
                .map(word -> " " + word)
                .collect(Collectors.joining());
    }

    /** Addresses differ between the interpreter and a process, and the padding of an odd width is not specified. */
    private static boolean isRepeatable(Operation operation) {
        if (Operands.of(operation).stream().anyMatch(operand -> Operands.holds(operand, Specimen::mayShowAddress))) {
            return false;
        }
        return switch (operation) {
            case Operation.Cast o ->
                !(o.type().scalar() instanceof Type.Pointer || o.value().type().scalar() instanceof Type.Pointer)
                        || o.op() == CastOp.BITCAST;
            case Operation.ICmp o ->
                !(o.left().type().scalar() instanceof Type.Pointer)
                        || (o.right() instanceof Value.Zero
                                && (o.predicate() == IntPredicate.EQ || o.predicate() == IntPredicate.NE));
            case Operation.Load o -> fillsBytes(o.type());
            case Operation.Store o -> fillsBytes(o.value().type());
            case Operation.AtomicRmw o -> fillsBytes(o.type());
            case Operation.CmpXchg o ->
                fillsBytes(o.expected().type()) && !o.flags().contains(Flag.WEAK);
            case Operation.Call o ->
                !(o.site().callee() instanceof Value.Assembly)
                        && !(Intrinsics.called(o.site()) instanceof String name
                                && name.matches("llvm\\.(ptrmask|objectsize|is\\.constant|vscale).*"));
            default -> true;
        };
    }

    private static boolean mayShowAddress(Value value) {
        return (value instanceof Value.Expression e && !(e.operation() instanceof Operation.GetElementPtr))
                || (value.type().scalar() instanceof Type.Pointer p && p.addressSpace() != 0);
    }

    private static boolean fillsBytes(Type type) {
        return Slots.fits(type)
                && (Slots.members(type).isEmpty()
                        ? Slots.bits(type) % Byte.SIZE == 0
                        : Slots.members(type).stream().allMatch(Specimen::fillsBytes));
    }
}
