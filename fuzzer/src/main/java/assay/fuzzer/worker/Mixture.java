package assay.fuzzer.worker;

import static java.util.stream.Collectors.joining;

import assay.fuzzer.generate.Dice;
import assay.fuzzer.generate.Topic;
import assay.ir.edit.Lists;
import assay.optimizer.Compilation;
import assay.optimizer.Compiler;
import assay.optimizer.blame.Pipeline;
import assay.optimizer.toolchain.Toolchain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Draws pipelines, each with the kinds of code that it works on. A pass alone meets input that O2 would have tidied. */
public final class Mixture {
    private static final Set<Topic> VALUES = EnumSet.of(Topic.INTEGER, Topic.FLOAT);
    private static final Set<Topic> MEMORY = EnumSet.of(Topic.MEMORY, Topic.ORDERED);
    private static final Set<Topic> LOOPS = EnumSet.of(Topic.LOOP);
    private static final Set<Topic> ALL = EnumSet.allOf(Topic.class);

    /** @param joins whether it may share a pipeline with function passes */
    private record Pass(String name, int weight, Set<Topic> topics, boolean joins) {}

    private static final List<Pass> PASSES = Stream.of(
                    passes("instcombine", 90, ALL, true),
                    passes("instsimplify", 8, ALL, true),
                    passes("simplifycfg", 5, ALL, true),
                    passes("gvn newgvn early-cse sccp correlated-propagation", 3, ALL, true),
                    passes("jump-threading gvn-hoist gvn-sink sink", 1, ALL, true),
                    passes("reassociate slp-vectorizer vector-combine", 3, VALUES, true),
                    passes(
                            "aggressive-instcombine bdce constraint-elimination nary-reassociate slsr div-rem-pairs float2int scalarizer",
                            1,
                            VALUES,
                            true),
                    passes("sroa dse memcpyopt", 2, MEMORY, true),
                    passes(
                            "mldst-motion infer-address-spaces load-store-vectorizer separate-const-offset-from-gep",
                            1,
                            MEMORY,
                            true),
                    passes("indvars", 3, LOOPS, true),
                    passes(
                            "loop-unroll loop-vectorize loop-rotate loop-idiom loop-deletion loop-reduce simple-loop-unswitch",
                            1,
                            LOOPS,
                            true),
                    passes("licm", 1, LOOPS, false),
                    passes("ipsccp function-attrs inline", 1, ALL, false),
                    passes("O1 O3", 4, ALL, false),
                    passes("O2", 24, ALL, false))
            .flatMap(List::stream)
            .toList();

    private final List<Pass> tickets;
    private final Set<Topic> allowed;

    record Draw(String passes, Set<Topic> topics) {}

    /** @param available the names that {@link #probe} gave */
    Mixture(List<String> available, Set<Topic> allowed) {
        this.allowed = allowed;
        tickets = PASSES.stream()
                .filter(pass -> available.contains(pass.name) && !Collections.disjoint(pass.topics, allowed))
                .flatMap(pass -> Collections.nCopies(pass.weight, pass).stream())
                .toList();
    }

    private static List<Pass> passes(String names, int weight, Set<Topic> topics, boolean joins) {
        return Lists.map(List.of(names.split(" ")), name -> new Pass(name, weight, topics, joins));
    }

    /** The passes that this LLVM has. */
    public static List<String> probe(Toolchain toolchain) {
        List<String> joining = usable(toolchain, Lists.map(Lists.filter(PASSES, Pass::joins), Pass::name));
        return Lists.concat(
                joining,
                PASSES.stream()
                        .filter(pass -> !pass.joins)
                        .flatMap(pass -> usable(toolchain, List.of(pass.name)).stream())
                        .toList());
    }

    private static List<String> usable(Toolchain toolchain, List<String> names) {
        if (Compiler.opt(toolchain, String.join(",", names), List.of()).compile("") instanceof Compilation.Compiled) {
            return names;
        }
        int half = names.size() / 2;
        return half == 0
                ? List.of()
                : Lists.concat(
                        usable(toolchain, names.subList(0, half)),
                        usable(toolchain, names.subList(half, names.size())));
    }

    Draw draw(Dice dice) {
        Pass first = dice.pick(tickets);
        List<String> names = new ArrayList<>(List.of(first.name));
        for (int more = first.joins ? dice.oneOf(0, 0, 0, 0, 0, 0, 1, 4) : 0; more > 0; more--) {
            Pass next = dice.pick(tickets);
            // opt takes the kind of a pipeline from its first pass, which must therefore not be a loop pass.
            if (next.joins && !next.topics.equals(LOOPS) && !names.contains(next.name)) {
                names.addFirst(next.name);
            }
        }
        return new Draw(String.join(",", names), topics(first.topics));
    }

    /** The user's pipeline, with the code that its passes work on. */
    Draw around(String passes) {
        Set<Topic> topics = EnumSet.noneOf(Topic.class);
        Pipeline pipeline = Pipeline.parse(passes);
        for (int i = 0; i < pipeline.size(); i++) {
            String name = pipeline.name(i);
            topics.addAll(PASSES.stream()
                    .filter(pass -> pass.name.equals(name))
                    .map(Pass::topics)
                    .findFirst()
                    .orElse(ALL));
        }
        return new Draw(passes, topics(topics));
    }

    private Set<Topic> topics(Set<Topic> wanted) {
        Set<Topic> both = EnumSet.copyOf(allowed);
        both.retainAll(wanted);
        return both.isEmpty() ? allowed : both;
    }
}
