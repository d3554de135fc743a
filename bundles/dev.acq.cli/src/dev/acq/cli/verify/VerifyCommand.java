package dev.acq.cli.verify;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.acq.analysis.Analysis;
import dev.acq.analysis.rules.NetworkRule;
import dev.acq.analysis.rules.Verification;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.ModelArgument;
import dev.acq.cli.common.NetworkOption;
import dev.acq.cli.common.ReadingOptions;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Cancellation;
import dev.acq.core.source.Sources;
import dev.acq.grounder.instances.Draft;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.plans.Cell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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

  @Mixin NetworkOption network = new NetworkOption();

  @Option(names = "--json", description = "Print one entry for each example, with its cells.")
  boolean json;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    List<TableSource> sources = files.stream().map(file -> reading.source(terminal, file)).toList();
    Analysis analysis = argument.analyze(terminal, sources);
    terminal.working("Choosing the rules");
    List<NetworkRule> rules = analysis.rules(network.chosen(analysis), Cancellation.NEVER);
    JsonArray all = new JsonArray();
    boolean isBroken = false;
    for (TableSource source : sources) {
      for (Draft draft :
          analysis
              .model()
              .drafts()
              .read(
                  source,
                  true,
                  Sources.DISK,
                  remark -> terminal.report(List.of(remark)),
                  Cancellation.NEVER)) {
        Verification found = analysis.rules().verify(draft, rules, Cancellation.NEVER);
        isBroken |= !found.broken().isEmpty();
        if (json) {
          all.add(entry(source, found));
        } else {
          found
              .broken()
              .forEach(
                  each ->
                      terminal
                          .out()
                          .println(
                              source.path()
                                  + ":"
                                  + each.location().line()
                                  + ": "
                                  + each.message(draft)));
        }
      }
    }
    if (json) {
      terminal.data().println(new GsonBuilder().disableHtmlEscaping().create().toJson(all));
    }
    return isBroken ? ExitStatus.FAILED : ExitStatus.FINE;
  }

  private static JsonObject entry(TableSource source, Verification found) {
    JsonArray broken = new JsonArray();
    for (Verification.Broken each : found.broken()) {
      JsonArray cells = new JsonArray();
      for (Cell cell : each.cells()) {
        JsonObject place = new JsonObject();
        place.addProperty("line", cell.location().line());
        place.addProperty("column", cell.column());
        place.addProperty("value", cell.text());
        cells.add(place);
      }
      JsonObject rule = new JsonObject();
      rule.addProperty("rule", each.rule().sentence());
      rule.addProperty("constraint", each.rule().source());
      rule.add("cells", cells);
      broken.add(rule);
    }
    JsonObject entry = new JsonObject();
    entry.addProperty("file", source.path());
    entry.addProperty("example", found.draft().name());
    entry.add("broken", broken);
    return entry;
  }
}
