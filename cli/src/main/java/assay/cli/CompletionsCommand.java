package assay.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** {@code assay completions}. */
@Command(
        name = "completions",
        description = "Prints a script that completes commands and options in bash and zsh.",
        footer = {
            "%nExamples:",
            "  source <(assay completions)",
            "  assay completions > ~/.local/share/bash-completion/completions/assay"
        })
final class CompletionsCommand extends Subcommand {
    @Override
    public Integer call() {
        out().print(AutoComplete.bash("assay", root()));
        return ExitStatus.FINE;
    }
}
