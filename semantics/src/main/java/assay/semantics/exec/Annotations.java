package assay.semantics.exec;

import assay.ir.llvm.Attribute;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.Metadata;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.semantics.memory.Accesses;
import assay.semantics.memory.Pointers;
import assay.semantics.model.Attributes;
import assay.semantics.model.Lane;
import assay.semantics.model.Program;
import assay.semantics.model.Side;
import assay.semantics.ops.FloatClasses;
import assay.semantics.ops.Integers;
import assay.semantics.ops.Lanes;
import assay.semantics.state.Run;
import assay.semantics.term.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** What attributes and metadata claim about a value. */
final class Annotations {
    /** These only add undefined behaviour, of a kind that is not modelled. */
    private static final Set<String> ROUGH =
            Set.of("invariant.load", "invariant.group", "noalias.addrspace", "captures");

    private Annotations() {}

    /** Breaking most claims gives poison, so those that rule poison out come last. */
    static List<Lane> ofAttributes(Run run, List<Attribute> attributes, Type type, List<Lane> value, String noun) {
        if (attributes.isEmpty()) {
            return value;
        }
        List<Lane> lanes = value;
        for (Attribute attribute : attributes) {
            lanes = switch (attribute) {
                case Attribute.Range(Value.Int low, Value.Int high) ->
                    poisonIf(lanes, lane -> Integers.isOutside(lane.bits(), low.value(), high.value()));
                case Attribute.Word(String name)
                when name.equals("nonnull") ->
                    poisonIf(lanes, lane -> lane.bits().eq(0));
                case Attribute.Sized(String name, long align)
                when name.equals("align") && !Attributes.has(attributes, "byval") ->
                    poisonIf(lanes, lane -> Pointers.isMisaligned(lane, align));
                default -> lanes;
            };
        }
        for (String classes : Attributes.texts(attributes, "nofpclass")) {
            lanes = poisonIf(
                    lanes,
                    lane -> FloatClasses.isIn(
                            run.layout.lanes(type).getFirst(), lane.bits(), FloatClasses.parse(classes)));
        }
        long always = Attributes.size(attributes, "dereferenceable");
        long orNull = Attributes.size(attributes, "dereferenceable_or_null");
        for (Attribute attribute : attributes) {
            if (attribute instanceof Attribute.Typed(String name, Type held) && !name.equals("elementtype")) {
                always = Math.max(always, run.layout.storeSize(held));
            }
        }
        if (always > 0 || orNull > 0 || Attributes.has(attributes, "noundef")) {
            lanes = Lanes.map(lanes, lane -> run.defined(lane, noun));
        }
        if ((always > 0 || orNull > 0) && type instanceof Type.Pointer pointer) {
            Lane lane = lanes.getFirst();
            Term invalid = Accesses.isInvalid(run, lane, pointer.addressSpace(), run.size(always));
            invalid = invalid.or(lane.bits()
                    .eq(0)
                    .not()
                    .and(Accesses.isInvalid(run, lane, pointer.addressSpace(), run.size(orNull))));
            run.undefinedIf(invalid, noun + " is not dereferenceable");
            if (Attributes.find(attributes, "sret") instanceof Attribute.Typed(String _, Type held)) {
                run.undefinedIf(
                        Pointers.isMisaligned(lane, run.layout.alignment(held, Attributes.size(attributes, "align"))),
                        noun + " is not aligned");
            }
            if (always > 0 && Attributes.has(attributes, "writable")) {
                run.undefinedIf(
                        run.heap
                                .writable(Pointers.resolve(run, lane, pointer.addressSpace())
                                        .object())
                                .not(),
                        noun + " is not writable");
            }
        }
        return lanes;
    }

    static List<Lane> ofMetadata(Run run, Instruction instruction, Type type, List<Lane> value) {
        List<Lane> lanes = value;
        List<Attribute> strict = new ArrayList<>();
        for (Metadata.Attachment attachment : instruction.metadata()) {
            String kind = attachment.kind();
            List<BigInteger> numbers = numbers(run, attachment.value());
            switch (kind) {
                case "range" -> lanes = broken(run, lanes, kind, lane -> isOutside(lane.bits(), numbers));
                case "nonnull" ->
                    lanes = broken(run, lanes, kind, lane -> lane.bits().eq(0));
                case "align" ->
                    lanes = broken(
                            run,
                            lanes,
                            kind,
                            lane -> Pointers.isMisaligned(
                                    lane, numbers.getFirst().longValue()));
                case "nofpclass" ->
                    lanes = poisonIf(
                            lanes,
                            lane -> FloatClasses.isIn(
                                    type.scalar(),
                                    lane.bits(),
                                    numbers.getFirst().intValue()));
                case "noundef" -> strict.add(new Attribute.Word(kind));
                case "dereferenceable", "dereferenceable_or_null" ->
                    strict.add(new Attribute.Sized(kind, numbers.getFirst().longValue()));
                default -> {
                    if (ROUGH.contains(kind)) {
                        roughly(run, kind);
                    }
                }
            }
        }
        return ofAttributes(run, strict, type, lanes, "the result");
    }

    private static void roughly(Run run, String kind) {
        run.doubtIf(run.yes(), "!" + kind + " is not modelled");
        if (run.side == Side.TARGET
                && count(run.world.program(Side.TARGET), kind) > count(run.world.program(Side.SOURCE), kind)) {
            run.suspectIf(run.yes(), "the target adds !" + kind + ", which is not modelled");
        }
    }

    private static long count(Program program, String kind) {
        return program.function().instructions().stream()
                .flatMap(instruction -> instruction.metadata().stream())
                .filter(attachment -> attachment.kind().equals(kind))
                .count();
    }

    private static Term isOutside(Term bits, List<BigInteger> ends) {
        Term outside = bits.terms().bool(true);
        for (int i = 0; i + 1 < ends.size(); i += 2) {
            outside = outside.and(
                    ends.get(i).equals(ends.get(i + 1))
                            ? outside.constant(0)
                            : Integers.isOutside(bits, ends.get(i), ends.get(i + 1)));
        }
        return outside;
    }

    private static List<BigInteger> numbers(Run run, Metadata node) {
        List<BigInteger> numbers = new ArrayList<>();
        if (run.module.resolve(node) instanceof Metadata.Tuple tuple) {
            for (Metadata element : tuple.elements()) {
                if (element instanceof Metadata.Constant(Value.Int integer)) {
                    numbers.add(integer.value());
                }
            }
        }
        return numbers;
    }

    private static List<Lane> broken(Run run, List<Lane> lanes, String kind, Function<Lane, Term> breaks) {
        if (run.world.rules.brokenMetadataGivesPoison()) {
            return poisonIf(lanes, breaks);
        }
        for (Lane lane : lanes) {
            run.undefinedIf(breaks.apply(lane).and(lane.poison().not()), "!" + kind + " does not hold");
            if (run.side == Side.SOURCE) {
                // A pass may turn the poison into any value, and so into one that is undefined here.
                run.doubtIf(lane.poison(), "whether poison breaks !" + kind + " was not settled in this release");
            }
        }
        return lanes;
    }

    private static List<Lane> poisonIf(List<Lane> lanes, Function<Lane, Term> breaks) {
        return Lanes.map(lanes, lane -> lane.poisonIf(breaks.apply(lane)));
    }
}
