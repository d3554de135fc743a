package dev.acq.cli.verify;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.acq.analysis.rules.DraftReport;
import dev.acq.analysis.rules.Finding;
import dev.acq.tables.options.TableSource;
import java.util.Locale;

/** Collects an entry for each example that was verified. */
final class VerifyJson {
  private final JsonArray entries = new JsonArray();

  void add(TableSource file, DraftReport report) {
    JsonArray untested = new JsonArray();
    report.untested().forEach(rule -> untested.add(rule.sentence()));
    for (DraftReport.Example example : report.examples()) {
      JsonArray broken = new JsonArray();
      example.findings().forEach(finding -> broken.add(finding(finding)));
      JsonObject entry = new JsonObject();
      entry.addProperty("file", file.path());
      entry.addProperty("example", example.name());
      entry.addProperty("network", report.network());
      entry.addProperty("empty", example.emptyCells());
      entry.add("untested", untested);
      entry.add("broken", broken);
      entries.add(entry);
    }
  }

  private static JsonObject finding(Finding finding) {
    JsonArray cells = new JsonArray();
    for (Finding.Cell cell : finding.cells()) {
      JsonObject place = new JsonObject();
      place.addProperty("line", cell.location().line());
      place.addProperty("column", cell.column());
      place.addProperty("value", cell.value());
      cells.add(place);
    }
    JsonObject json = new JsonObject();
    json.addProperty("kind", finding.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'));
    json.addProperty("rule", finding.rule());
    json.addProperty("constraint", finding.constraint().orElse(null));
    json.addProperty("status", finding.status());
    json.addProperty("message", finding.message());
    json.add("cells", cells);
    return json;
  }

  String text() {
    return new GsonBuilder().disableHtmlEscaping().serializeNulls().create().toJson(entries);
  }
}
