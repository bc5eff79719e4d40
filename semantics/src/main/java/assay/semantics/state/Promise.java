package assay.semantics.state;

import assay.ir.llvm.Attribute;
import assay.semantics.model.Attributes;
import assay.semantics.model.Effects;
import assay.semantics.model.Lane;
import java.util.List;

/** What the attributes of a call in progress say of the code inside it. */
public record Promise(
        List<Attribute> attributes,
        Effects effects,
        List<Pointer> pointers,
        int firstLocal,
        int firstAccess,
        boolean tail) {
    /** A pointer among the arguments. Each pointer that is based on it carries its tag. */
    public record Pointer(int tag, int parameter, List<Attribute> attributes, int allowed, Lane value, int space) {
        public boolean has(String attribute) {
            return Attributes.has(attributes, attribute);
        }
    }

    public boolean has(String attribute) {
        return Attributes.has(attributes, attribute);
    }

    public boolean writesThroughArguments() {
        return pointers.stream().anyMatch(pointer -> (pointer.allowed & Effects.WRITE) != 0);
    }
}
