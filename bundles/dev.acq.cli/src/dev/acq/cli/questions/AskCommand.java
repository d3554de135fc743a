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
          "Let a program answer. It reads each example or rule as a line of JSON, and writes a line: yes or no.")
  @Nullable String oracle;

  @Option(
      names = "--rules",
      description =
          "Ask about the likely rules in words, and write each answer as accept or reject.")
  boolean rules;

  @Option(names = "--limit", paramLabel = "N", description = "Stop after so many questions.")
  int limit = Integer.MAX_VALUE;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    if (limit < 0) {
      throw new CommandException("--limit must not be negative");
    }
    if (rules) {
      terminal.out().println(askAboutRules(terminal));
      return ExitStatus.FINE;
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

  private String askAboutRules(Terminal terminal) throws IOException {
    if (options.partial || options.aim != null) {
      throw new CommandException(
          "--for and --partial choose examples, and so do not go with --rules");
    }
    RuleInterview interview = new RuleInterview(options.model, terminal);
    if (oracle == null) {
      return interview.run(RuleJudge.at(terminal), limit);
    }
    try (Oracle program = new Oracle(oracle, terminal)) {
      return interview.run(RuleJudge.of(program), limit);
    }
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
