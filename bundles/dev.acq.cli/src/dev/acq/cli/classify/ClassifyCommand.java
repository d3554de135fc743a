package dev.acq.cli.classify;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.instances.InstanceSpaces;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.ModelArgument;
import dev.acq.cli.common.OutputOption;
import dev.acq.cli.common.ReadingOptions;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.source.Sources;
import dev.acq.grounder.general.General;
import dev.acq.grounder.instances.Draft;
import dev.acq.learner.Verdict;
import dev.acq.tables.formats.CsvWriter;
import dev.acq.tables.layouts.CaseTable;
import dev.acq.tables.options.TableSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
      paramLabel = "CASES",
      description =
          "A CSV, JSON or Excel table whose header names variables; for a model with inputs, plans in the layout of its examples.")
  Path file = Path.of("");

  @Mixin ReadingOptions reading = new ReadingOptions();

  @Mixin OutputOption output = new OutputOption();

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    TableSource table = reading.source(terminal, file);
    Analysis analysis = argument.analyzeConsistent(terminal, List.of(table));
    terminal.working("Classifying");
    List<Path> inputs = new ArrayList<>(analysis.model().files());
    inputs.add(table.file());
    General general = analysis.model().general().filter(General::hasInputs).orElse(null);
    if (general != null) {
      List<List<String>> rows = ofPlans(table, general, analysis, terminal);
      output.write(terminal, inputs, out -> rows.forEach(new CsvWriter(out)::row));
      return ExitStatus.FINE;
    }
    CaseTable cases =
        analysis.readCases(
            table,
            CaseTable.Strays.REFUSED_UNLESS_LONG,
            remark -> terminal.report(List.of(remark)),
            Cancellation.NEVER);
    List<Assignment> rows = IntStream.range(0, cases.rowCount()).mapToObj(cases::values).toList();
    List<Verdict> verdicts = analysis.verdicts(rows, Cancellation.NEVER);
    output.write(terminal, inputs, out -> write(cases, verdicts, new CsvWriter(out)));
    return ExitStatus.FINE;
  }

  /** A plan has many rows, so the result is a table of its own. */
  private static List<List<String>> ofPlans(
      TableSource table, General general, Analysis analysis, Terminal terminal) {
    List<List<String>> rows = new ArrayList<>(List.of(List.of("example", "verdict")));
    for (Draft plan :
        analysis
            .model()
            .drafts()
            .read(
                table,
                true,
                Sources.DISK,
                remark -> terminal.report(List.of(remark)),
                Cancellation.NEVER)) {
      rows.add(
          List.of(
              plan.name(),
              InstanceSpaces.verdict(general, analysis.learned(), plan, Cancellation.NEVER)
                  .word()));
    }
    if (general.hasBuiltIns()
        && rows.stream().anyMatch(row -> row.get(1).equals(Verdict.UNKNOWN.word()))) {
      terminal
          .err()
          .println(
              "Many built-in candidates hold by chance, so verdicts stay unknown; 'acq verify' judges by the likely rules.");
    }
    return rows;
  }

  private static void write(CaseTable cases, List<Verdict> verdicts, CsvWriter csv) {
    String name =
        IntStream.iterate(1, number -> number + 1)
            .mapToObj(number -> number == 1 ? "verdict" : "verdict " + number)
            .filter(each -> isFree(each, cases))
            .findFirst()
            .orElseThrow();
    List<String> header = cases.header();
    int column = header.contains(name) ? header.indexOf(name) : header.size();
    csv.row(with(header, column, name));
    for (int row = 0; row < verdicts.size(); row++) {
      Verdict verdict = cases.isWhole(row) ? verdicts.get(row) : Verdict.UNKNOWN;
      csv.row(with(cases.cells(row), column, verdict.word()));
    }
  }

  /** Earlier verdicts are replaced, but not a column of the user's own that has their name. */
  private static boolean isFree(String name, CaseTable cases) {
    int column = cases.header().indexOf(name);
    if (column < 0) {
      return true;
    }
    List<String> words = Stream.of(Verdict.values()).map(Verdict::word).toList();
    boolean holdsVerdicts =
        IntStream.range(0, cases.rowCount())
            .allMatch(
                row -> cases.isBlank(row, column) || words.contains(cases.cells(row).get(column)));
    return holdsVerdicts && cases.variable(column).isEmpty();
  }

  private static List<String> with(List<String> cells, int column, String text) {
    List<String> changed = new ArrayList<>(cells);
    if (column == cells.size()) {
      changed.add(text);
    } else {
      changed.set(column, text);
    }
    return changed;
  }
}
