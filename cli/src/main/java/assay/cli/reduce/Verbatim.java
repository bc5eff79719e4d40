package assay.cli.reduce;

import assay.reducer.Language;
import assay.reducer.Reduction;
import java.util.List;

/** A language in which the input keeps the text that it was seen to fail with, and so is never printed. */
record Verbatim<P>(Language<P> language, P input, String text) implements Language<P> {
    @Override
    public String print(P program) {
        return program.equals(input) ? text : language.print(program);
    }

    @Override
    public int size(P program) {
        return language.size(program);
    }

    @Override
    public List<List<Reduction<P>>> stages() {
        return language.stages();
    }
}
