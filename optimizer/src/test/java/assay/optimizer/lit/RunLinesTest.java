package assay.optimizer.lit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunLinesTest {
    @Test
    void readsPipelinesAndOptionsHoweverTheyAreWritten() {
        assertThat(RunLines.read("""
                ; RUN: opt < %s -passes='loop(indvars),dce' -S -mtriple x86_64 2>&1 | FileCheck %s
                ; RUN: FileCheck %s --input-file opt
                ; RUN: opt --passes=gvn \\\r
                ; RUN:   -data-layout="E-p:16:16" -o %t -stats %s > %t.log
                ; RUN: cat %s | opt -O2
                """))
                .containsExactly(
                        new RunLine.Followed(1, "loop(indvars),dce", List.of("-mtriple=x86_64")),
                        new RunLine.Followed(3, "gvn", List.of("-data-layout=E-p:16:16")),
                        new RunLine.Followed(5, "O2", List.of()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "opt -load-pass-plugin=x.so -passes=x %s",
                "opt -load x.so -passes=x %s",
                "opt -passes=dce -info-output-file=x %s",
                "opt -passes=dot-cfg %s",
                "opt -passes=dce @options",
                "opt -passes=dce %t",
                "not opt -passes=dce %s",
                "sed s/a/b/ %s | opt -passes=dce",
                "opt -S %s"
            })
    void skipsWhatItCannotOrMustNotFollow(String command) {
        assertThat(RunLines.read("; RUN: " + command)).singleElement().isInstanceOf(RunLine.Skipped.class);
    }
}
