package assay.fuzzer.campaign;

/** Triage's share of the workers' recent time. Over the whole campaign, a busy first hour would starve the next. */
final class TriageShare {
    /** Work that lies this far back counts about a third. */
    private static final double MEMORY_MILLIS = 600_000;

    /** So that the first suspects need not wait for testing to earn their time. */
    private static final double HEAD_START_MILLIS = 20_000;

    private double work = HEAD_START_MILLIS;
    private double triage;

    void spend(long millis, boolean triaging) {
        double kept = Math.exp(-millis / MEMORY_MILLIS);
        work = work * kept + millis;
        triage = triage * kept + (triaging ? millis : 0);
    }

    double get() {
        return triage / work;
    }
}
