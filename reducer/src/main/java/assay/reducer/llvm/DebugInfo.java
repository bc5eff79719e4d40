package assay.reducer.llvm;

import static java.util.Objects.requireNonNullElse;

import assay.ir.edit.Intrinsics;
import assay.ir.edit.Lists;
import assay.ir.llvm.Alias;
import assay.ir.llvm.GlobalVariable;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Metadata;
import assay.ir.llvm.Operation;
import assay.reducer.Picks;
import assay.reducer.llvm.edit.Rewrite;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Removes debug info: all of it, or else its variables, and the fields and lists that its nodes can do without. */
final class DebugInfo {
    static final String UNITS = "llvm.dbg.cu";
    private static final Set<String> KINDS = Set.of("dbg", "DIAssignID", "heapallocsite", "llvm.loop");
    private static final Set<String> LISTS = Set.of(
            "enums", "retainedTypes", "globals", "imports", "macros", "retainedNodes", "templateParams", "elements");
    private static final Set<String> OPTIONAL = Set.of(
            "linkageName",
            "producer",
            "scopeLine",
            "column",
            "vtableHolder",
            "containingType",
            "identifier",
            "splitDebugInlining",
            "nameTableKind",
            "isOptimized",
            "annotations");

    private DebugInfo() {}

    static IrModule all(IrModule module, Picks picks) {
        return isPresent(module) && picks.next() ? strip(module) : module;
    }

    static boolean isPresent(IrModule module) {
        return module.metadata().values().stream().anyMatch(Metadata.Node.class::isInstance);
    }

    static IrModule strip(IrModule module) {
        Map<String, List<Metadata>> named = new LinkedHashMap<>(module.namedMetadata());
        named.remove(UNITS);
        IrModule bare = Rewrite.instructions(
                module,
                instruction -> isVariable(instruction)
                        ? null
                        : instruction.withRecords(List.of()).withMetadata(other(instruction.metadata())));
        return Rewrite.symbols(bare.withNamedMetadata(named), symbol -> switch (symbol) {
            case IrFunction function -> function.withMetadata(other(function.metadata()));
            case GlobalVariable variable -> variable.withMetadata(other(variable.metadata()));
            case Alias alias -> alias;
        });
    }

    static IrModule records(IrModule module, Picks picks) {
        return Rewrite.instructions(
                module, instruction -> instruction.withRecords(picks.remove(instruction.records())));
    }

    static IrModule fields(IrModule module, Picks picks) {
        Map<Integer, Metadata> nodes = new LinkedHashMap<>(module.metadata());
        nodes.replaceAll((_, metadata) -> metadata instanceof Metadata.Node node
                ? new Metadata.Node(
                        node.kind(),
                        Lists.filter(node.fields(), field -> !(isOptional(node, field) && picks.next())),
                        node.distinct())
                : metadata);
        return module.withMetadata(nodes);
    }

    /** Equal lists are one node, so one that any field needs whole stays whole. */
    static IrModule elements(IrModule module, Picks picks) {
        Map<Integer, Metadata> nodes = new LinkedHashMap<>(module.metadata());
        Set<Metadata> needed = new HashSet<>();
        for (Metadata metadata : module.metadata().values()) {
            if (metadata instanceof Metadata.Node node) {
                Lists.filter(node.fields(), field -> !isOptional(node, field))
                        .forEach(field -> needed.add(field.value()));
            }
        }
        for (Metadata metadata : module.metadata().values()) {
            if (metadata instanceof Metadata.Node node) {
                for (Metadata.Field field : node.fields()) {
                    if (!needed.contains(field.value())
                            && field.value() instanceof Metadata.Ref ref
                            && nodes.get(ref.id()) instanceof Metadata.Tuple list) {
                        nodes.put(ref.id(), new Metadata.Tuple(picks.remove(list.elements()), list.distinct()));
                    }
                }
            }
        }
        return module.withMetadata(nodes);
    }

    private static boolean isOptional(Metadata.Node node, Metadata.Field field) {
        String name = requireNonNullElse(field.name(), "");
        // A vector's one subrange is not optional.
        boolean vector = name.equals("elements")
                && node.fields().stream()
                        .anyMatch(other -> other.value() instanceof Metadata.Literal flags
                                && flags.text().contains("DIFlagVector"));
        return OPTIONAL.contains(name) || (LISTS.contains(name) && !vector);
    }

    private static boolean isVariable(Instruction instruction) {
        return instruction.operation() instanceof Operation.Call call
                && Intrinsics.called(call.site()) instanceof String name
                && name.startsWith("llvm.dbg.");
    }

    private static List<Metadata.Attachment> other(List<Metadata.Attachment> attachments) {
        return Lists.filter(attachments, attachment -> !KINDS.contains(attachment.kind()));
    }
}
