package assay.fuzzer.mlir;

import assay.fuzzer.generate.Dice;
import assay.ir.edit.Lists;
import assay.ir.mlir.MlirBlock;
import assay.ir.mlir.MlirModule;
import assay.ir.mlir.MlirParser;
import assay.ir.mlir.MlirPrinter;
import assay.ir.mlir.Op;
import assay.ir.mlir.Region;
import assay.ir.mlir.Val;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Makes valid modules of a few functions, public and private, of which the later ones call the earlier. */
public final class MlirGenerator {
    private static final int DEEPEST = 3;

    private final Dice dice;
    private final Structures structures = new Structures(this::fill);
    private final AtomicInteger ids = new AtomicInteger();
    private final List<Op> functions = new ArrayList<>();
    private List<String> types = List.of();
    private List<Consumer<Draft>> simple = List.of();
    private List<Consumer<Draft>> nested = List.of();
    private List<Op> callable = List.of();

    private MlirGenerator(Dice dice) {
        this.dice = dice;
    }

    /** The same seed gives the same module. The last function is public. */
    public static MlirModule module(long seed, int count) {
        MlirGenerator generator = new MlirGenerator(new Dice(seed));
        for (int i = 0; i < count; i++) {
            // Calls stay within small groups, or the last function of a long module would take for ever.
            if (i % DEEPEST == 0) {
                generator.chooseSwarm();
            }
            generator.callable = List.copyOf(generator.functions.subList(i - i % DEEPEST, i));
            generator.function("f" + i, i == count - 1 || i % DEEPEST == DEEPEST - 1 || generator.dice.percent(35));
        }
        return MlirModule.of(generator.functions);
    }

    /** Few types and few kinds of operation make the same ones meet often. */
    private void chooseSwarm() {
        types = Stream.generate(() -> dice.oneOf("i8", "i8", "i8", "i16", "i32", "i32", "i64", "index", "index", "i1"))
                .limit(dice.between(1, 2))
                .toList();
        List<Consumer<Draft>> kinds = List.of(
                Computations::binary,
                Computations::divide,
                Computations::compare,
                Computations::select,
                Computations::cast,
                Computations::extended,
                Computations::memory);
        simple = Lists.concat(List.of(Computations::binary, Computations::binary), dice.subset(kinds, 40));
        List<Consumer<Draft>> owners =
                List.of(structures::branch, structures::choice, structures::forLoop, structures::whileLoop);
        nested = dice.percent(30) ? List.of() : dice.subset(owners, 40);
    }

    private void function(String name, boolean isPublic) {
        Draft outside = new Draft(dice, types, ids);
        List<Val> arguments = outside.fresh(outside.types(0, 3));
        List<String> results = outside.types(isPublic ? 1 : 0, dice.oneOf(1, 1, 2, 3));
        List<MlirBlock> blocks = new ArrayList<>();
        MlirBlock block = new MlirBlock("entry", arguments, List.of());
        Draft draft = outside.inner(arguments);
        fill(draft);
        if (dice.percent(20)) {
            draft = structures.diamond(draft, block, blocks);
            block = blocks.removeLast();
        }
        fill(draft);
        draft.add(Op.of("func.return", List.of(), draft.values(results)));
        blocks.add(block.withOperations(draft.operations));
        Op function = Op.of(
                "func.func",
                List.of(),
                List.of(),
                "function_type",
                MlirPrinter.functionType(Lists.map(arguments, Val::type), results),
                "sym_name",
                "\"" + name + "\"");
        functions.add((isPublic ? function : function.withProperty("sym_visibility", "\"private\""))
                .withRegions(List.of(new Region(blocks))));
    }

    private void fill(Draft draft) {
        for (int i = dice.between(0, draft.depth == 1 ? 3 : 2); i > 0; i--) {
            if (!callable.isEmpty() && dice.percent(25)) {
                Op callee = dice.pick(callable);
                List<List<String>> signature = MlirParser.functionType(callee.get("function_type"));
                List<Val> operands = draft.values(signature.getFirst());
                draft.add(Op.of(
                        "func.call", draft.fresh(signature.getLast()), operands, "callee", "@" + callee.symbol()));
            } else if (dice.percent(1)) {
                Computations.poison(draft);
            } else {
                dice.pick(!nested.isEmpty() && draft.depth < DEEPEST && dice.percent(25) ? nested : simple)
                        .accept(draft);
            }
        }
    }
}
