package assay.semantics.memory;

import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Metadata;
import assay.semantics.model.Attributes;
import assay.semantics.model.Side;
import assay.semantics.state.Access;
import assay.semantics.state.Extent;
import assay.semantics.state.Place;
import assay.semantics.state.Promise;
import assay.semantics.state.Run;
import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The promises that two accesses do not overlap: {@code noalias}, alias scopes and {@code !tbaa}. */
public final class Aliasing {
    private Aliasing() {}

    /** For a call that has ended: what is written is reached only through a noalias parameter, or only otherwise. */
    public static void checkParameter(Run run, Promise promise, Promise.Pointer parameter) {
        List<Access> accesses = run.accesses.subList(promise.firstAccess(), run.accesses.size());
        Term object =
                Pointers.resolve(run, parameter.value(), parameter.space()).object();
        List<IrFunction.Parameter> before =
                run.world.program(Side.SOURCE).function().parameters();
        boolean given = run.promises.size() > 1
                || Attributes.has(before.get(parameter.parameter()).attributes(), "noalias");
        for (Access inside : accesses) {
            Term via = inside.certain() ? inside.via().has(parameter.tag(), run.terms) : run.no();
            for (Access other : via.isZero() ? List.<Access>of() : accesses) {
                Term apart = via.and(other.via().has(parameter.tag(), run.terms).not());
                if (!apart.isZero() && (inside.write() || other.write())) {
                    report(
                            run,
                            apart.and(overlap(run, inside, other, object)),
                            given && isLoad(inside, other),
                            "a noalias parameter is aliased");
                }
            }
        }
    }

    /** For a whole run. */
    public static void checkMetadata(Run run) {
        List<Access> tagged = new ArrayList<>(run.accesses);
        tagged.removeIf(access -> access.metadata().stream()
                .noneMatch(
                        attachment -> Set.of("tbaa", "alias.scope", "noalias").contains(attachment.kind())));
        TypeTags tags = new TypeTags(run.module);
        for (int i = 0; i < tagged.size(); i++) {
            Access one = tagged.get(i);
            run.terms.budget().check();
            for (Access other : tags.isImmutable(find(run, one, "tbaa")) ? run.accesses : List.<Access>of()) {
                if (other.write()) {
                    run.suspectWhere(overlap(run, one, other, null), "memory is written that !tbaa calls immutable");
                }
            }
            for (Access other : tagged.subList(0, i)) {
                if (!one.write() && !other.write()) {
                    continue;
                }
                if (excludes(run, one, other) || excludes(run, other, one)) {
                    report(
                            run,
                            overlap(run, one, other, null),
                            isLoad(one, other),
                            "accesses overlap although their alias scopes rule that out");
                } else if (!tags.mayAlias(find(run, one, "tbaa"), find(run, other, "tbaa"))) {
                    report(
                            run,
                            overlap(run, one, other, null),
                            isLoad(one, other),
                            "accesses overlap although their !tbaa types rule that out");
                }
            }
        }
    }

    private static boolean isLoad(Access one, Access other) {
        return (!one.write() && one.extent() != null) || (!other.write() && other.extent() != null);
    }

    /** LLVM moves loads to where they may break such a promise, and then does not use what they give. */
    private static void report(Run run, Term condition, boolean speculative, String reason) {
        if (speculative && run.side == Side.TARGET) {
            run.suspectWhere(condition, reason);
        } else {
            run.undefinedWhere(condition, reason);
        }
    }

    private static Term overlap(Run run, Access one, Access other, @Nullable Term object) {
        Extent first = one.extent();
        Extent second = other.extent();
        Term both = one.path().and(other.path());
        if (both.isZero()) {
            return both;
        }
        if (first != null && second != null) {
            Term some = first.size().eq(0).or(second.size().eq(0)).not();
            return both.and(some).and(first.covers(second.start()).or(second.covers(first.start())));
        }
        Extent known = first != null ? first : second;
        List<Place> places = known != null
                ? known.places(run.world)
                : List.of(new Place(
                        object != null ? object : run.world.outside.anyObject("shared object"), run.world.witness()));
        return both.and(run.terms.any(places.stream()
                .map(place -> one.covers().apply(place).and(other.covers().apply(place)))
                .toList()));
    }

    /** Whether, in some domain, all scopes of one access are among those that the other does not alias. */
    private static boolean excludes(Run run, Access one, Access other) {
        List<Metadata> denied = scopes(run, other, "noalias");
        Map<Metadata, Boolean> domains = new HashMap<>();
        for (Metadata scope : scopes(run, one, "alias.scope")) {
            if (run.module.resolve(scope) instanceof Metadata.Tuple tuple
                    && tuple.elements().size() > 1) {
                boolean same = Objects.equals(
                        one.scopeEpochs().get(scope), other.scopeEpochs().get(scope));
                domains.merge(tuple.elements().get(1), same && denied.contains(scope), Boolean::logicalAnd);
            }
        }
        return domains.containsValue(true);
    }

    private static List<Metadata> scopes(Run run, Access access, String kind) {
        List<Metadata> scopes = new ArrayList<>();
        for (Metadata.Attachment attachment : access.metadata()) {
            if (attachment.kind().equals(kind)
                    && run.module.resolve(attachment.value()) instanceof Metadata.Tuple list) {
                scopes.addAll(list.elements());
            }
        }
        return scopes;
    }

    private static @Nullable Metadata find(Run run, Access access, String kind) {
        for (Metadata.Attachment attachment : access.metadata().reversed()) {
            if (attachment.kind().equals(kind)) {
                return run.module.resolve(attachment.value());
            }
        }
        return null;
    }
}
