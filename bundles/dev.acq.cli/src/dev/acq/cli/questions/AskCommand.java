package dev.acq.cli.questions;

import dev.acq.cli.common.CommandException;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code acq ask}. */
@Command(
    name = "ask",
    description = "Ask until no question is left, adding each answer to the model.")
public final class AskCommand implements Subcommand {
  @Mixin QuestionOptions options = new QuestionOptions();

  @Option(
      names = "--oracle",
      paramLabel = "COMMAND",
      description =
          "Let a program answer. It reads each example as a line of JSON, and writes a line: yes"
              + " for positive, no for negative.")
  @Nullable String oracle;

  @Option(names = "--limit", paramLabel = "N", description = "Stop after so many questions.")
  int limit = Integer.MAX_VALUE;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    if (limit < 0) {
      throw new CommandException("--limit must not be negative");
    }
    Interview interview = new Interview(options, terminal);
    Thread farewell = new Thread(interview::interrupt);
    Runtime.getRuntime().addShutdownHook(farewell);
    try (Respondent respondent =
        oracle == null ? new Person(terminal) : new Oracle(oracle, terminal)) {
      interview.run(respondent, limit);
    } finally {
      withdraw(farewell);
    }
    terminal.out().println(interview.summary());
    return ExitStatus.FINE;
  }

  private static void withdraw(Thread hook) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // Ctrl-C ends the oracle too. The hook has said all there is to say, and exit blocks until
      // the end.
      Runtime.getRuntime().exit(ExitStatus.INVALID.code());
    }
  }
}
