package assay.fuzzer.mutate;

import static org.assertj.core.api.Assertions.assertThat;

import assay.fuzzer.generate.Dice;
import assay.fuzzer.generate.Generator;
import assay.fuzzer.generate.Topic;
import assay.ir.edit.Intrinsics;
import assay.ir.edit.Lists;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.text.Printer;
import assay.optimizer.Compilation;
import assay.optimizer.Compiler;
import assay.optimizer.Installed;
import assay.optimizer.toolchain.Feature;
import assay.optimizer.toolchain.Toolchain;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MutatorTest {
    @ParameterizedTest
    @ValueSource(strings = {"14", "19", "bundled"})
    void mutantsAreNewAndValid(String llvm) {
        Toolchain toolchain = Installed.llvm(llvm);
        Set<Feature> features = Feature.probe(toolchain);
        for (int seed = 0; seed < 5; seed++) {
            IrModule module = new Generator(features, EnumSet.allOf(Topic.class)).module(seed, 100);
            List<IrFunction> parents = Lists.filter(module.definitions(), Mutator::accepts);
            IrModule mutants = new Mutator(new Dice(seed), features).mutants(module, parents, 400);
            List<IrFunction> made = Lists.filter(
                    mutants.definitions(), function -> function.name().startsWith("m"));
            assertThat(Lists.map(made, function -> function.withName("")))
                    .hasSize(400)
                    .doesNotHaveDuplicates()
                    .doesNotContainAnyElementsOf(Lists.map(parents, function -> function.withName("")));
            Compilation verified =
                    Compiler.verifier(toolchain).compile(Printer.print(Intrinsics.declareMissing(mutants)));
            assertThat(verified).isInstanceOf(Compilation.Compiled.class);
        }
    }
}
