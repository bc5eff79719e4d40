package assay.fuzzer.backend;

import assay.fuzzer.backend.Reference.Expected;
import assay.fuzzer.generate.Dice;
import assay.fuzzer.reduce.Scratch;
import assay.fuzzer.validate.Answer;
import assay.fuzzer.validate.Status;
import assay.ir.edit.Lists;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.text.Printer;
import assay.optimizer.execute.Workshop;
import assay.optimizer.process.ProcessResult;
import assay.semantics.check.Checker;
import assay.semantics.check.Counterexample;
import assay.semantics.model.Rules;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs many functions' machine code in one process, and compares what they do with what their sources allow. */
final class Execution {
    private static final int HEADER = 3 * Long.BYTES;
    /** What the test program's buffer holds. */
    private static final int MOST_INPUT = 1 << 24;

    private static final Duration LIMIT = Duration.ofSeconds(5);
    private static final int ILLEGAL_INSTRUCTION = 128 + 4;
    /** A source with choices mismatches often, and each mismatch costs a query. */
    private static final int QUERIES = 2;

    private final List<Subject> subjects = new ArrayList<>();
    private final Checker checker;
    private final Map<String, Answer> answers = new HashMap<>();

    private record Subject(int index, Specimen specimen, Reference reference, List<Expected> expected) {
        int inputBytes() {
            return specimen.argumentTypes().stream().mapToInt(Slots::bytes).sum() + memoryBytes();
        }

        /** Never 0, so that progress shows. */
        int outputBytes() {
            return (specimen.hasResult() ? Slots.bytes(specimen.function().result()) : 0) + memoryBytes() + Long.BYTES;
        }

        private int memoryBytes() {
            return specimen.regions().stream().mapToInt(Specimen.Region::padded).sum();
        }
    }

    /** Chooses up to {@code runs} inputs for each of the functions that can be run. */
    Execution(IrModule module, List<String> functions, int runs, Rules rules, Checker checker) {
        this.checker = checker;
        for (String name : functions) {
            if (Specimen.of(module, name) instanceof Specimen specimen) {
                Reference reference = new Reference(specimen, rules);
                List<Expected> expected = reference.expectations(runs);
                if (!expected.isEmpty()) {
                    subjects.add(new Subject(subjects.size(), specimen, reference, expected));
                }
            }
        }
    }

    /** For each function that ran: refuted, or unknown with the number of runs that it passed. */
    Map<String, Answer> run(Workshop workshop, String assembly, Set<String> definitions) throws IOException {
        try (Scratch scratch = new Scratch()) {
            Workshop.Linked linked = workshop.link(
                    assembly,
                    Harness.of(workshop.processor(), Lists.map(subjects, Subject::specimen)),
                    scratch.folder());
            Set<String> lacking = lacking(assembly, definitions, linked.undefined());
            Deque<Subject> waiting = new ArrayDeque<>(Lists.filter(
                    subjects,
                    s -> Collections.disjoint(s.specimen.module().symbols().keySet(), lacking)));
            Path output = scratch.folder().resolve("output");
            while (!waiting.isEmpty()) {
                List<Subject> sent = new ArrayList<>();
                ProcessResult result = workshop.run(linked.program(), input(waiting, sent), output, LIMIT);
                ByteBuffer written = ByteBuffer.wrap(Files.readAllBytes(output)).order(ByteOrder.LITTLE_ENDIAN);
                boolean alive = true;
                for (int i = 0; i < sent.size() && alive; i++) {
                    alive = judge(waiting.remove(), written, result);
                }
            }
        }
        return answers;
    }

    private static byte[] input(Deque<Subject> waiting, List<Subject> sent) {
        int size = 0;
        for (Subject subject : waiting) {
            int more = subject.expected.size() * (HEADER + subject.inputBytes());
            if (size + more >= MOST_INPUT && !sent.isEmpty()) {
                break;
            }
            size += more;
            sent.add(subject);
        }
        ByteBuffer input = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
        for (Subject subject : sent) {
            Dice noise = new Dice(0);
            for (Expected run : subject.expected) {
                input.putLong(subject.index).putLong(subject.inputBytes()).putLong(subject.outputBytes());
                run.sample().arguments().forEach(argument -> Slots.write(argument, input, noise));
                for (Value region : run.sample().memory()) {
                    ((Value.Aggregate) region)
                            .elements()
                            .forEach(
                                    lane -> input.put(((Value.Int) lane).value().byteValue()));
                    input.position(input.position() + (-input.position() & (Long.BYTES - 1)));
                }
            }
        }
        return input.array();
    }

