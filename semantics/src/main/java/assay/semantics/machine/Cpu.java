package assay.semantics.machine;

import assay.ir.llvm.CastOp;
import assay.ir.llvm.GlobalVariable;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.semantics.model.Unsupported;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The registers, flags and stack at one point of the code. The stack is kept in cells of eight bytes, like further
 * registers, so a function that only spills never reaches the checker's memory.
 */
final class Cpu {
    static final int WIDTH = 64;
    private static final int CELL = 8;
    private static final String FLAG = "flag ";
    private static final Pattern SYMBOL = Pattern.compile("\"?(.*?)\"?(?:([+-]\\d{1,9}))?");

    final Code code;
    final Assembly assembly;
    private final IrModule module;
    private final Map<String, Word> initial;
    private final Map<String, Word> changed;
    /** The bytes above the stack pointer of the entry that hold arguments. */
    private final int incoming;

    Cpu(Code code, Assembly assembly, IrModule module, Map<String, Word> initial, int incoming) {
        this.code = code;
        this.assembly = assembly;
        this.module = module;
        this.initial = initial;
        this.incoming = incoming;
        changed = new TreeMap<>();
    }

    static String cell(long offset) {
        return "stack " + offset;
    }

    Cpu copy() {
        Cpu copy = new Cpu(code, assembly, module, initial, incoming);
        copy.changed.putAll(changed);
        return copy;
    }

    Set<String> changed() {
        return changed.keySet();
    }

    Word initial(String name) {
        return initial.computeIfAbsent(name, _ -> Word.of(code.unknown(name.startsWith(FLAG) ? 1 : WIDTH)));
    }

    Word get(String name) {
        return changed.get(name) instanceof Word word ? word : initial(name);
    }

    void set(String name, Word word) {
        changed.put(name, word);
    }

    Bits flag(char name) {
        return get(FLAG + name).offset();
    }

    void setFlag(char name, Bits value) {
        set(FLAG + name, Word.of(value));
    }

    /** Leaves any bits at all in it. */
    void clobber(String name) {
        int width = name.startsWith(FLAG) ? 1 : WIDTH;
        set(name, Word.of(code.bits(new Operation.Freeze(new Value.Poison(new Type.Int(width))))));
    }

    Bits constant(long value) {
        return code.constant(WIDTH, value);
    }

    Word page(String symbol) {
        return new Word(new Word.Page(symbol), constant(0));
    }

    /** Adds the lower part of a symbol's address to the upper. */
    Word complete(Word page, String symbol) {
        Matcher parts = SYMBOL.matcher(symbol);
        if (page.equals(page(symbol)) && parts.matches()) {
            Bits offset = constant(parts.group(2) == null ? 0 : Long.parseLong(parts.group(2)));
            if (module.symbols().get(parts.group(1)) instanceof GlobalVariable variable
                    && variable.addressSpace() == 0) {
                return new Word(new Word.Pointer(new Value.Global(Type.PTR, variable.name())), offset);
            }
            return new Word(new Word.Pool(parts.group(1)), offset);
        }
        throw new Unsupported("the address of " + symbol + ", as it is formed here");
    }

    Word load(Word address, int bytes, boolean signed) {
        Bits bits;
        if (address.base().equals(Word.FRAME)) {
            long at = stackOffset(address, bytes);
            Word cell = get(cell(at & -CELL));
            if (bytes == CELL) {
                return cell;
            }
            bits = cell.number().field(Byte.SIZE * (at & (CELL - 1)), Byte.SIZE * bytes);
        } else if (address.base() instanceof Word.Pool(String label)) {
            bits = pooled(label, address.offset(), bytes);
        } else {
            // Byte by byte, since a processor does not let one byte of poison spoil its neighbours.
            Value lanes = code.add(
                    new Operation.Load(Set.of(), new Type.Vector(bytes, false, Type.I8), address.pointer(), 1, null));
            bits = code.bits(new Operation.Cast(
                    CastOp.BITCAST, Set.of(), code.add(new Operation.Freeze(lanes)), new Type.Int(Byte.SIZE * bytes)));
        }
        return Word.of(bits.resize(WIDTH, signed));
    }

    void store(Word address, int bytes, Word value) {
        if (address.base().equals(Word.FRAME)) {
            long at = stackOffset(address, bytes);
            String cell = cell(at & -CELL);
            set(
                    cell,
                    bytes == CELL
                            ? value
                            : Word.of(get(cell)
                                    .number()
                                    .with(
                                            Byte.SIZE * (at & (CELL - 1)),
                                            value.number().low(Byte.SIZE * bytes))));
        } else {
            Value stored = bytes == CELL && value.base() instanceof Word.Pointer
                    ? value.pointer()
                    : value.number().low(Byte.SIZE * bytes).value();
            code.add(new Operation.Store(Set.of(), stored, address.pointer(), 1, null));
        }
    }

    /** A signal handler may overwrite whatever lies below the stack pointer. */
    void setStackPointer(Word word) {
        long from = stackTop();
        set(Architecture.STACK_POINTER, word);
        long to = stackTop();
        for (String name : List.copyOf(changed.keySet())) {
            if (name.startsWith("stack ")
                    && Long.parseLong(name.substring(6)) >= from - CELL
                    && Long.parseLong(name.substring(6)) < to) {
                clobber(name);
            }
        }
    }

    private long stackTop() {
        Word top = get(Architecture.STACK_POINTER);
        if (top.base().equals(Word.FRAME)
                && top.offset().value() instanceof Value.Int offset
                && offset.signed().longValue() % (2 * CELL) == 0
                && offset.signed().signum() <= 0) {
            return offset.signed().longValue();
        }
        throw new Unsupported("a stack pointer that is misaligned, above the frame, or not known while translating");
    }

    private long stackOffset(Word address, int bytes) {
        if (!(address.offset().value() instanceof Value.Int known)) {
            throw new Unsupported("an access to the stack at an offset that is computed");
        }
        long at = known.signed().longValue();
        if (at < stackTop() || at + bytes > incoming || (at & (CELL - 1)) + bytes > CELL) {
            throw new Unsupported("an access to the stack that is outside the frame, or misaligned");
        }
        return at;
    }

    private Bits pooled(String label, Bits offset, int bytes) {
        byte[] data = assembly.constant(label);
        if (data == null
                || !(offset.value() instanceof Value.Int at)
                || at.value().compareTo(BigInteger.valueOf(data.length - (long) bytes)) > 0) {
            throw new Unsupported("a load from the table " + label);
        }
        long value = 0;
        for (int i = bytes - 1; i >= 0; i--) {
            value = value << Byte.SIZE | (data[at.value().intValue() + i] & 0xFF);
        }
        return code.constant(Byte.SIZE * bytes, value);
    }
}
