package assay.fuzzer.worker;

import assay.corpus.Settings;
import assay.fuzzer.generate.Dice;
import assay.fuzzer.generate.Generator;
import assay.fuzzer.generate.Topic;
import assay.fuzzer.mutate.Mutator;
import assay.ir.edit.Lists;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.optimizer.toolchain.Feature;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A campaign's test inputs. The settings and a batch's number decide what it holds. */
final class Batches {
    /** Enough that starting the compiler is a small part of the cost. */
    static final int FUNCTIONS = 200;

    /** For a file whose functions are all wrong already, or have no model. */
    private static final int FEW = 10;

    private final Settings settings;
    private final Set<Feature> features;
    private final Mixture mixture;
    private final @Nullable Seeds seeds;

    Batches(UnderTest underTest, Message.Setup setup) throws IOException {
        settings = setup.settings();
        features = setup.features();
        mixture = new Mixture(setup.passes(), Topic.named(settings.topics()));
        seeds = settings.corpus() == null ? null : new Seeds(Path.of(settings.corpus()), underTest);
    }

    Dice dice(long batch) {
        return new Dice(new SplittableRandom(new SplittableRandom(settings.seed()).nextLong() + batch).nextLong());
    }

    /** @param screen gives the functions of a seed that are not worth mutating */
    Input fresh(Dice dice, Function<Seeds.Seed, Set<String>> screen) {
        Mixture.Draw draw = settings.passes() == null ? mixture.draw(dice) : mixture.around(settings.passes());
        if (seeds == null) {
            IrModule module = new Generator(features, draw.topics())
                    .module(dice.bits(Long.SIZE).longValue(), FUNCTIONS);
            return new Input(module, draw.passes(), settings.toolArguments(), false);
        }
        Seeds.Seed seed = seeds.draw(dice, draw.passes());
        IrModule module = seed.input().module();
        Set<String> barren = screen.apply(seed);
        List<IrFunction> all = Lists.filter(module.definitions(), Mutator::accepts);
        List<IrFunction> parents = Lists.filter(all, function -> !barren.contains(function.name()));
        return seed.input()
                .with(
                        parents.isEmpty()
                                ? new Mutator(dice, features).mutants(module, all, FEW)
                                : mutants(dice, module, parents));
    }

    IrModule mutants(Dice dice, IrModule module, List<IrFunction> parents) {
        return new Mutator(dice, features).mutants(module, parents, FUNCTIONS);
    }
}
