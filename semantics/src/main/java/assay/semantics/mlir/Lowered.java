package assay.semantics.mlir;

import assay.ir.edit.Intrinsics;
import assay.ir.edit.Lists;
import assay.ir.llvm.Attribute;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.mlir.MlirModule;
import assay.ir.mlir.Op;
import assay.semantics.model.Unsupported;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * An MLIR module as IR. Private functions are internal.
 *
 * @param functions the public functions that have a body, in order, translated or not
 * @param unsupported why a function has no translation; one that calls such a function has none either
 */
public record Lowered(IrModule module, List<String> functions, Map<String, String> unsupported) {
    /** The module must have passed MLIR's verifier. */
    public static Lowered of(MlirModule source) {
        List<Op> defined = Lists.filter(source.top(), op -> op.name().matches("(func|llvm)\\.func"));
        List<IrFunction> translated = new ArrayList<>();
        Map<String, String> unsupported = new HashMap<>();
        for (Op function : defined) {
            try {
                translated.add(translate(function));
            } catch (Unsupported e) {
                unsupported.put(function.symbol(), String.valueOf(e.getMessage()));
            }
        }
        for (int known = 0; known < unsupported.size(); ) {
            known = unsupported.size();
            defined.forEach(function -> function.walk(op -> {
                if (unsupported.get(op.callee()) instanceof String reason) {
                    unsupported.putIfAbsent(function.symbol(), reason);
                }
            }));
        }
        IrModule module = IrModule.of(
                null, null, Lists.filter(translated, function -> !unsupported.containsKey(function.name())));
        return new Lowered(
                Intrinsics.declareMissing(module),
                Lists.map(Lists.filter(defined, op -> hasBody(op) && isPublic(op)), Op::symbol),
                unsupported);
    }

    private static IrFunction translate(Op function) {
        Type.Signature signature = MlirTypes.signature(function);
        if (!hasBody(function)) {
            return IrFunction.declaration(function.symbol(), signature);
        }
        if (isPublic(function) && function.get("function_type").contains("memref")) {
            throw new Unsupported("a memref in the signature of a public function");
        }
        List<IrFunction.Parameter> parameters = IntStream.range(
                        0, signature.parameters().size())
                .mapToObj(i -> new IrFunction.Parameter(signature.parameters().get(i), List.of(), "arg" + i))
                .toList();
        Emitter emitter = new Emitter();
        new Control(emitter, signature.result())
                .region(
                        function.regions().getFirst(),
                        Lists.map(parameters, p -> new Value.Local(p.type(), p.name())),
                        exit -> {
                            throw new Unsupported("the operation " + exit.name());
                        });
        // MLIR erases a loop that has no effect, without asking whether it ends.
        return IrFunction.of(function.symbol(), signature.result(), parameters, emitter.finish())
                .withAttributes(List.of(new Attribute.Word("mustprogress")))
                .withQualifiers(isPublic(function) ? List.of() : List.of("internal"));
    }

    private static boolean hasBody(Op function) {
        return !function.regions().getFirst().blocks().isEmpty();
    }

    private static boolean isPublic(Op function) {
        return !function.get("sym_visibility").matches("\"(private|nested)\"")
                && !function.get("linkage").matches(".*(internal|private).*");
    }
}
