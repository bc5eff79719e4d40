package assay.optimizer.batch;

import assay.ir.llvm.IrModule;
import assay.optimizer.Failure;
import java.util.List;

/** What became of some of a batch's functions. */
public sealed interface Piece {
    /** The module that the compiler was given. */
    IrModule source();

    /** The {@linkplain Callers#entries entry points} that this piece answers for. */
    List<String> functions();

    /** Both modules have the same triple, data layout and kind of pointer. */
    record Compiled(IrModule source, List<String> functions, IrModule target) implements Piece {}

    /** One function, unless it takes several together to make the compiler fail. */
    record Failed(IrModule source, List<String> functions, Failure failure) implements Piece {}

    /** The compiler would not read the input, or Assay cannot read its valid output. */
    record Refused(IrModule source, List<String> functions, String message) implements Piece {}
}
