package assay.semantics.state;

import assay.semantics.term.Term;

/**
 * That an invariant which was assumed of a loop is kept.
 *
 * @param broken the inputs on which it is not
 * @param earlier how many of the run's ways to be undefined came before the claim
 */
public record Claim(String invariant, Term broken, int earlier) {}
