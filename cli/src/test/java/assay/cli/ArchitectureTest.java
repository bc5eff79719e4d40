package assay.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("assay");

    @ParameterizedTest
    @CsvSource({
        "ir,        ir",
        "semantics, ir",
        "optimizer, ir",
        "reducer,   ir",
        "corpus,    ir",
        "fuzzer,    ir semantics optimizer reducer corpus"
    })
    void aModuleUsesOnlyThoseBelowIt(String module, String allowed) {
        String permitted = module + "|" + allowed.replace(' ', '|');
        noClasses()
                .that()
                .resideInAPackage("assay." + module + "..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("assay\\.(?!(" + permitted + ")\\.).*")
                .check(CLASSES);
    }

    @Test
    void onlyTheSolverLayerKnowsTheSolver() {
        noClasses()
                .that()
                .resideOutsideOfPackage("assay.semantics.smt..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.sosy_lab..", "com.microsoft.z3..")
                .check(CLASSES);
    }

    @Test
    void everyProcessIsStartedUnderTheReaper() {
        noClasses()
                .that()
                .resideOutsideOfPackage("assay.optimizer.process..")
                .should()
                .callMethod(ProcessBuilder.class, "start")
                .check(CLASSES);
    }

    @Test
    void onlyTheCommandLineKnowsPicocli() {
        noClasses()
                .that()
                .resideOutsideOfPackage("assay.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("picocli..")
                .check(CLASSES);
    }
}
