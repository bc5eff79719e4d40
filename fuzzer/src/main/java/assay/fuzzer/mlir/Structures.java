package assay.fuzzer.mlir;

import assay.ir.edit.Lists;
import assay.ir.mlir.MlirBlock;
import assay.ir.mlir.Op;
import assay.ir.mlir.Region;
import assay.ir.mlir.Val;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Generates the operations of {@code scf}, and the branches of {@code cf}. Every loop ends within a few trips. */
record Structures(Consumer<Draft> fill) {
    void branch(Draft d) {
        List<String> types = d.types(0, 2);
        Val condition = d.value("i1");
        Region otherwise =
                types.isEmpty() && d.dice.percent(50) ? new Region(List.of()) : yielding(d, List.of(), types);
        d.add(Op.of("scf.if", d.fresh(types), List.of(condition))
                .withRegions(List.of(yielding(d, List.of(), types), otherwise)));
    }

    void choice(Draft d) {
        List<String> types = d.types(0, 2);
        boolean switches = d.dice.percent(60);
        List<Val> operands = switches ? List.of(d.masked("index", 3)) : List.of();
        List<Region> regions = Stream.generate(() -> yielding(d, List.of(), types))
                .limit(switches ? 3 : 1)
                .toList();
        d.add((switches
                        ? Op.of(
                                "scf.index_switch",
                                d.fresh(types),
                                operands,
                                "cases",
                                "array<i64: " + d.dice.below(2) + ", 2>")
                        : Op.of("scf.execute_region", d.fresh(types), operands))
                .withRegions(regions));
    }

    void forLoop(Draft d) {
        List<String> types = d.types(0, 2);
        String counter = d.dice.percent(70) ? "index" : d.dice.oneOf("i8", "i32");
        Val lower = d.dice.percent(70) ? d.constant(counter, d.dice.between(-2, 2)) : d.masked(counter, 1);
        List<Val> bounds = List.of(lower, d.masked(counter, 3), d.constant(counter, d.dice.oneOf(1, 1, 2, 3)));
        List<Val> operands = Lists.concat(bounds, d.values(types));
        d.add(Op.of("scf.for", d.fresh(types), operands)
                .withRegions(List.of(yielding(d, d.fresh(Lists.concat(List.of(counter), types)), types))));
    }

    void whileLoop(Draft d) {
        List<String> types = Lists.concat(List.of("i32"), d.types(0, 2));
        List<Val> operands = Lists.concat(List.of(d.masked("i32", 3)), d.values(types.subList(1, types.size())));
        List<Val> tested = d.fresh(types);
        Draft before = d.inner(tested);
        if (d.dice.percent(50)) {
            fill.accept(before);
        }
        Val more = before.add(
                "arith.cmpi", "i1", List.of(tested.getFirst(), before.constant("i32", 3)), "predicate", "2 : i64");
        List<Val> passed =
                d.dice.percent(50) ? tested.subList(1, types.size()) : before.values(types.subList(1, types.size()));
        before.add(Op.of("scf.condition", List.of(), Lists.concat(List.of(more, tested.getFirst()), passed)));
        List<Val> arguments = d.fresh(types);
        Draft body = d.inner(arguments);
        fill.accept(body);
        Val next = body.add("arith.addi", "i32", List.of(arguments.getFirst(), body.constant("i32", 1)));
        body.add(Op.of(
                "scf.yield", List.of(), Lists.concat(List.of(next), body.values(types.subList(1, types.size())))));
        d.add(Op.of("scf.while", d.fresh(types), operands)
                .withRegions(List.of(Region.of(tested, before.operations), Region.of(arguments, body.operations))));
    }

    /** Ends the block with a branch to two new ones that meet again, and returns the block in which they do. */
    Draft diamond(Draft d, MlirBlock entry, List<MlirBlock> blocks) {
        String name = "bb" + blocks.size();
        List<Val> joined = d.fresh(d.types(0, 2));
        List<String> types = Lists.map(joined, Val::type);
        List<Val> sideArguments = d.fresh(d.types(0, 1));
        boolean direct = d.dice.percent(40);
        List<Val> first = d.values(Lists.map(sideArguments, Val::type));
        List<Val> second = direct ? d.values(types) : List.of();
        List<String> successors = List.of(name + "a", name + (direct ? "" : "b"));
        String segments = "array<i32: 1, " + first.size() + ", " + second.size() + ">";
        boolean switches = d.dice.percent(25);
        List<Val> operands =
                Lists.concat(List.of(switches ? d.masked("i32", 1) : d.value("i1")), Lists.concat(first, second));
        d.add((switches
                        ? Op.of(
                                "cf.switch",
                                List.of(),
                                operands,
                                "case_operand_segments",
                                "array<i32: " + second.size() + ">",
                                "case_values",
                                "dense<1> : vector<1xi32>",
                                "operandSegmentSizes",
                                segments)
                        : Op.of("cf.cond_br", List.of(), operands, "operandSegmentSizes", segments))
                .withSuccessors(successors));
        blocks.add(entry.withOperations(d.operations));
        for (String label : direct ? successors.subList(0, 1) : successors) {
            List<Val> arguments = label.endsWith("a") ? sideArguments : List.of();
            Draft side = d.inner(arguments);
            fill.accept(side);
            side.add(Op.of("cf.br", List.of(), side.values(types)).withSuccessors(List.of(name)));
            blocks.add(new MlirBlock(label, arguments, side.operations));
        }
        blocks.add(new MlirBlock(name, joined, List.of()));
        return d.inner(joined);
    }

    private Region yielding(Draft d, List<Val> arguments, List<String> types) {
        Draft inner = d.inner(arguments);
        fill.accept(inner);
        inner.add(Op.of("scf.yield", List.of(), inner.values(types)));
        return Region.of(arguments, inner.operations);
    }
}
