package assay.fuzzer.backend;

import assay.fuzzer.backend.Reference.Expected;
import assay.fuzzer.generate.Dice;
import assay.fuzzer.validate.Answer;
import assay.fuzzer.validate.Status;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.text.Printer;
import assay.semantics.check.Counterexample;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One function's runs in a test program, and the layout of their records.
 *
 * @param index that of its wrapper
 */
record Exercise(int index, Specimen specimen, Reference reference, List<Expected> expected) {
    private static final int HEADER = 3 * Long.BYTES;

    /** The size of all its records. */
    int recordBytes() {
        return expected.size() * (HEADER + inputBytes());
    }

    /** Never 0, so that progress shows. */
    int outputBytes() {
        return (specimen.hasResult() ? Slots.bytes(specimen.function().result()) : 0) + memoryBytes() + Long.BYTES;
    }

    void writeRecords(ByteBuffer input) {
        Dice noise = new Dice(0);
        for (Expected run : expected) {
            input.putLong(index).putLong(inputBytes()).putLong(outputBytes());
            run.sample().arguments().forEach(argument -> Slots.write(argument, input, noise));
            for (Value region : run.sample().memory()) {
                ((Value.Aggregate) region)
                        .elements()
                        .forEach(lane -> input.put(((Value.Int) lane).value().byteValue()));
                input.position(input.position() + (-input.position() & (Long.BYTES - 1)));
            }
        }
    }

    Value.Aggregate readOutcome(ByteBuffer output) {
        int end = output.position() + outputBytes();
        List<Value> parts = new ArrayList<>(
                specimen.hasResult() ? List.of(Slots.read(specimen.function().result(), output)) : List.of());
        for (Specimen.Region region : specimen.regions()) {
            int at = output.position();
            parts.add(new Value.Aggregate(
                    region.type(),
                    IntStream.range(0, region.bytes())
                            .<Value>mapToObj(i -> Value.integer(Type.I8, output.get(at + i)))
                            .toList()));
            output.position(at + region.padded());
        }
        output.position(end);
        return new Value.Aggregate(specimen.outcomeType(), parts);
    }

    Answer refutation(Expected run, String reason, String seen) {
        Map<String, String> arguments = new LinkedHashMap<>();
        for (IrFunction.Parameter parameter : specimen.function().parameters()) {
            Value value = run.sample().arguments().get(arguments.size());
            arguments.put(
                    "%" + parameter.name(),
                    parameter.type().equals(Type.PTR)
                            ? "ptr @" + Specimen.ARENA + " + " + Printer.operand(value)
                            : Printer.print(value));
        }
        List<String> memory = IntStream.range(0, specimen.regions().size())
                .mapToObj(i -> region(i, run.sample().memory().get(i)))
                .toList();
        return new Answer(
                Status.REFUTED,
                reason,
                false,
                new Counterexample(arguments, memory, show(run.outcome()), seen, List.of(), List.of(), false),
                "");
    }

    String show(Value.Aggregate outcome) {
        int results = specimen.hasResult() ? 1 : 0;
        return IntStream.range(0, outcome.elements().size())
                .mapToObj(i -> i < results
                        ? Printer.print(outcome.elements().get(i))
                        : region(i - results, outcome.elements().get(i)))
                .collect(Collectors.joining(", "));
    }

    private String region(int number, Value bytes) {
        return ((Value.Aggregate) bytes)
                .elements().stream()
                        .map(lane -> lane instanceof Value.Int b
                                ? HexFormat.of().toHexDigits(b.value().byteValue())
                                : "??")
                        .collect(Collectors.joining(
                                "", specimen.regions().get(number).operand() + " holds ", ""));
    }

    private int inputBytes() {
        return specimen.argumentTypes().stream().mapToInt(Slots::bytes).sum() + memoryBytes();
    }

    private int memoryBytes() {
        return specimen.regions().stream().mapToInt(Specimen.Region::padded).sum();
    }
}
