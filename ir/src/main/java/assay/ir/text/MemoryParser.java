package assay.ir.text;

import assay.ir.llvm.Flag;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.Set;

/** Reads the instructions that use memory, from after their keyword. */
final class MemoryParser {
    private MemoryParser() {}

    static Operation alloca(Input in) {
        Set<Flag> flags = OperationParser.flags(in);
        Type allocated = TypeParser.type(in);
        Value count = null;
        long align = 0;
        int space = 0;
        while (in.eatOperandComma()) {
            if (in.eat("align")) {
                align = AttributeParser.alignment(in);
            } else if (in.at("addrspace")) {
                space = TypeParser.addressSpace(in, 0);
            } else {
                count = ValueParser.typed(in);
            }
        }
        return new Operation.Alloca(flags, in.pointerTo(allocated, space), allocated, count, align);
    }

    static Operation load(Input in) {
        boolean atomic = in.eat("atomic");
        Set<Flag> flags = OperationParser.flags(in);
        Type type = TypeParser.valueType(in);
        Value pointer = next(in);
        Operation.Atomicity atomicity = atomic ? atomicity(in) : null;
        return new Operation.Load(flags, type, pointer, alignment(in), atomicity);
    }

    static Operation store(Input in) {
        boolean atomic = in.eat("atomic");
        Set<Flag> flags = OperationParser.flags(in);
        Value value = ValueParser.typed(in);
        Value pointer = next(in);
        Operation.Atomicity atomicity = atomic ? atomicity(in) : null;
        return new Operation.Store(flags, value, pointer, alignment(in), atomicity);
    }

    static Operation compareExchange(Input in) {
        return new Operation.CmpXchg(
                OperationParser.flags(in),
                ValueParser.typed(in),
                next(in),
                next(in),
                atomicity(in),
                ordering(in),
                alignment(in));
    }

    static Operation readModifyWrite(Input in) {
        return new Operation.AtomicRmw(
                OperationParser.flags(in),
                in.take(Token.WORD, "an operator"),
                ValueParser.typed(in),
                next(in),
                atomicity(in),
                alignment(in));
    }

    static Operation variadicArgument(Input in) {
        Value list = ValueParser.typed(in);
        in.expect(',');
        return new Operation.VaArg(list, TypeParser.valueType(in));
    }

    static Operation.Atomicity atomicity(Input in) {
        String scope = null;
        if (in.eat("syncscope")) {
            in.expect('(');
            scope = in.string();
            in.expect(')');
        }
        return new Operation.Atomicity(ordering(in), scope);
    }

    private static String ordering(Input in) {
        if (!Keywords.ORDERINGS.contains(in.text)) {
            throw in.expected("an atomic ordering");
        }
        return in.take(Token.WORD, "an atomic ordering");
    }

    private static Value next(Input in) {
        in.expect(',');
        return ValueParser.typed(in);
    }

    private static long alignment(Input in) {
        if (!in.eatOperandComma()) {
            return 0;
        }
        in.expect("align");
        return AttributeParser.alignment(in);
    }
}
