package assay.ir.llvm;

/**
 * The methods of {@link Type}. Were they its own, its constants and its records would each wait for the other to be
 * initialised, and two threads could deadlock.
 */
public sealed interface Lanewise permits Type {
    /** The element type of a vector, else this type. */
    default Type scalar() {
        return this instanceof Type.Vector vector ? vector.element() : (Type) this;
    }

    /** This type with its scalar type replaced: a vector stays a vector of the same length. */
    default Type withScalar(Type scalar) {
        return this instanceof Type.Vector vector ? new Type.Vector(vector.count(), vector.scalable(), scalar) : scalar;
    }
}
