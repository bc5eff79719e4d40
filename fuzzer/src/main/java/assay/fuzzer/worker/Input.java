package assay.fuzzer.worker;

import assay.ir.llvm.IrModule;
import java.util.List;

/**
 * Functions to compile together, and how.
 *
 * @param foreign whether they come from the user's files, so that LLVM may refuse some through no fault of ours
 */
record Input(IrModule module, String passes, List<String> toolArguments, boolean foreign) {
    Input with(IrModule other) {
        return new Input(other, passes, toolArguments, true);
    }
}
