package dev.acq.ide.fixes;

import dev.acq.analysis.predict.PredictedCase;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import dev.acq.ide.Document;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.findings.Forecast;
import dev.acq.ide.findings.Results;
import dev.acq.ide.names.Cells;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import dev.acq.ide.text.Span;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.ListLiteral;
import dev.acq.language.acq.Setting;
import dev.acq.language.parsing.Layout;
import dev.acq.language.parsing.Segment;
import dev.acq.language.parsing.Syntax;
import dev.acq.language.parsing.Token;
import dev.acq.predictor.PredictedValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes the predicted values into a case, and leaves the rest of its text as it is. */
final class PredictionFix {
  private static final int WIDTH = 100;

  private PredictionFix() {}

  static Fix of(Findings findings, int start) {
    Anchor keyword = new Anchor(findings.document(), new Span(start, "predict".length()));
    return LazyFix.learning(
        "Fill in the predicted values",
        findings,
        (results, cancellation) ->
            keyword
                .in(results.document())
                .map(now -> fill(results, now.span().offset()))
                .orElse(Anchor.GONE));
  }

  private static Outcome fill(Results results, int start) {
    Document document = results.document();
    Layout layout = document.layout();
    Vocabulary vocabulary = results.vocabulary();
    Map<Integer, String> values = new TreeMap<>();
    for (PredictedCase each : results.forecast().at(document.file(), start)) {
      for (PredictedValue value : Forecast.valuesOf(each)) {
        values.put(
            value.variable(),
            vocabulary.source(vocabulary.domain(value.variable()), value.value()));
      }
    }
    if (values.isEmpty()) {
      return new Outcome.Refusal("This case has no value that can be predicted.");
    }
    Segment statement = layout.statementOf(layout.indexAt(start)).orElseThrow();
    Edits edits = new Edits();
    // A blank, or a value outside its domain, already stands for its variable.
    for (Expression item : Syntax.within(document.nodeAt(start).orElseThrow(), Expression.class)) {
      boolean isValue =
          !(item instanceof ListLiteral)
              && (item.eContainer() instanceof Setting || item.eContainer() instanceof ListLiteral);
      List<Variable> cells = isValue ? Cells.filledBy(item, vocabulary) : List.of();
      String value = cells.size() == 1 ? values.remove(cells.get(0).index()) : null;
      if (value != null) {
        edits.add(document.file(), new Edit(Span.of(Syntax.locate(item)), value));
      }
    }
    List<String> settings = new ArrayList<>();
    values.forEach((variable, value) -> settings.add(vocabulary.source(variable) + " = " + value));
    return (settings.isEmpty()
            ? edits
            : edits.add(document.file(), addition(document, statement, settings)))
        .change();
  }

  private static Edit addition(Document document, Segment statement, List<String> settings) {
    Layout layout = document.layout();
    Token last = layout.token(statement.last() - 1);
    StringBuilder text = new StringBuilder();
    int column = document.locate(new Span(last.end(), 0)).column();
    boolean needsComma = !last.is("{") && !last.is(",");
    for (String setting : settings) {
      boolean wraps = column + setting.length() + ", , }".length() > WIDTH;
      text.append(needsComma ? "," : "")
          .append(wraps ? layout.lineEnd() + "  " : " ")
          .append(setting);
      column = (wraps ? 0 : column) + setting.length() + 2;
      needsComma = true;
    }
    return Edit.insert(
        last.end(), text + (layout.token(statement.last()).offset() == last.end() ? " " : ""));
  }
}
