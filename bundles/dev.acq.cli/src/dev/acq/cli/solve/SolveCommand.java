package dev.acq.cli.solve;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Network;
import dev.acq.analysis.output.OutputFile;
import dev.acq.analysis.solve.BadRequestException;
import dev.acq.analysis.solve.Planner;
import dev.acq.analysis.solve.SolveRequest;
import dev.acq.analysis.solve.Solved;
import dev.acq.cli.common.CommandException;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.ModelArgument;
import dev.acq.cli.common.NetworkOption;
import dev.acq.cli.common.OutputOption;
import dev.acq.cli.common.ReadingOptions;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Label;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Sources;
import dev.acq.grounder.instances.Draft;
import dev.acq.tables.formats.CsvWriter;
import dev.acq.tables.options.TableSource;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code acq solve}. */
@Command(name = "solve", description = "Fill in, mend or optimise a draft, or print solutions.")
public final class SolveCommand implements Subcommand {
  @Mixin ModelArgument model = new ModelArgument();

  @Option(
      names = "--from",
      paramLabel = "DRAFT",
      description = "Fill in the blanks of this file, and keep the rest.")
  @Nullable Path from;

  @Option(
      names = "--never",
      paramLabel = "VALUE",
      description = "A value that only the draft may hold, such as leave. May be repeated.")
  List<String> never = new ArrayList<>();

  @Option(
      names = "--mend",
      description = "Change the fewest filled cells of the draft, and list them.")
  boolean mend;

  @Option(
      names = "--minimize",
      paramLabel = "GOAL",
      description = "finish, used, imbalance, or an integer expression.")
  @Nullable String goal;

  @Option(
      names = "--time",
      paramLabel = "SECONDS",
      description = "Search this long at most. The default is 30 with --from or --minimize.")
  @Nullable String time;

  @Mixin ReadingOptions reading = new ReadingOptions();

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
    Duration limit = limit();
    boolean plans = from != null || goal != null || time != null || !never.isEmpty();
    if (mend && from == null) {
      throw new CommandException("--mend needs a draft; name it with --from");
    } else if (plans && wanted != 1) {
      throw new CommandException(
          "--count does not go with --from, --minimize, --never or --time; for another plan, give a"
              + " --seed");
    }
    Optional<TableSource> source =
        Optional.ofNullable(from).map(file -> reading.source(terminal, file));
    Analysis analysis = model.analyze(terminal, source.stream().toList());
    if (network.chosen(analysis) != Network.LIKELY) {
      model.requireConsistent(analysis, terminal);
    }
    Planner planner = new Planner(analysis, System::nanoTime);
    if (from == null && planner.blank().isEmpty()) {
      throw new CommandException(
          "the model has inputs, so it must be told what to solve: give --from a draft, which is a"
              + " file like its examples with the decided cells left empty");
    }
    if (plans || (wanted == 1 && needsSearch(analysis))) {
      SolveRequest request =
          new SolveRequest(
              network.chosen(analysis),
              never,
              mend,
              Optional.ofNullable(goal),
              limit,
              seed == null ? 0 : seed);
      try {
        return plan(analysis, source, request, terminal);
      } catch (BadRequestException e) {
        throw new CommandException(String.valueOf(e.getMessage()));
      } catch (InvalidInputException e) {
        throw ReadingOptions.advising(e);
      }
    }
    terminal.working("Solving");
    output.write(terminal, analysis.model().files(), out -> print(analysis, wanted, out, terminal));
    return ExitStatus.FINE;
  }

  private ExitStatus plan(
      Analysis analysis, Optional<TableSource> source, SolveRequest request, Terminal terminal)
      throws IOException {
    Planner planner = new Planner(analysis, System::nanoTime);
    List<Path> inputs = new ArrayList<>(analysis.model().files());
    source.ifPresent(each -> inputs.add(each.file()));
    Optional<Path> file = output.file(terminal);
    OutputFile target = file.isEmpty() ? null : OutputFile.replacing(file.get(), inputs);
    boolean asWorkbook = file.filter(Sources::isWorkbook).isPresent();
    if (asWorkbook && source.isEmpty()) {
      throw new CommandException(
          "a workbook is written only for a draft; name one with --from, or write a .csv file");
    }
    List<Draft> drafts =
        source
            .map(
                each ->
                    planner.read(
                        each,
                        request,
                        Sources.DISK,
                        remark -> terminal.report(List.of(remark)),
                        Cancellation.NEVER))
            .orElseGet(() -> List.of(planner.blank().orElseThrow()));
    Planner.limitation().ifPresent(terminal.err()::println);
    SolveReport report = new SolveReport(terminal, request, drafts.size() > 1);
    try (Interruption progress = new Interruption(terminal)) {
      List<Solved.Filled> filled = new ArrayList<>();
      for (Solved result : planner.solve(drafts, request, progress, Cancellation.NEVER)) {
        if (result instanceof Solved.Filled plan) {
          filled.add(plan);
        } else {
          report.failure(result, progress.hasHadEnough());
        }
      }
      if (filled.size() < drafts.size()) {
        return ExitStatus.FAILED;
      }
      byte[] bytes =
          source.isPresent()
              ? planner.write(source.get(), filled, asWorkbook, Sources.DISK)
              : asRow(filled.get(0));
      if (target == null) {
        terminal.data().print(new String(bytes, StandardCharsets.UTF_8));
        terminal.data().flush();
      } else {
        target.write(bytes);
      }
      filled.forEach(report::filled);
      return ExitStatus.FINE;
    }
  }

  /** Listing starts from a known solution, and is then quicker than loading another solver. */
  private boolean needsSearch(Analysis analysis) {
    return network.chosen(analysis) == Network.LIKELY
        || analysis.model().general().isPresent()
        || (analysis.learned().solution().isEmpty()
            && analysis.problem().examples().stream()
                .noneMatch(each -> each.label() == Label.POSITIVE && each.values().isComplete()));
  }

  private static byte[] asRow(Solved.Filled plan) {
    Vocabulary vocabulary = plan.draft().instance().vocabulary();
    StringBuilder text = new StringBuilder();
    CsvWriter table = new CsvWriter(text);
    table.row(names(vocabulary));
    table.row(texts(vocabulary, plan.values()));
    return text.toString().getBytes(StandardCharsets.UTF_8);
  }

  private static List<String> names(Vocabulary vocabulary) {
    return vocabulary.variables().stream().map(Variable::name).toList();
  }

  private static List<String> texts(Vocabulary vocabulary, Assignment solution) {
    return solution.assigned().mapToObj(each -> vocabulary.text(each, solution.get(each))).toList();
  }

  private Duration limit() {
    if (time == null) {
      return from == null && goal == null
          ? ChronoUnit.FOREVER.getDuration()
          : SolveRequest.USUAL_TIME;
    } else if (!time.matches("\\d{1,9}(\\.\\d+)?") || Double.parseDouble(time) == 0) {
      throw new CommandException(
          "--time takes a number of seconds above 0, but not '" + time + "'");
    }
    return Duration.ofMillis(Math.round(1000 * Double.parseDouble(time)));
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
    table.row(names(vocabulary));
    for (long printed = 1; ; printed++) {
      table.row(texts(vocabulary, solutions.next()));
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
    if (network.chosen(analysis) == Network.LIKELY) {
      return new CommandException(
          ExitStatus.FAILED,
          "the likely network has no solution; leave out --count to see which rules conflict");
    }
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
