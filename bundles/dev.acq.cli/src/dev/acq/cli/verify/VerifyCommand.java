package dev.acq.cli.verify;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Network;
import dev.acq.analysis.rules.DraftReport;
import dev.acq.analysis.rules.Finding;
import dev.acq.analysis.rules.Verifier;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.ModelArgument;
import dev.acq.cli.common.ReadingOptions;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Cancellation;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Sources;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.options.Wildcards;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code acq verify}. */
@Command(name = "verify", description = "Name each rule that a draft breaks, with its place.")
public final class VerifyCommand implements Subcommand {
  @Mixin ModelArgument argument = new ModelArgument();

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "DRAFT",
      description = "Files in the layout of the model's examples.")
  List<Path> files = List.of();

  @Mixin ReadingOptions reading = new ReadingOptions();

  @Option(
      names = "--network",
      paramLabel = "NETWORK",
      description =
          "likely, learned or fixed. The default is that of 'acq learn', but likely also for a collapsed model or one with conjectures.")
  @Nullable Network network;

  @Option(names = "--json", description = "Print one entry for each example, with its cells.")
  boolean json;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    List<TableSource> sources =
        files.stream()
            .flatMap(file -> Wildcards.expand(reading.source(terminal, file)).stream())
            .toList();
    Analysis analysis = argument.analyze(terminal, sources);
    terminal.working("Choosing the rules");
    Verifier verifier =
        analysis.verifier(network == null ? analysis.draftNetwork() : network, Cancellation.NEVER);
    VerifyJson entries = new VerifyJson();
    ExitStatus status = ExitStatus.FINE;
    for (TableSource source : sources) {
      terminal.working("Verifying " + source.path());
      try {
        List<DraftReport> reports =
            verifier.verify(
                source,
                Sources.DISK,
                remark -> terminal.report(List.of(remark)),
                Cancellation.NEVER);
        for (DraftReport report : reports) {
          status = status.orWorse(report.passes() ? ExitStatus.FINE : ExitStatus.FAILED);
          if (json) {
            entries.add(source, report);
          } else {
            print(source, report, terminal.out());
          }
        }
      } catch (InvalidInputException e) {
        // The other drafts are still worth their verdicts.
        terminal.out().flush();
        terminal.report(ReadingOptions.advising(e).diagnostics());
        status = status.orWorse(ExitStatus.INVALID);
      }
    }
    if (json) {
      terminal.data().println(entries.text());
    }
    return status;
  }

  private static void print(TableSource source, DraftReport report, PrintWriter out) {
    for (Finding finding : report.findings()) {
      out.println(source.path() + ":" + finding.location().line() + ": " + finding.message());
    }
    out.println(report.name() + ": " + report.summary());
    report.untested().forEach(rule -> out.println("  Not tested: " + rule.sentence() + "."));
  }
}
