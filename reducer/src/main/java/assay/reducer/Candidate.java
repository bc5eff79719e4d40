package assay.reducer;

/** A program with its text. */
public record Candidate<P>(P program, String text) {}
