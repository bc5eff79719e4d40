package assay.semantics.sat;

import java.util.Arrays;

/** The variables that may be decided next, as a heap: first those that were in the latest conflicts. */
final class Agenda {
    private static final double GROWTH = 1 / 0.92;
    private static final double TOO_LARGE = 1e100;

    private final double[] activity;
    private final int[] heap;

    /** From 1; 0 for a variable that is not in the heap. */
    private final int[] places;

    private int size;
    private double step = 1;

    Agenda(int variables) {
        activity = new double[variables];
        heap = new int[variables + 1];
        places = new int[variables];
    }

    void add(int variable) {
        if (places[variable] == 0) {
            raise(variable, ++size);
        }
    }

    /** 0 if there is none. */
    int take() {
        if (size == 0) {
            return 0;
        }
        int first = heap[1];
        int last = heap[size--];
        int place = 1;
        for (int child = 2; child <= size; child = 2 * place) {
            child += child < size && precedes(heap[child + 1], heap[child]) ? 1 : 0;
            if (!precedes(heap[child], last)) {
                break;
            }
            put(heap[child], place);
            place = child;
        }
        put(last, place);
        places[first] = 0;
        return first;
    }

    void bump(int variable) {
        activity[variable] += step;
        if (places[variable] != 0) {
            raise(variable, places[variable]);
        }
    }

    void age() {
        step *= GROWTH;
        if (step > TOO_LARGE) {
            Arrays.setAll(activity, variable -> activity[variable] / TOO_LARGE);
            step /= TOO_LARGE;
        }
    }

    private boolean precedes(int one, int other) {
        return activity[one] > activity[other] || (activity[one] == activity[other] && one > other);
    }

    private void raise(int variable, int from) {
        int place = from;
        for (; place > 1 && precedes(variable, heap[place / 2]); place /= 2) {
            put(heap[place / 2], place);
        }
        put(variable, place);
    }

    private void put(int variable, int place) {
        heap[place] = variable;
        places[variable] = place;
    }
}
