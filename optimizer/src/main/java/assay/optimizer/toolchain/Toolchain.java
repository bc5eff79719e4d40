package assay.optimizer.toolchain;

import assay.optimizer.process.Limits;
import assay.optimizer.process.ProcessResult;
import assay.optimizer.process.Processes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * One LLVM.
 *
 * @param spec a value of {@code --llvm} that finds this LLVM again, from any folder
 * @param version such as {@code 19.1.7}
 * @param opt the command that stands for {@code opt}
 * @param toolPattern the path of each tool, with {@code {}} for its name
 */
public record Toolchain(String spec, String version, List<String> opt, String toolPattern) {
    public int major() {
        return Integer.parseInt(version.split("\\.")[0]);
    }

    public boolean isBundled() {
        return spec.equals(BundledLlvm.SPEC);
    }

    /** The path of another tool of this LLVM, such as {@code llc}. */
    public String tool(String name) {
        int at = toolPattern.lastIndexOf("{}");
        Path path = Path.of(toolPattern.substring(0, at) + name + toolPattern.substring(at + 2));
        if (!Files.isExecutable(path)) {
            throw new ToolchainException(describe() + " has no " + name + ": " + path + " is missing");
        }
        return path.toString();
    }

    /** The text of a module given as bitcode. */
    public String disassemble(byte[] bitcode) {
        List<String> command = isBundled() ? List.of(tool("llvm-dis")) : List.of(tool("opt"), "-S");
        ProcessResult result = Processes.run(new ProcessBuilder(command), bitcode, Limits.DEFAULT, null);
        if (!result.succeeded()) {
            throw new ToolchainException(
                    describe() + " cannot read the bitcode: " + result.err().strip());
        }
        return result.out();
    }

    public String describe() {
        return "LLVM " + version + " (" + spec + ")";
    }
}
