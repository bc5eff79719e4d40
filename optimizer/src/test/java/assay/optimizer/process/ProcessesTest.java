package assay.optimizer.process;

import static org.assertj.core.api.Assertions.assertThat;

import assay.optimizer.process.ProcessResult.Ending;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProcessesTest {
    private static ProcessResult shell(String script, Limits limits) {
        return Processes.run(List.of("sh", "-c", script), "", limits);
    }

    private static void assertEnds(String pid) throws Exception {
        var process = ProcessHandle.of(Long.parseLong(pid.strip()));
        // An orphan may stay a zombie, which has no command.
        for (int i = 0; i < 500 && process.flatMap(p -> p.info().command()).isPresent(); i++) {
            Thread.sleep(20);
        }
        assertThat(process.flatMap(p -> p.info().command())).isEmpty();
    }

    @Test
    void carriesMoreThanAPipeHolds() {
        String input = "é line\n".repeat(200_000);
        assertThat(Processes.run(List.of("cat"), input, Limits.DEFAULT).out()).isEqualTo(input);
    }

    @Test
    void reportsStatusSignalAndMissingProgram() {
        assertThat(shell("exit 3", Limits.DEFAULT).status()).isEqualTo(3);
        assertThat(shell("kill -SEGV $$", Limits.DEFAULT).status()).isEqualTo(139);
        assertThat(Processes.run(List.of("no-such-program"), "", Limits.DEFAULT).status())
                .isEqualTo(127);
    }

    @Test
    void aTimeOutKillsDescendantsToo() throws Exception {
        ProcessResult result =
                shell("trap '' ABRT; sleep 600 & echo $!; wait", Limits.DEFAULT.withTime(Duration.ofMillis(200)));
        assertThat(result.ending()).isEqualTo(Ending.TIMED_OUT);
        assertEnds(result.out());
    }

    @Test
    void limitsTheMemoryOfDescendants() {
        ProcessResult result =
                shell("head -c 1000000000 /dev/zero | tail; true", new Limits(Duration.ofSeconds(60), 20 << 20));
        assertThat(result.ending()).isEqualTo(Ending.OUT_OF_MEMORY);
    }

    @Test
    void stopsOnceTheCallerHasSeenEnough() {
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", "echo seen >&2; sleep 600");
        assertThat(Processes.run(builder, new byte[0], Limits.DEFAULT, err -> err.contains("seen"))
                        .ending())
                .isEqualTo(Ending.STOPPED);
    }

    @Test
    void childrenDieWhenTheJvmIsKilled() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process parent =
                new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), Parent.class.getName()).start();
        String pid = parent.inputReader().readLine();
        parent.destroyForcibly();
        assertEnds(pid);
    }

    static class Parent {
        public static void main(String[] args) throws Exception {
            Process child = Child.start(new ProcessBuilder("sleep", "600")).process();
            System.out.println(child.pid());
            child.waitFor();
        }
    }
}
