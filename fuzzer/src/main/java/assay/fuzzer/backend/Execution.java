package assay.fuzzer.backend;

import assay.fuzzer.backend.Reference.Expected;
import assay.fuzzer.reduce.Scratch;
import assay.fuzzer.validate.Answer;
import assay.fuzzer.validate.Status;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Value;
import assay.optimizer.execute.Workshop;
import assay.optimizer.process.ProcessResult;
import assay.semantics.check.Checker;
import assay.semantics.model.Rules;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.regex.Pattern;

/** Runs many functions' machine code in one process, and compares what they do with what their sources allow. */
final class Execution {
    /** What the test program's buffer holds. */
    private static final int MOST_INPUT = 1 << 24;

    /** Each run is a few thousand instructions at most. */
    private static final Duration LIMIT = Duration.ofSeconds(2);

    private static final Pattern EMULATOR_FAULT = Pattern.compile("(?i)assertion|should not be reached|qemu internal");
    private static final int ILLEGAL_INSTRUCTION = 128 + 4;
    /** A source with choices mismatches often, and each mismatch costs a query. */
    private static final int QUERIES = 2;

    private final List<Specimen> specimens = new ArrayList<>();
    private final int runs;
    private final Rules rules;
    private final Checker checker;
    private final Map<String, Answer> answers = new HashMap<>();

    /** Each of the functions that can be run gets up to {@code runs} inputs. */
    Execution(IrModule module, List<String> functions, int runs, Rules rules, Checker checker) {
        this.runs = runs;
        this.rules = rules;
        this.checker = checker;
        for (String name : functions) {
            if (Specimen.of(module, name) instanceof Specimen specimen) {
                specimens.add(specimen);
            }
        }
    }

    /** For each function that ran: refuted, or unknown with the number of runs that it passed. */
    Map<String, Answer> run(Workshop workshop, String assembly, Set<String> definitions) throws IOException {
        try (Scratch scratch = new Scratch()) {
            Workshop.Linked linked =
                    workshop.link(assembly, Harness.of(workshop.processor(), specimens), scratch.folder());
            Deque<Exercise> waiting = exercises(lacking(assembly, definitions, linked.undefined()));
            Path output = scratch.folder().resolve("output");
            while (!waiting.isEmpty()) {
                List<Exercise> sent = new ArrayList<>();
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

    private Deque<Exercise> exercises(Set<String> lacking) {
        Deque<Exercise> exercises = new ArrayDeque<>();
        for (int i = 0; i < specimens.size(); i++) {
            Specimen specimen = specimens.get(i);
            Reference reference = new Reference(specimen, rules);
            List<Expected> expected =
                    specimen.module().symbols().keySet().stream().anyMatch(lacking::contains)
                            ? List.of()
                            : reference.expectations(runs);
            if (!expected.isEmpty()) {
                exercises.add(new Exercise(i, specimen, reference, expected));
            }
        }
        return exercises;
    }

    private static byte[] input(Deque<Exercise> waiting, List<Exercise> sent) {
        int size = 0;
        for (Exercise exercise : waiting) {
            int more = exercise.recordBytes();
            if (size + more >= MOST_INPUT && !sent.isEmpty()) {
                break;
            }
            size += more;
            sent.add(exercise);
        }
        ByteBuffer input = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
        sent.forEach(exercise -> exercise.writeRecords(input));
        return input.array();
    }

    /** Says whether the program got through all of this function's runs. */
    private boolean judge(Exercise exercise, ByteBuffer written, ProcessResult result) {
        String name = exercise.specimen().function().name();
        int queries = 0;
        for (Expected run : exercise.expected()) {
            if (written.remaining() < exercise.outputBytes()) {
                // This processor may lack an instruction that the target has.  And qemu has bugs of its own.
                if (result.status() != ILLEGAL_INSTRUCTION
                        && !run.chose()
                        && !EMULATOR_FAULT.matcher(result.err()).find()) {
                    String fate = result.ending() == ProcessResult.Ending.EXITED ? "crashes" : "does not finish";
                    answers.putIfAbsent(name, exercise.refutation(run, "the machine code " + fate, fate));
                }
                return false;
            }
            Value.Aggregate seen = exercise.readOutcome(written);
            if (!answers.containsKey(name)
                    && !Reference.matches(run.outcome(), seen, run.chose())
                    && (!run.chose() || queries++ < QUERIES)
                    && exercise.reference().forbids(run, seen, checker)) {
                answers.put(
                        name, exercise.refutation(run, "the machine code gives a wrong result", exercise.show(seen)));
            }
        }
        answers.putIfAbsent(
                name,
                Answer.of(
                        Status.UNKNOWN,
                        "the machine code passed " + exercise.expected().size() + " runs"));
        return true;
    }

    /** The functions whose code names a symbol that the program lacks, such as a routine of the maths library. */
    private static Set<String> lacking(String assembly, Set<String> definitions, Set<String> undefined) {
        if (undefined.isEmpty()) {
            return Set.of();
        }
        Set<String> lacking = new HashSet<>();
        String function = "";
        for (String line : assembly.lines().toList()) {
            String label = line.substring(0, Math.max(0, line.indexOf(':')))
                    .replace("\"", "")
                    .strip();
            function = definitions.contains(label) ? label : function;
            for (StringTokenizer words = new StringTokenizer(line, " \t,:;@()[]+-*%#\""); words.hasMoreTokens(); ) {
                String word = words.nextToken();
                if (undefined.contains(word) || (word.startsWith("$") && undefined.contains(word.substring(1)))) {
                    lacking.add(function);
                }
            }
        }
        return lacking;
    }
}
