package assay.semantics.memory;

import assay.ir.llvm.Attribute;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Type;
import assay.semantics.model.Attributes;
import assay.semantics.model.Lane;
import assay.semantics.model.Side;
import assay.semantics.state.Promise;
import assay.semantics.state.Run;
import assay.semantics.term.Term;
import java.util.List;

/** The {@code captures} attribute: which parts of a pointer may outlive a call. */
public final class Captures {
    public static final int NULLNESS = 1;
    public static final int ADDRESS = 3;
    public static final int READING = 4;
    public static final int PROVENANCE = 12;
    public static final int ALL = ADDRESS | PROVENANCE;

    private Captures() {}

    /** The parts that may be kept, through the result or in any other way. */
    public static int allowed(List<Attribute> attributes, boolean returned) {
        int allowed = Attributes.has(attributes, "nocapture") ? 0 : ALL;
        for (String text : Attributes.texts(attributes, "captures")) {
            String[] halves = text.split("ret\\s*:");
            allowed &= parts(halves[0]) | (returned && halves.length > 1 ? parts(halves[1]) : 0);
        }
        return allowed;
    }

    private static int parts(String text) {
        int parts = 0;
        for (String word : text.split(",")) {
            parts |= switch (word.strip()) {
                case "address_is_null" -> NULLNESS;
                case "address" -> ADDRESS;
                case "read_provenance" -> READING;
                case "provenance" -> PROVENANCE;
                default -> 0;
            };
        }
        return parts;
    }

    /** Whether keeping these parts of a pointer breaks the promise of a call in progress. */
    public static Term forbids(Run run, Lane pointer, int parts) {
        Term forbidden = run.no();
        for (Promise promise : run.promises) {
            for (Promise.Pointer parameter : promise.pointers()) {
                if ((parts & ~allowed(parameter.attributes(), false)) != 0) {
                    forbidden = forbidden.or(pointer.via().has(parameter.tag(), run.terms));
                }
            }
        }
        return forbidden;
    }

    /** A pass may make any pointer of poison or undef, and one that is frozen or passed on may be a parameter that must not be. */
    public static void doubtIndeterminate(Run run, Type type, List<Lane> value, boolean returned) {
        if (type.scalar() instanceof Type.Pointer
                && run.promises.getFirst().pointers().stream()
                        .anyMatch(parameter -> allowed(parameter.attributes(), returned) != ALL)) {
            value.forEach(lane -> run.doubtIfIndeterminate(
                    lane, "poison or undef may stand for a pointer that must not be captured"));
        }
    }

    /** For a pointer whose address becomes a number, which may go anywhere. */
    static void reveal(Run run, Lane pointer, int parts) {
        if (run.side == Side.SOURCE) {
            run.doubtIf(forbids(run, pointer, ADDRESS), "the source may capture a pointer that it promises not to");
        }
        suspect(run, pointer, parts);
    }

    /**
     * Looking at an address captures it only if that shows outside the function, which is not tracked. So it stands in
     * the way of a proof only where the target promises more than the source.
     */
    static void suspect(Run run, Lane pointer, int parts) {
        if (pointer.via().isEmpty() || run.side == Side.SOURCE) {
            return;
        }
        List<IrFunction.Parameter> before =
                run.world.program(Side.SOURCE).function().parameters();
        for (Promise.Pointer parameter : run.promises.getFirst().pointers()) {
            int given = allowed(before.get(parameter.parameter()).attributes(), true);
            boolean known = parts == NULLNESS
                    && (parameter.has("dereferenceable")
                            || parameter.has("dereferenceable_or_null")
                            || parameter.has("nonnull"));
            if (!known && (parts & given & ~allowed(parameter.attributes(), true)) != 0) {
                run.suspectIf(
                        pointer.via().has(parameter.tag(), run.terms),
                        "the target may capture a pointer that it promises not to");
            }
        }
    }
}
