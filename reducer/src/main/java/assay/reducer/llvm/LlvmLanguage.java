package assay.reducer.llvm;

import assay.ir.llvm.IrModule;
import assay.ir.text.Printer;
import assay.reducer.Language;
import assay.reducer.Picks;
import assay.reducer.Reduction;
import assay.reducer.llvm.edit.Finish;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * LLVM IR for the reducer. A new reduction is added to one of the lists here.
 *
 * @param suspect the function that the failure names, if it does
 * @param symbolsOnly whether to stop once whole functions and globals have gone
 */
public record LlvmLanguage(@Nullable String suspect, boolean symbolsOnly) implements Language<IrModule> {
    public LlvmLanguage(@Nullable String suspect) {
        this(suspect, false);
    }

    @Override
    public String print(IrModule module) {
        return Printer.print(module);
    }

    @Override
    public int size(IrModule module) {
        return module.instructionCount();
    }

    @Override
    public List<List<Reduction<IrModule>>> stages() {
        List<Reduction<IrModule>> symbols =
                List.of(DebugInfo::all, Symbols::definitions, Symbols::others, Attachments::named);
        List<Reduction<IrModule>> code = List.of(
                Detours::unreachable,
                Slices::whole,
                Branches.ONWARD,
                new Merges(),
                Instructions.TO_ARGUMENT,
                new Parameters(),
                Branches.LAST,
                Branches.FIRST,
                new Exits(),
                new Cases(),
                Detours::empty,
                Instructions.TO_CONSTANT);
        List<Reduction<IrModule>> details = List.of(
                Attachments::attached,
                new Attributes(),
                Headers::symbols,
                Headers::conventions,
                Headers::module,
                new Results(),
                Slices::roots,
                Instructions.TO_FIRST_OPERAND,
                Instructions.TO_LAST_OPERAND,
                new Modifiers(),
                Inputs.TO_NEW_ARGUMENT,
                Inputs.TO_EARLIER_VALUE,
                DebugInfo::records,
                DebugInfo::fields,
                DebugInfo::elements);
        List<Reduction<IrModule>> values = List.of(
                new Types(),
                Inputs.TO_FIRST_ARGUMENT,
                Inputs.TO_ZERO,
                Inputs.TO_ONE,
                Constants.TO_ZERO,
                Constants.TO_ONE,
                Constants.TO_MINUS_ONE,
                Constants.SMALLER,
                Constants.ELEMENTS);
        List<List<Reduction<IrModule>>> stages = List.of(
                finished(List.of(List.of(new Focus(suspect)))),
                finished(List.of(symbols)),
                finished(List.of(code, symbols)),
                finished(List.of(details, code, symbols)),
                finished(List.of(values, details, code, symbols)),
                finished(List.of(List.of(Naming::locals, Naming::symbols, Naming::types))));
        return symbolsOnly ? stages.subList(0, 2) : stages;
    }

    private static List<Reduction<IrModule>> finished(List<List<Reduction<IrModule>>> groups) {
        return groups.stream()
                .flatMap(List::stream)
                .<Reduction<IrModule>>map(Finished::new)
                .toList();
    }

    private record Finished(Reduction<IrModule> reduction) implements Reduction<IrModule> {
        @Override
        public @Nullable IrModule apply(IrModule module, Picks picks) {
            IrModule edited = reduction.apply(module, picks);
            return edited == null || picks.isCounting() ? null : Finish.candidate(edited);
        }

        @Override
        public boolean combines() {
            return reduction.combines();
        }

        @Override
        public String toString() {
            return reduction.toString();
        }
    }
}
