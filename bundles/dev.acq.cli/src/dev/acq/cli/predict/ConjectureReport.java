package dev.acq.cli.predict;

import com.google.gson.FormattingStyle;
import com.google.gson.stream.JsonWriter;
import dev.acq.core.Vocabulary;
import dev.acq.core.term.TermPrinter;
import dev.acq.predictor.conjectures.Condition;
import dev.acq.predictor.conjectures.Conjecture;
import dev.acq.predictor.conjectures.ConjectureList;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Some of a model's conjectures, as text or JSON. */
record ConjectureReport(Vocabulary vocabulary, ConjectureList all, List<Conjecture> shown) {
  /** From this length on, the list ends with how to shorten it. */
  private static final int LONG = 100;

  void printText(PrintWriter out, int examples) {
    Map<Integer, List<Conjecture>> bySubject =
        shown.stream()
            .collect(Collectors.groupingBy(Conjecture::subject, TreeMap::new, Collectors.toList()));
    bySubject.forEach(
        (subject, conjectures) -> {
          out.println("About " + vocabulary.variable(subject).name());
          TextTable table = new TextTable(column -> column == 3);
          table.add("weight", "support", "confidence", "conjecture");
          for (Conjecture each : conjectures) {
            table.add(
                String.format(Locale.ROOT, "%.2f", each.weight()),
                Integer.toString(each.support()),
                TextTable.percent(each.confidence()),
                each.source(vocabulary));
          }
          table.print(out);
          out.println();
        });
    int total = all.conjectures().size();
    int exact = all.exact().size();
    out.println(
        (shown.size() < total ? shown.size() + " shown of " : "")
            + total
            + (total == 1 ? " conjecture" : " conjectures")
            + " from "
            + examples
            + (examples == 1 ? " example: " : " examples: ")
            + exact
            + " exact, "
            + (total - exact)
            + " near.");
    if (all.implied() > 0) {
      out.println("Left out as implied by others: " + all.implied() + " exact.");
    }
    if (!all.exhaustive()) {
      out.println("The budget cut the search short, so there may be more exact conjectures.");
    }
    if (shown.size() >= LONG) {
      out.println("For a shorter list: --top N, --about VARIABLE or --exact.");
    }
  }

  void printJson(PrintWriter out) throws IOException {
    JsonWriter json = new JsonWriter(out);
    json.setFormattingStyle(FormattingStyle.PRETTY);
    json.beginObject()
        .name("exhaustive")
        .value(all.exhaustive())
        .name("implied")
        .value(all.implied());
    json.name("conjectures").beginArray();
    for (Conjecture each : shown) {
      json.beginObject()
          .name("constraint")
          .value(each.source(vocabulary))
          .name("words")
          .value(each.words(vocabulary));
      conditions(json.name("premise"), each.premise());
      conditions(json.name("conclusion"), each.conclusion());
      json.name("support").value(each.support()).name("hits").value(each.hits());
      json.name("confidence").value(Math.floor(1e4 * each.hits() / each.support()) / 100);
      json.name("exact")
          .value(each.isExact())
          .name("weight")
          .value(Math.round(1e4 * each.weight()) / 1e4)
          .endObject();
    }
    json.endArray().endObject().flush();
    out.println();
  }

  private void conditions(JsonWriter json, List<Condition> conditions) throws IOException {
    json.beginArray();
    for (Condition condition : conditions) {
      json.value(TermPrinter.print(condition.term(), vocabulary));
    }
    json.endArray();
  }
}
