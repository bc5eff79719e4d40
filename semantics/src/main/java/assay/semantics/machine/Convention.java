package assay.semantics.machine;

import assay.ir.edit.Lists;
import assay.ir.llvm.Attribute;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.IntPredicate;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.text.Printer;
import assay.semantics.model.Unsupported;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How arguments arrive, and what must hold on return. Bits that the convention leaves open may be anything. */
final class Convention {
    private static final int REGISTERS = 8;
    private static final Set<String> OTHER_PASSING = Set.of(
            "byval", "sret", "inreg", "nest", "swiftself", "swiftasync", "swifterror", "inalloca", "preallocated");

    private final Architecture architecture;
    private final IrModule module;
    private final IrFunction function;

    Convention(Architecture architecture, IrModule module, IrFunction function) {
        this.architecture = architecture;
        this.module = module;
        this.function = function;
        if (function.variadic() || !List.of("", "ccc").contains(function.convention())) {
            throw new Unsupported("the calling convention "
                    + (function.variadic() ? "of variadic functions" : function.convention()));
        }
    }

    Cpu enter(Code code, Assembly assembly) {
        Map<String, Word> initial = new HashMap<>();
        initial.put(Architecture.STACK_POINTER, new Word(Word.FRAME, code.constant(Cpu.WIDTH, 0)));
        int next = 0;
        for (IrFunction.Parameter parameter : function.parameters()) {
            List<Word> words = words(code, parameter);
            next += words.size() == 2 && architecture.alignsPairs() ? next % 2 : 0;
            if (words.size() == 2 && next + 2 > REGISTERS) {
                throw new Unsupported("a wide argument on the stack");
            }
            for (Word word : words) {
                initial.put(next < REGISTERS ? architecture.argument(next) : Cpu.cell(8L * (next - REGISTERS)), word);
                next++;
            }
        }
        return new Cpu(code, assembly, module, initial, 8 * Math.max(0, next - REGISTERS));
    }

    /** Breaking the convention is undefined behaviour, which no defined source allows. */
    void leave(Cpu cpu) {
        Code code = cpu.code;
        List<String> kept = Lists.concat(
                architecture.preserved(), List.of(architecture.returnAddress(), Architecture.STACK_POINTER));
        for (String register : kept) {
            Word now = cpu.get(register);
            Word then = cpu.initial(register);
            if (!now.equals(then)) {
                Bits same = now.base().equals(then.base())
                        ? now.offset().is(IntPredicate.EQ, then.offset())
                        : now.number().is(IntPredicate.EQ, then.number());
                code.add(new Operation.Call(Set.of(), CallSite.of(Type.VOID, "llvm.assume", List.of(same.value()))));
            }
        }
        code.add(new Operation.Return(
                function.result().equals(Type.VOID) ? null : result(cpu, function.result(), new int[] {0})));
    }

    private List<Word> words(Code code, IrFunction.Parameter parameter) {
        Value.Local argument = new Value.Local(parameter.type(), parameter.name());
        for (Attribute attribute : parameter.attributes()) {
            if (OTHER_PASSING.contains(attribute.name())) {
                throw new Unsupported("an argument that is passed " + attribute.name());
            }
        }
        if (parameter.type().equals(Type.PTR)) {
            return List.of(new Word(new Word.Pointer(argument), code.constant(Cpu.WIDTH, 0)));
        }
        int width = width(parameter.type());
        int filled = extension(parameter.attributes()) != null
                ? architecture.extendedWidth(width)
                : width == 1 ? architecture.booleanWidth() : width;
        Bits bits = new Bits(code, argument).resize(filled, "signext".equals(extension(parameter.attributes())));
        int whole = Math.ceilDiv(width, Cpu.WIDTH) * Cpu.WIDTH;
        Bits padded = filled == whole ? bits : bits.under(code.unknown(whole - filled));
        return IntStream.range(0, whole / Cpu.WIDTH)
                .mapToObj(i -> Word.of(padded.field((long) i * Cpu.WIDTH, Cpu.WIDTH)))
                .toList();
    }

    private Value result(Cpu cpu, Type type, int[] next) {
        if (module.resolve(type) instanceof Type.Struct struct) {
            Value aggregate = new Value.Poison(type);
            for (int i = 0; i < struct.fields().size(); i++) {
                aggregate = cpu.code.add(new Operation.InsertValue(
                        aggregate, result(cpu, struct.fields().get(i), next), List.of(i)));
            }
            return aggregate;
        }
        if (type.equals(Type.PTR)) {
            return register(cpu, next).pointer();
        }
        int width = width(type);
        next[0] += width > Cpu.WIDTH && architecture.alignsPairs() ? next[0] % 2 : 0;
        Bits low = register(cpu, next).number();
        Bits all = width > Cpu.WIDTH ? low.under(register(cpu, next).number()) : low;
        Bits value = all.low(width);
        String extension = extension(function.resultAttributes());
        if (extension == null) {
            return value.value();
        }
        // A result that is poison need not be extended, so one that is not extended counts as poison.
        int filled = architecture.extendedWidth(width);
        Bits extended = value.resize(filled, extension.equals("signext")).is(IntPredicate.EQ, all.low(filled));
        return extended.choose(value, new Bits(cpu.code, new Value.Poison(type)))
                .value();
    }

    private Word register(Cpu cpu, int[] next) {
        if (next[0] >= architecture.resultRegisters()) {
            throw new Unsupported("a result that is returned in memory");
        }
        return cpu.get(architecture.argument(next[0]++));
    }

    private static int width(Type type) {
        if (type instanceof Type.Int(int bits) && bits <= 2 * Cpu.WIDTH) {
            return bits;
        }
        throw new Unsupported("an argument or result of type " + Printer.print(type) + " in machine code");
    }

    private static @Nullable String extension(List<Attribute> attributes) {
        return attributes.stream()
                .map(Attribute::name)
                .filter(name -> name.equals("signext") || name.equals("zeroext"))
                .findFirst()
                .orElse(null);
    }
}
