package assay.semantics.sat;

import java.util.Arrays;

/** Gates that are shared and simplified as they are built. A wire is twice its gate's number, plus 1 if it is negated. */
final class Circuit {
    static final int FALSE = 0;
    static final int TRUE = 1;

    /** In place of a gate's third wire. Otherwise the gate is a choice, by that wire, between the other two. */
    private static final int INPUT = -1;

    private static final int AND = -2;
    private static final int XOR = -3;

    private int[] gates = new int[3 * 256];
    private int[] table = new int[512];
    private int count = 1;

    /** The wire that is asked about. */
    int output;

    int input() {
        return 2 * append(0, 0, INPUT);
    }

    int and(int a, int b) {
        int low = Math.min(a, b);
        int high = Math.max(a, b);
        if (low == FALSE || low == (high ^ 1)) {
            return FALSE;
        }
        return low == TRUE || low == high ? high : gate(low, high, AND);
    }

    int or(int a, int b) {
        return and(a ^ 1, b ^ 1) ^ 1;
    }

    int xor(int a, int b) {
        int low = Math.min(a, b) & ~1;
        int high = Math.max(a, b) & ~1;
        return (low == high ? FALSE : low == FALSE ? high : gate(low, high, XOR)) ^ ((a ^ b) & 1);
    }

    int ite(int condition, int yes, int no) {
        if ((condition & 1) != 0) {
            return ite(condition ^ 1, no, yes);
        }
        if (condition == FALSE || yes == no) {
            return no;
        }
        if (yes == (no ^ 1)) {
            return xor(condition, no);
        }
        if (yes <= TRUE || (yes & ~1) == condition) {
            return yes == TRUE || yes == condition ? or(condition, no) : and(condition ^ 1, no);
        }
        if (no <= TRUE || (no & ~1) == condition) {
            return no == FALSE || no == condition ? and(condition, yes) : or(condition ^ 1, yes);
        }
        return gate(yes & ~1, no ^ (yes & 1), condition) ^ (yes & 1);
    }

    /** The circuit that is left where one input wire is true. Inputs that were made before any other gate keep their wires. */
    Circuit where(int wire) {
        Circuit rest = new Circuit();
        boolean[] needed = needed();
        int[] wires = new int[count];
        for (int gate = 1; gate < count; gate++) {
            int c = gates[3 * gate + 2];
            if (c == INPUT) {
                int same = rest.input();
                wires[gate] = gate == wire >> 1 ? TRUE ^ (wire & 1) : same;
            } else if (needed[gate]) {
                int a = moved(wires, gates[3 * gate]);
                int b = moved(wires, gates[3 * gate + 1]);
                wires[gate] = c == AND ? rest.and(a, b) : c == XOR ? rest.xor(a, b) : rest.ite(moved(wires, c), a, b);
            }
        }
        rest.output = moved(wires, output);
        return rest;
    }

    private static int moved(int[] wires, int wire) {
        return wires[wire >> 1] ^ (wire & 1);
    }

    /** Clauses over the gates' numbers that hold exactly where the output is true. */
    Search clauses() {
        Search search = new Search(count);
        boolean[] needed = needed();
        for (int gate = count - 1; gate > 0; gate--) {
            if (needed[gate]) {
                search.allow(gate);
                define(search, 2 * gate, gates[3 * gate], gates[3 * gate + 1], gates[3 * gate + 2]);
            }
        }
        search.assume(output);
        return search;
    }

    private boolean[] needed() {
        boolean[] needed = new boolean[count];
        needed[output >> 1] = true;
        for (int gate = count - 1; gate > 0; gate--) {
            for (int i = 0; needed[gate] && i < 3; i++) {
                needed[Math.max(0, gates[3 * gate + i]) >> 1] = true;
            }
        }
        return needed;
    }

    private static void define(Search search, int self, int a, int b, int c) {
        if (c == AND) {
            search.add(self ^ 1, a);
            search.add(self ^ 1, b);
            search.add(self, a ^ 1, b ^ 1);
        } else if (c != INPUT) {
            int condition = c == XOR ? b : c;
            for (int flip = 0; flip < 2; flip++) {
                search.add(self ^ 1 ^ flip, condition ^ 1, (c == XOR ? a ^ 1 : a) ^ flip);
                search.add(self ^ 1 ^ flip, condition, (c == XOR ? a : b) ^ flip);
            }
        }
    }

    private int gate(int a, int b, int c) {
        int slot = slot(a, b, c);
        if (table[slot] != 0) {
            return 2 * table[slot];
        }
        int gate = append(a, b, c);
        table[slot] = gate;
        if (2 * count > table.length) {
            table = new int[Integer.highestOneBit(count) * 8];
            for (int each = 1; each < count; each++) {
                if (gates[3 * each + 2] != INPUT) {
                    table[slot(gates[3 * each], gates[3 * each + 1], gates[3 * each + 2])] = each;
                }
            }
        }
        return 2 * gate;
    }

    /** The slot that holds this gate, or the empty one where it belongs. */
    private int slot(int a, int b, int c) {
        int hash = ((a * 0x9e3779b1 + b) * 0x85ebca6b + c) * 0xc2b2ae35;
        for (int slot = hash ^ (hash >>> 15); ; slot++) {
            slot &= table.length - 1;
            int at = 3 * table[slot];
            if (at == 0 || (gates[at] == a && gates[at + 1] == b && gates[at + 2] == c)) {
                return slot;
            }
        }
    }

    private int append(int a, int b, int c) {
        if (3 * count == gates.length) {
            gates = Arrays.copyOf(gates, 2 * gates.length);
        }
        gates[3 * count] = a;
        gates[3 * count + 1] = b;
        gates[3 * count + 2] = c;
        return count++;
    }
}
