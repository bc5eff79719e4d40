package assay.reducer.llvm.edit;

import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.edit.References;
import assay.ir.llvm.Attribute;
import assay.ir.llvm.Block;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Names;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Changes the parameters of a module's functions, and their calls to match. */
public final class Signatures {
    private static final Set<String> RIGID_CONVENTIONS =
            Set.of("x86_intrcc", "amdgpu_cs_chain", "amdgpu_cs_chain_preserve", "amdgpu_gfx_whole_wave");
    private static final Set<String> POSITIONAL =
            Set.of("allocsize", "naked", "inalloca", "preallocated", "modular-format", "allockind");

    private final IrModule module;
    private final Set<String> rigid;
    private final Set<String> called = new HashSet<>();

    public Signatures(IrModule module) {
        this.module = module;
        rigid = new HashSet<>(new References(module, module.symbols().keySet()).addressTaken());
        for (IrFunction function : module.definitions()) {
            for (Block block : function.blocks()) {
                boolean tail = Uses.endsInTailCall(block);
                if (tail) {
                    rigid.add(function.name());
                }
                block.instructions().forEach(instruction -> note(instruction.operation(), tail));
            }
        }
    }

    /** Whether every use of a function is a plain call, so that parameters can be added and removed. */
    public boolean canChange(IrFunction function) {
        return !rigid.contains(function.name())
                && !Names.isIntrinsic(function.name())
                && !RIGID_CONVENTIONS.contains(function.convention())
                && function.metadata().stream()
                        .noneMatch(attached -> attached.kind().equals("callback"))
                && !positional(function.attributes())
                && function.parameters().stream().noneMatch(parameter -> positional(parameter.attributes()));
    }

    /** Whether nothing in the module refers to it. */
    public boolean isUnused(IrFunction function) {
        return !rigid.contains(function.name()) && !called.contains(function.name());
    }

    public boolean canChangeResult(IrFunction function) {
        return canChange(function)
                && !called.contains(function.name())
                && !function.convention().contains("kernel")
                && function.parameters().stream()
                        .flatMap(parameter -> parameter.attributes().stream())
                        .noneMatch(attribute -> attribute.name().equals("sret")
                                || attribute.name().equals("returned"));
    }

    /** Brings calls into line with the edited functions, matching parameters by name. A new one is passed zero. */
    public IrModule updateCalls(IrModule edited) {
        if (called.isEmpty()) {
            return edited;
        }
        return Rewrite.sites(
                edited,
                site -> site.callee() instanceof Value.Global callee
                                && module.function(callee.name()) instanceof IrFunction before
                                && edited.function(callee.name()) instanceof IrFunction after
                                && !before.parameters().equals(after.parameters())
                        ? update(site, before, after)
                        : site);
    }

    private static CallSite update(CallSite site, IrFunction before, IrFunction after) {
        List<String> names = Lists.map(before.parameters(), IrFunction.Parameter::name);
        List<CallSite.Argument> arguments = Lists.map(
                after.parameters(),
                parameter -> names.contains(parameter.name())
                        ? site.arguments().get(names.indexOf(parameter.name()))
                        : new CallSite.Argument(List.of(), Value.zero(parameter.type())));
        Type.Pointer type = (Type.Pointer) site.callee().type();
        Type retyped = type.pointee() == null ? type : new Type.Pointer(type.addressSpace(), after.signature());
        return site.withSignature(after.signature())
                .withCallee(new Value.Global(retyped, after.name()))
                .withArguments(Lists.concat(
                        arguments,
                        site.arguments().subList(names.size(), site.arguments().size())));
    }

    private void note(Operation operation, boolean tail) {
        if (Operands.site(operation) instanceof CallSite site
                && site.callee() instanceof Value.Global global
                && module.function(global.name()) instanceof IrFunction callee) {
            called.add(callee.name());
            if (tail || !site.signature().equals(callee.signature()) || positional(site.attributes())) {
                rigid.add(callee.name());
            }
        }
    }

    private boolean positional(List<Attribute> attributes) {
        return !attributes.isEmpty()
                && module.expand(attributes).stream().anyMatch(attribute -> POSITIONAL.contains(attribute.name()));
    }
}
