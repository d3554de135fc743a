package dev.acq.cli.solve;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Network;
import dev.acq.cli.common.CommandException;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.ModelArgument;
import dev.acq.cli.common.NetworkOption;
import dev.acq.cli.common.OutputOption;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import dev.acq.tables.formats.CsvWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Iterator;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code acq solve}. */
@Command(name = "solve", description = "Print solutions of the learned network as CSV.")
public final class SolveCommand implements Subcommand {
  @Mixin ModelArgument model = new ModelArgument();

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "At most this many solutions, or all. The default is 1.")
  String count = "1";

  @Mixin NetworkOption network = new NetworkOption();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Try values in a random order drawn from this seed.")
  @Nullable Long seed;

  @Mixin OutputOption output = new OutputOption();

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    long wanted = wanted();
    Analysis analysis = model.analyzeConsistent(terminal);
    terminal.working("Solving");
    output.write(terminal, analysis.model().files(), out -> print(analysis, wanted, out, terminal));
    return ExitStatus.FINE;
  }

  private void print(Analysis analysis, long wanted, PrintWriter out, Terminal terminal) {
    Vocabulary vocabulary = analysis.problem().vocabulary();
    Iterator<Assignment> solutions =
        analysis
            .solutions(
                network.chosen(analysis),
                seed == null ? OptionalLong.empty() : OptionalLong.of(seed),
                Cancellation.NEVER)
            .iterator();
    if (!solutions.hasNext()) {
      throw unsolvable(analysis, terminal);
    }
    CsvWriter table = new CsvWriter(out);
    table.row(vocabulary.variables().stream().map(Variable::name).toList());
    for (long printed = 1; ; printed++) {
      Assignment solution = solutions.next();
      table.row(
          solution.assigned().mapToObj(each -> vocabulary.text(each, solution.get(each))).toList());
      // checkError also flushes, and tells when the reader of a pipe has gone.
      if (printed == wanted || out.checkError()) {
        return;
      }
      terminal.working("Solving, " + printed + " found");
      if (!solutions.hasNext()) {
        String all = Numerals.count(printed, "solution");
        terminal
            .err()
            .println("The " + network.chosen(analysis).word() + " network has " + all + ".");
        return;
      }
    }
  }

  private long wanted() {
    if (count.equals("all")) {
      return Long.MAX_VALUE;
    } else if (!count.matches("0*[1-9][0-9]{0,17}")) {
      throw new CommandException(
          "--count takes a number from 1 up, or all, but not '" + count + "'");
    }
    return Long.parseLong(count);
  }

  private CommandException unsolvable(Analysis analysis, Terminal terminal) {
    analysis
        .explainer()
        .networkCore(network.chosen(analysis).candidates(analysis.learned()), Cancellation.NEVER)
        .ifPresent(core -> terminal.err().println(core.text()));
    String advice =
        network.chosen(analysis) == Network.LEARNED
            ? "; add a complete positive example, or try --network fixed"
            : "";
    return new CommandException(
        ExitStatus.FAILED,
        "the " + network.chosen(analysis).word() + " network has no solution" + advice);
  }
}
