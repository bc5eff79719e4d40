package assay.bench;

import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.Block;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Symbol;
import assay.ir.llvm.Value;
import assay.optimizer.Compiler;
import assay.optimizer.batch.Batch;
import assay.optimizer.batch.Piece;
import assay.optimizer.toolchain.Toolchain;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Puts the arguments into each function as constants, and reads what {@code opt} folds it to. */
record ConstantFolder(Toolchain llvm) implements Agreement.Witness {
    private static final String PASSES = "sccp,instsimplify,simplifycfg,instsimplify,simplifycfg,instsimplify";

    @Override
    public List<@Nullable BigInteger> results(IrModule module, List<Agreement.Program> programs) {
        List<Symbol> symbols = new ArrayList<>(module.symbols().values());
        programs.forEach(program -> symbols.add(applied(program)));
        Map<String, BigInteger> folded = new HashMap<>();
        for (Piece piece : Batch.compile(Compiler.opt(llvm, PASSES, List.of()), module.withSymbols(symbols))) {
            for (String name : piece.functions()) {
                if (piece instanceof Piece.Compiled compiled
                        && compiled.target().function(name) instanceof IrFunction function
                        && function.blocks().getFirst().terminator() instanceof Operation.Return(Value value)
                        && value != null
                        && Agreement.bits(value) instanceof BigInteger bits) {
                    folded.put(name, bits);
                }
            }
        }
        List<@Nullable BigInteger> results = new ArrayList<>();
        programs.forEach(program -> results.add(folded.get(program.function().name())));
        return results;
    }

    private static IrFunction applied(Agreement.Program program) {
        IrFunction function = program.function();
        Map<Value, Value> constants = new HashMap<>();
        for (int i = 0; i < program.arguments().size(); i++) {
            IrFunction.Parameter parameter = function.parameters().get(i);
            constants.put(
                    new Value.Local(parameter.type(), parameter.name()),
                    program.arguments().get(i));
        }
        return function.withParameters(List.of())
                .withBlocks(Lists.map(
                        function.blocks(),
                        block -> new Block(
                                block.label(),
                                Lists.map(
                                        block.instructions(),
                                        one -> one.withOperation(Operands.map(
                                                one.operation(), value -> constants.getOrDefault(value, value)))))));
    }
}
