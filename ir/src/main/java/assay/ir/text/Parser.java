package assay.ir.text;

import assay.ir.edit.References;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Limits;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Reads LLVM IR, as releases 6 to 22 write it. What it returns is well typed, refers only to what is defined (apart
 * from intrinsics and attribute groups), and is in SSA form. Anything else is a {@link ParseException}.
 */
public final class Parser {
    private Parser() {}

    public static IrModule read(Path file) throws IOException {
        if (Files.size(file) > Limits.FILE_BYTES) {
            throw tooLarge(file.toString());
        }
        return parse(Files.readAllBytes(file), file.toString());
    }

    public static IrModule parse(String text, String fileName) {
        return parse(text.getBytes(StandardCharsets.UTF_8), fileName);
    }

    /** Reads the bytes of a file. Comments may be in any encoding, and a byte-order mark is ignored. */
    public static IrModule parse(byte[] source, String fileName) {
        if (source.length > Limits.FILE_BYTES) {
            throw tooLarge(fileName);
        }
        if (!hasOnlyTypedPointers(source, fileName)) {
            return module(source, fileName, false);
        }
        try {
            return module(source, fileName, true);
        } catch (ParseException pointeesDisagree) {
            // Recent releases read every typed pointer as ptr, so they accept such text.
            return module(source, fileName, false);
        }
    }

    /** The module as LLVM 17 and later read it: with {@code ptr} for each typed pointer. One with none is returned as it is. */
    public static IrModule withOpaquePointers(IrModule module) {
        if (!new References(module, module.symbols().keySet()).hasTypedPointers()) {
            return module;
        }
        return module(Printer.print(module).getBytes(StandardCharsets.UTF_8), "module", false);
    }

    /**
     * Reads one constant, such as {@code -1} or {@code <i8 1, i8 poison>}. Its type may be written before it.
     *
     * @param module what names of types and globals refer to
     * @param origin what to call the text in a message
     */
    public static Value parseConstant(String text, Type type, IrModule module, String origin) {
        byte[] source = text.getBytes(StandardCharsets.UTF_8);
        boolean typedPointers = Printer.print(type).contains("*");
        try {
            return constant(new Input(source, origin, typedPointers), type, module, true);
        } catch (ParseException noTypeWritten) {
            return constant(new Input(source, origin, typedPointers), type, module, false);
        }
    }

    private static Value constant(Input in, Type type, IrModule module, boolean typeWritten) {
        in.types.putAll(module.types());
        if (typeWritten && !TypeParser.type(in).equals(type)) {
            throw in.expected("a value of type " + Printer.print(type));
        }
        Value value = ValueParser.constant(in, type);
        if (in.token != Token.END) {
            throw in.expected("nothing more");
        }
        in.references.check(in, module);
        return value;
    }

    private static IrModule module(byte[] source, String fileName, boolean typedPointers) {
        return new ModuleParser(new Input(source, fileName, typedPointers)).module();
    }

    private static boolean hasOnlyTypedPointers(byte[] source, String fileName) {
        int at = 0;
        while (at < source.length && source[at] != '*') {
            at++;
        }
        if (at == source.length) {
            return false;
        }
        boolean star = false;
        for (Input in = new Input(source, fileName, false); in.token != Token.END; in.advance()) {
            if (in.at("ptr")) {
                return false;
            }
            star |= in.sign == '*';
        }
        return star;
    }

    private static ParseException tooLarge(String fileName) {
        return new ParseException(
                fileName, 1, 1, "larger than " + (Limits.FILE_BYTES >> 20) + " MiB, which is the limit");
    }
}