    /** Says whether the program got through all of this function's runs. */
    private boolean judge(Subject subject, ByteBuffer written, ProcessResult result) {
        String name = subject.specimen.function().name();
        int queries = 0;
        for (Expected run : subject.expected) {
            if (written.remaining() < subject.outputBytes()) {
                // This processor may lack an instruction that the target has.
                if (result.status() != ILLEGAL_INSTRUCTION && !run.chose()) {
                    String fate = result.ending() == ProcessResult.Ending.EXITED ? "crashes" : "does not finish";
                    answers.putIfAbsent(name, refutation(subject, run, "the machine code " + fate, fate));
                }
                return false;
            }
            Value.Aggregate seen = outcome(
                    subject,
                    written.slice(written.position(), subject.outputBytes()).order(ByteOrder.LITTLE_ENDIAN));
            written.position(written.position() + subject.outputBytes());
            if (!answers.containsKey(name)
                    && !Reference.matches(run.outcome(), seen)
                    && (!run.chose() || queries++ < QUERIES)
                    && subject.reference.forbids(run.sample(), seen, checker)) {
                answers.put(
                        name, refutation(subject, run, "the machine code gives a wrong result", show(subject, seen)));
            }
        }
        answers.putIfAbsent(
                name, Answer.of(Status.UNKNOWN, "the machine code passed " + subject.expected.size() + " runs"));
        return true;
    }

    private static Value.Aggregate outcome(Subject subject, ByteBuffer bytes) {
        Specimen specimen = subject.specimen;
        List<Value> parts = new ArrayList<>(
                specimen.hasResult() ? List.of(Slots.read(specimen.function().result(), bytes)) : List.of());
        for (Specimen.Region region : specimen.regions()) {
            int at = bytes.position();
            parts.add(new Value.Aggregate(
                    region.type(),
                    IntStream.range(0, region.bytes())
                            .<Value>mapToObj(i -> Value.integer(Type.I8, bytes.get(at + i)))
                            .toList()));
            bytes.position(at + region.padded());
        }
        return new Value.Aggregate(specimen.outcomeType(), parts);
    }

    private static Answer refutation(Subject subject, Expected run, String reason, String seen) {
        Map<String, String> arguments = new LinkedHashMap<>();
        for (IrFunction.Parameter parameter : subject.specimen.function().parameters()) {
            Value value = run.sample().arguments().get(arguments.size());
            arguments.put(
                    "%" + parameter.name(),
                    parameter.type().equals(Type.PTR)
                            ? "ptr @" + Specimen.ARENA + " + " + Printer.operand(value)
                            : Printer.print(value));
        }
        List<String> memory = IntStream.range(0, subject.specimen.regions().size())
                .mapToObj(i -> subject.specimen.regions().get(i).operand() + " holds "
                        + hex(run.sample().memory().get(i)))
                .toList();
        return new Answer(
                Status.REFUTED,
                reason,
                false,
                new Counterexample(arguments, memory, show(subject, run.outcome()), seen, List.of(), List.of(), false),
                "");
    }

    private static String show(Subject subject, Value.Aggregate outcome) {
        int results = subject.specimen.hasResult() ? 1 : 0;
        return IntStream.range(0, outcome.elements().size())
                .mapToObj(i -> i < results
                        ? Printer.print(outcome.elements().get(i))
                        : subject.specimen.regions().get(i - results).operand() + " holds "
                                + hex(outcome.elements().get(i)))
                .collect(Collectors.joining(", "));
    }

    private static String hex(Value bytes) {
        return ((Value.Aggregate) bytes)
                .elements().stream()
                        .map(lane -> lane instanceof Value.Int b
                                ? HexFormat.of().toHexDigits(b.value().byteValue())
                                : "??")
                        .collect(Collectors.joining());
    }

    /** The functions whose code names a symbol that the program lacks, such as a routine of the maths library. */
    private static Set<String> lacking(String assembly, Set<String> definitions, Set<String> undefined) {
        Set<String> lacking = new HashSet<>();
        String function = "";
        for (String line :
                undefined.isEmpty() ? List.<String>of() : assembly.lines().toList()) {
            String label = line.substring(0, Math.max(0, line.indexOf(':')))
                    .replace("\"", "")
                    .strip();
            function = definitions.contains(label) ? label : function;
            if (Stream.of(line.split("[^\\w.$]+")).anyMatch(undefined::contains)) {
                lacking.add(function);
            }
        }
        return lacking;
    }
}
