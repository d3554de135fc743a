package dev.acq.cli.predict;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.predict.PredictedCase;
import dev.acq.analysis.predict.Predictions;
import dev.acq.cli.common.CommandException;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.ModelArgument;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.language.Spelling;
import dev.acq.predictor.Prediction;
import dev.acq.predictor.PredictiveProgram;
import dev.acq.tables.formats.CsvWriter;
import dev.acq.tables.layouts.CaseTable;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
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
  @Mixin ModelArgument argument = new ModelArgument();

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "CASES.csv",
      description =
          "A table with empty or ? cells. Without it, the model's predict statements are answered"
              + " in words.")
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

  @Override
  public ExitStatus run(Terminal terminal) {
    double least = Options.share("--abstain", abstain);
    Analysis analysis = argument.analyzeConsistent(terminal);
    Predictions predictions = analysis.predictions();
    Options.noteIfNothingIsMined(analysis, terminal);
    CaseReport report = new CaseReport(predictions.wording(), least, terminal);
    if (file != null) {
      fillTable(analysis, terminal.resolve(file), report, terminal);
    } else if (analysis.model().cases().isEmpty()) {
      throw new CommandException(
          argument.shown(terminal) + " has no `predict` statement; name a table of cases after it");
    } else {
      for (PredictedCase each : predictions.cases(Cancellation.NEVER)) {
        report.warnIfUnfilled(each.prediction(), each.source().location());
        report.print(each.source().name(), each.prediction());
      }
    }
    return ExitStatus.FINE;
  }

  private void fillTable(Analysis analysis, Path path, CaseReport report, Terminal terminal) {
    CaseTable cases =
        analysis
            .model()
            .readCases(
                path,
                CaseTable.Strays.MISSING,
                remark -> terminal.report(List.of(remark)),
                Cancellation.NEVER);
    FilledTable table = new FilledTable(cases, analysis.vocabulary(), report, addColumns, explain);
    if (!addColumns && !table.absent().isEmpty()) {
      List<String> names =
          table.absent().stream()
              .limit(3)
              .map(each -> Spelling.code(analysis.vocabulary().variable(each).name()))
              .toList();
      int more = table.absent().size() - names.size();
      String which =
          more == 0 ? Spelling.either(names) : String.join(", ", names) + " and " + more + " more";
      terminal.report(
          List.of(
              Diagnostic.note(
                  Location.startOf(path),
                  "there is no column for "
                      + which
                      + "; --add-columns fills in such variables too")));
    }
    PredictiveProgram program = analysis.predictions().program();
    program.prepare(table::hasGapsIn, Cancellation.NEVER);
    Function<Assignment, Prediction> predictor =
        program.predictor(table::hasGapsIn, Cancellation.NEVER);
    CsvWriter csv = new CsvWriter(terminal.out());
    if (!words) {
      csv.row(table.header());
    }
    for (int row = 0; row < cases.rowCount(); row++) {
      Prediction prediction = predictor.apply(cases.values(row));
      report.warnIfUnfilled(prediction, cases.location(row));
      if (words) {
        report.print(cases.name(row), prediction);
      } else {
        csv.row(table.row(row, prediction));
      }
    }
  }
}
