package assay.semantics.model;

import assay.ir.edit.Operands;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.Flag;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** A function with the module that gives its names their meaning. */
public record Program(IrModule module, IrFunction function, Map<String, List<CallSite>> calls) {
    public Program(IrModule module, IrFunction function) {
        this(module, function, calls(function));
    }

    public boolean copiesMemory() {
        return calls.keySet().stream()
                .anyMatch(name -> name.startsWith("llvm.memcpy") || name.startsWith("llvm.memmove"));
    }

    public boolean hasVolatile() {
        return function.instructions().stream()
                .anyMatch(one -> one.operation().flags().contains(Flag.VOLATILE));
    }

    /** A function with opaque pointers, which is how LLVM 17 and later read it. */
    public static Program of(IrModule module, IrFunction function, UnaryOperator<IrModule> makeOpaque) {
        boolean typed = isTyped(function.result())
                || function.parameters().stream().anyMatch(parameter -> isTyped(parameter.type()));
        for (Instruction instruction : function.instructions()) {
            for (Value operand : Operands.of(instruction.operation())) {
                typed |= isTyped(operand.type());
            }
        }
        IrModule opaque = typed ? makeOpaque.apply(module) : module;
        return new Program(opaque, typed ? Objects.requireNonNull(opaque.function(function.name())) : function);
    }

    private static boolean isTyped(Type type) {
        return type.scalar() instanceof Type.Pointer pointer && pointer.pointee() != null;
    }

    /** The calls that a function makes, by the callee's name, which is empty if it has none. */
    public static Map<String, List<CallSite>> calls(IrFunction function) {
        Map<String, List<CallSite>> calls = new LinkedHashMap<>();
        for (Instruction instruction : function.instructions()) {
            CallSite site = Operands.site(instruction.operation());
            if (site != null) {
                String name = site.callee() instanceof Value.Global global ? global.name() : "";
                calls.computeIfAbsent(name, _ -> new ArrayList<>()).add(site);
            }
        }
        return calls;
    }

    /** Whether the function carries this attribute. */
    public boolean has(String attribute) {
        return Attributes.has(module.expand(function.attributes()), attribute);
    }
}
