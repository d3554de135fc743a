package dev.acq.cli.predict;

import com.google.gson.FormattingStyle;
import com.google.gson.stream.JsonWriter;
import dev.acq.analysis.predict.FoundRule;
import dev.acq.analysis.predict.PredictionWording;
import dev.acq.core.Numerals;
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
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Some of a model's rules and conjectures, as text or JSON. */
record ConjectureReport(Vocabulary vocabulary, int examples, List<FoundRule> rules) {
  /** From this length on, the list ends with how to shorten it. */
  private static final int LONG = 100;

  /** The rules come at once, since the conjectures take longer. */
  void printShort(PrintWriter out, Supplier<List<Conjecture>> mining) {
    printRules(out);
    out.flush();
    List<Conjecture> outstanding = mining.get();
    if (!outstanding.isEmpty()) {
      out.println("Conjectures that stand out");
      outstanding.forEach(
          each -> out.println("  " + each.words(vocabulary) + " (" + each.evidence() + ")"));
      out.println();
    }
    out.println(
        (rules.isEmpty() && outstanding.isEmpty()
                ? "Nothing stands out from chance in "
                : "Found in ")
            + Numerals.count(examples, "example")
            + ". For every conjecture that votes: --all, or --about VARIABLE.");
  }

  private void printRules(PrintWriter out) {
    if (!rules.isEmpty()) {
      out.println("Rules of the table");
      rules.forEach(rule -> out.println("  " + rule.sentence()));
      out.println();
    }
  }

  void printAll(PrintWriter out, ConjectureList list) {
    printRules(out);
    List<Conjecture> shown = list.conjectures();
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
                PredictionWording.tenths(each.confidence()),
                each.source(vocabulary));
          }
          table.print(out);
          out.println();
        });
    int exact = list.exact().size();
    out.println(
        "%s from %s: %s exact, %s near."
            .formatted(
                Numerals.count(shown.size(), "conjecture"),
                Numerals.count(examples, "example"),
                Numerals.number(exact),
                Numerals.number(shown.size() - exact)));
    if (list.implied() > 0) {
      out.println(
          "Left out as implied by those shown: " + Numerals.number(list.implied()) + " exact.");
    }
    if (list.cut() > 0) {
      out.println("Left out by --top: " + Numerals.number(list.cut()) + ".");
    }
    if (!list.exhaustive()) {
      out.println("The budget cut the search short, so there may be more exact conjectures.");
    }
    if (shown.size() >= LONG) {
      out.println("For a shorter list: --top N, --about VARIABLE or --exact.");
    }
  }

  void printJson(PrintWriter out, ConjectureList list) throws IOException {
    JsonWriter json = new JsonWriter(out);
    json.setFormattingStyle(FormattingStyle.PRETTY);
    json.beginObject()
        .name("exhaustive")
        .value(list.exhaustive())
        .name("implied")
        .value(list.implied());
    json.name("rules").beginArray();
    for (FoundRule each : rules) {
      json.beginObject().name("words").value(each.words());
      json.name("constraint").value(each.expression().orElse(null));
      json.name("support").value(each.support()).name("hits").value(each.hits()).endObject();
    }
    json.endArray().name("conjectures").beginArray();
    for (Conjecture each : list.conjectures()) {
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
