package dev.acq.cli.classify;

import dev.acq.analysis.Analysis;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.ModelArgument;
import dev.acq.cli.common.OutputOption;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.learner.Verdict;
import dev.acq.tables.formats.CsvWriter;
import dev.acq.tables.layouts.CaseTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The command {@code acq classify}. */
@Command(
    name = "classify",
    description = "Add to each row of a table its verdict: positive, negative or unknown.")
public final class ClassifyCommand implements Subcommand {
  @Mixin ModelArgument argument = new ModelArgument();

  @Parameters(
      index = "1",
      paramLabel = "CASES.csv",
      description = "A table whose header names variables.")
  Path file = Path.of("");

  @Mixin OutputOption output = new OutputOption();

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Analysis analysis = argument.analyzeConsistent(terminal);
    terminal.working("Classifying");
    CaseTable cases =
        analysis
            .model()
            .readCases(
                terminal.resolve(file),
                CaseTable.Strays.REFUSED,
                remark -> terminal.report(List.of(remark)),
                Cancellation.NEVER);
    List<Assignment> rows = IntStream.range(0, cases.rowCount()).mapToObj(cases::values).toList();
    List<Verdict> verdicts = analysis.learned().verdicts(rows, Cancellation.NEVER);
    List<Path> inputs = new ArrayList<>(analysis.model().files());
    inputs.add(terminal.resolve(file));
    output.write(terminal, inputs, out -> write(cases, verdicts, new CsvWriter(out)));
    return ExitStatus.FINE;
  }

  private static void write(CaseTable cases, List<Verdict> verdicts, CsvWriter csv) {
    csv.row(followedBy(cases.header(), "verdict"));
    for (int row = 0; row < verdicts.size(); row++) {
      csv.row(followedBy(cases.cells(row), verdicts.get(row).word()));
    }
  }

  private static List<String> followedBy(List<String> cells, String last) {
    List<String> longer = new ArrayList<>(cells);
    longer.add(last);
    return longer;
  }
}
