package assay.fuzzer.mlir;

import assay.ir.edit.Lists;
import assay.ir.mlir.Op;
import assay.ir.mlir.Val;
import java.util.List;

/** Generates operations of {@code arith}, {@code index}, {@code ub} and {@code memref}. */
final class Computations {
    private static final List<String> PREDICATES = List.of("eq ne slt sle sgt sge ult ule ugt uge".split(" "));
    private static final int ELEMENTS = 4;

    private Computations() {}

    static void binary(Draft d) {
        String type = d.type();
        String name = d.dice.oneOf(
                "addi", "addi", "subi", "subi", "muli", "andi", "ori", "xori", "maxsi", "minsi", "maxui", "minui",
                "shli", "shrsi", "shrui");
        Val left = d.value(type);
        Val right = name.startsWith("sh") && d.dice.percent(80)
                ? d.masked(type, Integer.highestOneBit(Draft.bits(type)) - 1)
                : d.value(type);
        if (name.matches("addi|subi|muli|shli") && d.dice.percent(20)) {
            d.add(
                    "arith." + name,
                    type,
                    List.of(left, right),
                    "overflowFlags",
                    "#arith.overflow<" + d.dice.oneOf("nsw", "nuw", "nsw, nuw") + ">");
        } else {
            d.add(spell(d, name, type), type, List.of(left, right));
        }
    }

    static void divide(Draft d) {
        String type = d.type();
        String name = d.dice.oneOf("divsi", "divui", "remsi", "remui", "ceildivsi", "ceildivui", "floordivsi");
        Val divisor = d.dice.percent(55) && !type.equals("i1")
                ? d.constant(type, d.dice.oneOf(1, 2, 3, 4, 7, -1, -2, -3))
                : d.value(type);
        d.add(spell(d, name, type), type, List.of(d.value(type), divisor));
    }

    static Val compare(Draft d) {
        String drawn = d.type();
        String type = drawn.equals("i1") ? "i8" : drawn;
        List<Val> operands = d.values(List.of(type, type));
        int predicate = d.dice.below(PREDICATES.size());
        return type.equals("index") && d.dice.percent(50)
                ? d.add("index.cmp", "i1", operands, "pred", "#index<cmp_predicate " + PREDICATES.get(predicate) + ">")
                : d.add("arith.cmpi", "i1", operands, "predicate", predicate + " : i64");
    }

    static void select(Draft d) {
        String type = d.type();
        d.add("arith.select", type, d.values(List.of("i1", type, type)));
    }

    static void cast(Draft d) {
        String from = d.dice.percent(15) ? "i1" : d.type();
        String to = d.dice.percent(70) ? d.type() : d.dice.oneOf("i8", "i16", "i32", "i64", "index");
        if (!from.equals(to)) {
            String name = from.equals("index") || to.equals("index")
                    ? d.dice.oneOf("arith.index_cast", "arith.index_castui", "index.casts", "index.castu")
                    : Draft.bits(to) < Draft.bits(from) ? "arith.trunci" : d.dice.oneOf("arith.extsi", "arith.extui");
            d.add(name, to, List.of(d.value(from)));
        }
    }

    static void extended(Draft d) {
        String type = d.type();
        String name = d.dice.oneOf("addui", "mulsi", "mului");
        if (!type.equals("index")) {
            List<Val> operands = d.values(List.of(type, type));
            d.add(Op.of(
                    "arith." + name + "_extended",
                    d.fresh(List.of(type, name.equals("addui") ? "i1" : type)),
                    operands));
        }
    }

    static void poison(Draft d) {
        d.add("ub.poison", d.type(), List.of(), "value", "#ub.poison");
    }

    static void memory(Draft d) {
        List<Val> buffers = d.visible(type -> type.startsWith("memref"));
        if (buffers.isEmpty() || d.dice.percent(15)) {
            String element = d.type();
            boolean scalar = d.dice.percent(60);
            Val buffer = d.add(
                    "memref.alloca",
                    "memref<" + (scalar ? "" : ELEMENTS + "x") + element + ">",
                    List.of(),
                    "operandSegmentSizes",
                    "array<i32: 0, 0>");
            Val initial = d.value(element);
            for (int i = 0; i < (scalar ? 1 : ELEMENTS); i++) {
                d.add(Op.of(
                        "memref.store",
                        List.of(),
                        scalar ? List.of(initial, buffer) : List.of(initial, buffer, d.constant("index", i))));
            }
            return;
        }
        Val buffer = d.dice.recent(buffers);
        String element = buffer.type().replaceAll("memref<(\\d+x)?|>", "");
        List<Val> place = buffer.type().contains("<" + ELEMENTS)
                ? List.of(buffer, d.masked("index", ELEMENTS - 1))
                : List.of(buffer);
        if (d.dice.percent(50)) {
            d.add("memref.load", element, place);
        } else {
            d.add(Op.of("memref.store", List.of(), Lists.concat(List.of(d.value(element)), place)));
        }
    }

    /** The {@code index} dialect has the same operations without the final i. */
    private static String spell(Draft d, String name, String type) {
        return type.equals("index") && d.dice.percent(50)
                ? "index." + name.substring(0, name.length() - 1)
                : "arith." + name;
    }
}
