package assay.fuzzer.generate;

import assay.ir.llvm.IrModule;
import assay.optimizer.toolchain.Feature;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;

/**
 * Makes modules of random functions, named {@code f0}, {@code f1} and so on. The same seed gives the same module.
 *
 * @param features what the LLVM under test accepts
 */
public record Generator(Set<Feature> features, Set<Topic> topics) {
    public IrModule module(long seed, int count) {
        Dice dice = new Dice(seed);
        Platform platform = topics.contains(Topic.MEMORY)
                ? Platform.draw(dice, features)
                : dice.oneOf(Platform.PLAIN, Platform.X86_64);
        Context context = new Context(platform, features, new LinkedHashMap<>(), new LinkedHashMap<>());
        List<Topic> weighted = topics.stream()
                .sorted()
                .flatMap(topic ->
                        Collections.nCopies(
                                topic.weight
                                        * (topic == Topic.MEMORY
                                                ? platform.spaces().size()
                                                : 1),
                                topic)
                                .stream())
                .toList();
        for (int i = 0; i < count; i++) {
            Swarm swarm = Swarm.draw(dice, dice.pick(weighted), topics, features);
            Functions.add(context, dice, swarm, "f" + i, List.of(), dice.between(3, 14));
        }
        return IrModule.of(
                        platform.layout,
                        platform.triple,
                        List.copyOf(context.symbols().values()))
                .withMetadata(context.metadata());
    }
}
