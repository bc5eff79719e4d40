package assay.fuzzer.worker;

import static java.util.Objects.requireNonNull;

import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.Attribute;
import assay.ir.llvm.Block;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Metadata;
import assay.ir.llvm.Names;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Symbol;
import assay.ir.llvm.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Puts a function and what it was compiled to into one module, as {@code @src} and {@code @tgt}. */
final class ProofPair {
    private ProofPair() {}

    /** Where both modules define a callee or a global, the pair has the source's. */
    static IrModule of(IrModule source, IrModule target, String function) {
        Map<String, Symbol> symbols = new LinkedHashMap<>(source.symbols());
        symbols.remove(function);
        symbols.put("src", requireNonNull(source.function(function)).withName("src"));
        int offset =
                source.metadata().keySet().stream().mapToInt(id -> id + 1).max().orElse(0);
        for (Symbol symbol : target.symbols().values()) {
            boolean own = symbol.name().equals(function);
            Symbol moved = symbol instanceof IrFunction other
                    ? move(own ? other.withName("tgt") : other, target, offset)
                    : symbol;
            symbols.putIfAbsent(moved.name(), moved);
        }
        Map<Integer, Metadata> metadata = new LinkedHashMap<>(source.metadata());
        target.metadata().forEach((id, node) -> metadata.put(id + offset, shift(node, offset)));
        return source.withSymbols(symbols.values()).withMetadata(metadata);
    }

    /** The function with nothing that leans on its module's numbering. */
    private static IrFunction move(IrFunction function, IrModule from, int offset) {
        List<Block> blocks = Lists.map(
                function.blocks(),
                block -> new Block(block.label(), Lists.map(block.instructions(), instruction -> {
                    CallSite site = Operands.site(instruction.operation());
                    Operation operation = site == null
                            ? instruction.operation()
                            : Operands.withSite(
                                    instruction.operation(), site.withAttributes(from.expand(site.attributes())));
                    operation = Operands.map(
                            operation,
                            value -> value instanceof Value.Meta(Metadata node)
                                    ? new Value.Meta(shift(node, offset))
                                    : value);
                    List<Metadata.Attachment> attached = Lists.map(
                            instruction.metadata(),
                            one -> new Metadata.Attachment(one.kind(), shift(one.value(), offset)));
                    return new Instruction(instruction.name(), operation, attached, List.of());
                })));
        // An intrinsic's declaration gets its attributes from LLVM.
        List<Attribute> attributes =
                Names.isIntrinsic(function.name()) ? List.of() : from.expand(function.attributes());
        return function.withAttributes(attributes).withMetadata(List.of()).withBlocks(blocks);
    }

    private static Metadata shift(Metadata node, int offset) {
        return switch (node) {
            case Metadata.Ref ref -> new Metadata.Ref(ref.id() + offset);
            case Metadata.Tuple tuple ->
                new Metadata.Tuple(Lists.map(tuple.elements(), one -> shift(one, offset)), tuple.distinct());
            case Metadata.Node other ->
                new Metadata.Node(
                        other.kind(),
                        Lists.map(
                                other.fields(),
                                field -> new Metadata.Field(field.name(), shift(field.value(), offset))),
                        other.distinct());
            case Metadata.Text _, Metadata.Constant _, Metadata.Literal _ -> node;
        };
    }
}
