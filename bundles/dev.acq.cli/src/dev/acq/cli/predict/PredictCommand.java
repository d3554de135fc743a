package dev.acq.cli.predict;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.predict.FillOptions;
import dev.acq.analysis.predict.FilledTable;
import dev.acq.analysis.predict.PredictedCase;
import dev.acq.cli.common.CommandException;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.ModelArgument;
import dev.acq.cli.common.OutputOption;
import dev.acq.cli.common.ReadingOptions;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.language.Spelling;
import dev.acq.tables.formats.CsvWriter;
import dev.acq.tables.layouts.CaseTable;
import dev.acq.tables.options.TableSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code acq predict}. */
@Command(
    name = "predict",
    description = "Fill in the empty cells of a table, or the model's own cases.")
public final class PredictCommand implements Subcommand {
  private static final int NAMED_COLUMNS = 3;

  @Mixin ModelArgument argument = new ModelArgument();

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "CASES",
      description =
          "A CSV, JSON or Excel table with empty or ? cells. Without it, the model's predict"
              + " statements are answered in words.")
  @Nullable Path file;

  @Option(
      names = "--explain",
      description =
          "Add columns with each prediction's confidence, the values that remain possible, and the"
              + " reasons.")
  boolean explain;

  @Option(
      names = "--words",
      description = "Print the predictions and their reasons for reading, not as CSV.")
  boolean words;

  @Option(
      names = "--abstain",
      paramLabel = "PERCENT",
      description = "Leave a cell empty where the confidence is below this.")
  double abstain;

  @Option(
      names = "--add-columns",
      description = "Add a column for each variable that the table lacks.")
  boolean addColumns;

  @Option(
      names = "--mend",
      description = "Also correct the suspicious cells, and list the changes on standard error.")
  boolean mend;

  @Mixin ReadingOptions reading = new ReadingOptions();

  @Mixin OutputOption output = new OutputOption();

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    double least = Options.share("--abstain", abstain);
    if (mend && file == null) {
      throw new CommandException("--mend corrects a table; name one after the model");
    }
    List<TableSource> tables = file == null ? List.of() : List.of(reading.source(terminal, file));
    Analysis analysis = argument.analyzeConsistent(terminal, tables);
    Options.noteIfNothingIsMined(analysis, terminal);
    if (tables.isEmpty() && analysis.model().cases().isEmpty()) {
      throw new CommandException(
          argument.shown(terminal) + " has no `predict` statement; name a table of cases after it");
    }
    List<Path> inputs = new ArrayList<>(analysis.model().files());
    tables.forEach(table -> inputs.add(table.file()));
    output.write(
        terminal,
        inputs,
        out -> {
          CaseReport report =
              new CaseReport(analysis.predictions().wording(), least, terminal, out);
          if (tables.isEmpty()) {
            answerOwnCases(analysis, report, terminal);
          } else {
            fillTable(analysis, tables.get(0), report, terminal);
          }
        });
    return ExitStatus.FINE;
  }

  private static void answerOwnCases(Analysis analysis, CaseReport report, Terminal terminal) {
    terminal.working("Predicting");
    for (PredictedCase each : analysis.predictions().cases(Cancellation.NEVER)) {
      report.warnIfUnfilled(each.prediction(), each.source().location());
      report.print(each.source().name(), each.prediction());
    }
  }

  private void fillTable(
      Analysis analysis, TableSource source, CaseReport report, Terminal terminal) {
    CaseTable cases =
        analysis.readCases(
            source,
            CaseTable.Strays.MISSING,
            remark -> terminal.report(List.of(remark)),
            Cancellation.NEVER);
    FillOptions options = new FillOptions(report.least(), mend, addColumns, explain);
    FilledTable table =
        analysis.predictions().fill(cases, options, terminal::working, Cancellation.NEVER);
    if (!addColumns && !table.absent().isEmpty()) {
      List<String> names =
          table.absent().stream()
              .map(each -> Spelling.code(analysis.vocabulary().variable(each).name()))
              .toList();
      String which =
          names.size() <= NAMED_COLUMNS
              ? Spelling.either(names)
              : Numerals.some(names, NAMED_COLUMNS, name -> name);
      terminal.report(
          List.of(
              Diagnostic.note(
                  Location.startOf(source.file()),
                  "there is no column for "
                      + which
                      + "; --add-columns fills in such variables too")));
    }
    CsvWriter csv = new CsvWriter(report.out());
    if (!words) {
      csv.row(table.header());
    }
    for (int row = 0; row < cases.rowCount(); row++) {
      report.warnIfUnfilled(table.prediction(row), cases.location(row));
      if (words) {
        report.print(cases.name(row), table.prediction(row));
      } else {
        csv.row(table.row(row));
      }
    }
    if (mend) {
      report.listChanges(table.suspicious());
    }
  }
}
