package assay.fuzzer.generate;

import assay.ir.llvm.Attribute;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.optimizer.toolchain.Feature;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Attributes of parameters, results and declared functions. */
public final class Attributes {
    static final Attribute NOUNDEF = new Attribute.Word("noundef");

    /** What an unknown function may do to memory, in the current and the older spelling. */
    enum Effects {
        ANY("", ""),
        NONE("none", "readnone"),
        READS("read", "readonly"),
        ARGUMENTS("argmem: readwrite", "argmemonly"),
        READS_ARGUMENTS("argmem: read", "argmemonly readonly"),
        HIDDEN("inaccessiblemem: readwrite", "inaccessiblememonly");

        private final String current;
        private final String older;

        Effects(String current, String older) {
            this.current = current;
            this.older = older;
        }

        List<Attribute> attributes(Context context) {
            if (this == ANY) {
                return List.of();
            }
            return context.has(Feature.MEMORY_EFFECTS)
                    ? List.of(new Attribute.Compound("memory", current))
                    : words(older);
        }
    }

    private Attributes() {}

    static List<Attribute> words(String words) {
        return Stream.of(words.split(" ")).<Attribute>map(Attribute.Word::new).toList();
    }

    /** Never empty or full, which LLVM rejects, and mostly wide, so that most values are inside. */
    static Attribute.Range range(Dice dice, Constants constants, Type.Int type) {
        Value.Int low = dice.percent(60) ? Value.integer(type, dice.below(2)) : constants.scalar(type);
        Value.Int high =
                dice.percent(25) ? Value.integer(type, type.bits() + (long) dice.below(2)) : constants.scalar(type);
        return new Attribute.Range(
                low, high.equals(low) ? new Value.Int(type, low.value().subtract(BigInteger.ONE)) : high);
    }

    /** Those that limit a value, wherever it is passed or returned. */
    static List<Attribute> onValue(Draft draft, Type type) {
        Attribute limit = draft.decorate() ? limit(draft.dice, draft.constants, draft.context.features(), type) : null;
        return limit == null ? List.of() : List.of(limit);
    }

    /** One that rules out some values of this type, if the LLVM has any. */
    public static @Nullable Attribute limit(Dice dice, Constants constants, Set<Feature> features, Type type) {
        return switch (type.scalar()) {
            case Type.Int integer when features.contains(Feature.RANGE_ATTRIBUTE) -> range(dice, constants, integer);
            case Type.Floating _
            when features.contains(Feature.NOFPCLASS) ->
                new Attribute.Compound(
                        "nofpclass",
                        String.join(
                                " ",
                                dice.subset(
                                        List.of("nan", "inf", "zero", "nzero", "pzero", "sub", "nnorm", "ninf"), 20)));
            case Type.Pointer _ when type instanceof Type.Pointer -> new Attribute.Word("nonnull");
            default -> null;
        };
    }

    static List<Attribute> onResult(Draft draft, Type type) {
        List<Attribute> attributes = new ArrayList<>(draft.dice.percent(50) ? onValue(draft, type) : List.of());
        if (!type.equals(Type.VOID)
                && draft.context.has(Feature.NOUNDEF)
                && draft.decorate()
                && draft.dice.percent(50)) {
            attributes.add(NOUNDEF);
        }
        return attributes;
    }

    static CallSite onResult(Draft draft, CallSite site) {
        List<Attribute> attributes = onResult(draft, site.signature().result());
        return new CallSite(
                "", attributes, site.signature(), site.callee(), site.arguments(), site.attributes(), site.bundles());
    }

    /** Those that say what may be done through a pointer argument. */
    static List<Attribute> onPointer(Draft draft, Place place) {
        List<Attribute> attributes = new ArrayList<>();
        if (draft.decorate()) {
            attributes.add(new Attribute.Sized("align", Math.min(place.align(), draft.dice.oneOf(2, 4, 16))));
        }
        if (draft.decorate() && place.size() > 0) {
            attributes.add(
                    new Attribute.Sized("dereferenceable", Math.min(place.size(), draft.dice.oneOf(1, 4, 8, 16))));
        }
        if (draft.decorate()) {
            attributes.add(new Attribute.Word("noalias"));
        }
        if (draft.decorate()) {
            attributes.add(
                    draft.context.has(Feature.CAPTURES)
                            ? new Attribute.Compound(
                                    "captures", draft.dice.oneOf("none", "none", "address", "address, read_provenance"))
                            : new Attribute.Word("nocapture"));
        }
        if (draft.decorate()) {
            attributes.add(new Attribute.Word(draft.dice.oneOf("readonly", "readonly", "writeonly")));
        }
        return attributes;
    }
}
