package assay.fuzzer.worker;

/** Which functions go to the solver when concrete tests have found nothing. */
public enum SolverUse {
    ALL,
    /** Those with a rewrite that the worker has not seen before. */
    NEW,
    NONE
}
