package assay.semantics.ops;

import assay.ir.llvm.Type;
import assay.semantics.model.Unsupported;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;

/** The classes of floating-point values. */
public final class FloatClasses {
    private FloatClasses() {}

    public static int parse(String text) {
        throw new Unsupported("nofpclass");
    }

    public static Term isIn(Type type, Term bits, int classes) {
        throw new Unsupported("nofpclass");
    }

    public static Shape shape(Type type) {
        return Shape.NUMBER;
    }
}
