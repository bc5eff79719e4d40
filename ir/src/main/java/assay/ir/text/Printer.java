package assay.ir.text;

import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;

/** Writes LLVM IR as ASCII text. Functions and modules get their unnamed values numbered afresh, as LLVM demands. */
public final class Printer {
    private Printer() {}

    public static String print(IrModule module) {
        Output out = new Output(module);
        ModuleWriter.module(out, module);
        return out.toString();
    }

    /** The function alone, ending in a newline. */
    public static String print(IrFunction function) {
        Output out = new Output(null);
        FunctionWriter.function(out, function);
        return out.toString();
    }

    /** The instruction with its metadata, but with no indent, debug records or final newline. */
    public static String print(Instruction instruction) {
        Output out = new Output(null);
        FunctionWriter.instruction(out, instruction);
        return out.toString();
    }

    public static String print(Type type) {
        return new Output(null).type(type).toString();
    }

    /** The value after its type, such as {@code i8 -1}. */
    public static String print(Value value) {
        return new Output(null).typed(value).toString();
    }

    /** The value without its type, such as {@code -1} or {@code %x}. */
    public static String operand(Value value) {
        return new Output(null).value(value).toString();
    }
}
