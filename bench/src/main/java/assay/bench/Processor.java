package assay.bench;

import static java.util.stream.Collectors.joining;

import assay.ir.edit.Extractor;
import assay.ir.edit.Lists;
import assay.ir.llvm.IrModule;
import assay.ir.text.Printer;
import assay.optimizer.process.Limits;
import assay.optimizer.process.ProcessResult;
import assay.optimizer.process.Processes;
import assay.optimizer.toolchain.Toolchain;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compiles the programs with clang, unoptimised, and runs them on this machine. */
record Processor(Toolchain llvm) implements Agreement.Witness {
    private static final String SHOW = """
            @format = constant [16 x i8] c"%016llx%016llx\\0A\\00"
            declare i32 @printf(ptr, ...)
            define void @show(i128 %value) {
              %upper = lshr i128 %value, 64
              %high = trunc i128 %upper to i64
              %low = trunc i128 %value to i64
              call i32 (ptr, ...) @printf(ptr @format, i64 %high, i64 %low)
              ret void
            }
            """;

    @Override
    public List<@Nullable BigInteger> results(IrModule module, List<Agreement.Program> programs) throws IOException {
        IrModule used = Extractor.extract(
                        module,
                        Lists.map(programs, program -> program.function().name()))
                .withTriple(null)
                .withDataLayout(null);
        StringBuilder text = new StringBuilder(Printer.print(used)).append(SHOW).append("define i32 @main() {\n");
        for (Agreement.Program program : programs) {
            String arguments = program.arguments().stream().map(Printer::print).collect(joining(", "));
            int width = Agreement.width(program.result().type());
            text.append("""
                      %%%1$s = call %2$s @%1$s(%3$s)
                      %%%1$s.bits = bitcast %2$s %%%1$s to i%4$d
                      %%%1$s.wide = %5$s i%4$d %%%1$s.bits to i128
                      call void @show(i128 %%%1$s.wide)
                    """.formatted(
                            program.function().name(),
                            Printer.print(program.result().type()),
                            arguments,
                            width,
                            width < 128 ? "zext" : "bitcast"));
        }
        Path executable = Files.createTempFile("assay-native", "");
        try {
            run(
                    List.of(llvm.tool("clang"), "-O0", "-w", "-x", "ir", "-", "-lm", "-o", executable.toString()),
                    text + "ret i32 0\n}\n");
            List<@Nullable BigInteger> results = new ArrayList<>();
            run(List.of(executable.toString()), "").lines().forEach(line -> results.add(new BigInteger(line, 16)));
            return results;
        } catch (IOException failed) {
            if (programs.size() == 1) {
                System.err.println(failed.getMessage() + "\n" + text);
                return new ArrayList<>(Collections.nCopies(1, null));
            }
            List<@Nullable BigInteger> halves =
                    new ArrayList<>(results(module, programs.subList(0, programs.size() / 2)));
            halves.addAll(results(module, programs.subList(programs.size() / 2, programs.size())));
            return halves;
        } finally {
            Files.deleteIfExists(executable);
        }
    }

    private static String run(List<String> command, String input) throws IOException {
        ProcessResult result = Processes.run(command, input, Limits.DEFAULT.withTime(Duration.ofSeconds(20)));
        if (!result.succeeded()) {
            throw new IOException(command.getFirst() + " ended with status " + result.status() + ": "
                    + result.err().lines().findFirst().orElse(""));
        }
        return result.out();
    }
}
