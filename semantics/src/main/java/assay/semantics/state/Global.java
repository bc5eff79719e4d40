package assay.semantics.state;

import assay.semantics.term.Term;

/** What the source and the target agree on about a global. */
public record Global(int id, String name, int space, Term size, long align, boolean writable) {}
