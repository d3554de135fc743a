package dev.acq.ide.plan;

import dev.acq.analysis.solve.SolveRequest;
import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.Location;
import dev.acq.grounder.instances.Draft;
import dev.acq.ide.Document;
import dev.acq.ide.names.Cells;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import dev.acq.ide.text.Span;
import dev.acq.language.acq.ExampleStatement;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.ListLiteral;
import dev.acq.language.acq.Setting;
import dev.acq.language.acq.Values;
import dev.acq.language.parsing.Syntax;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** An example in braces. An edit replaces single values, so that layout and comments stay. */
record BracesStore(Document document, Location statement, Draft draft) implements PlanStore.Text {
  @Override
  public Path file() {
    return document.file();
  }

  @Override
  public String text() {
    return document.text();
  }

  @Override
  public Draft toSolve(SolveRequest request, Cancellation cancellation) {
    return draft;
  }

  @Override
  public Outcome write(Map<Integer, Integer> others) {
    Assignment values = draft.with(others).values();
    Vocabulary vocabulary = draft.instance().vocabulary();
    Values braces =
        document
            .nodeAt(statement.offset())
            .flatMap(
                node ->
                    node instanceof ExampleStatement own
                        ? Optional.of(own)
                        : Syntax.enclosing(node, ExampleStatement.class))
            .orElseThrow()
            .getValues();
    Map<Integer, Expression> written = new HashMap<>();
    braces.getSettings().stream()
        .flatMap(setting -> items(setting.getValue()))
        .forEach(
            item -> {
              List<Variable> cells = Cells.filledBy(item, vocabulary);
              if (cells.size() == 1) {
                written.put(cells.get(0).index(), item);
              }
            });
    List<Edit> edits = new ArrayList<>();
    List<String> added = new ArrayList<>();
    for (int variable = 0; variable < values.size(); variable++) {
      if (values.get(variable) == draft.values().get(variable)) {
        continue;
      }
      String value =
          values.has(variable)
              ? vocabulary.source(vocabulary.domain(variable), values.get(variable))
              : "_";
      Expression item = written.get(variable);
      if (item != null) {
        edits.add(new Edit(Span.of(Syntax.locate(item)), value));
      } else if (draft.values().has(variable)) {
        return new Outcome.Refusal(
            vocabulary.variable(variable).name()
                + " is worked out by an expression. Edit that in the model.");
      } else {
        added.add(vocabulary.source(variable) + " = " + value);
      }
    }
    if (!added.isEmpty()) {
      List<Setting> settings = braces.getSettings();
      edits.add(
          settings.isEmpty()
              ? Edit.insert(Syntax.start(braces) + 1, " " + String.join(", ", added) + " ")
              : Edit.insert(
                  Syntax.end(settings.get(settings.size() - 1)), ", " + String.join(", ", added)));
    }
    edits.sort(Comparator.comparingInt(edit -> edit.span().offset()));
    return new Outcome.Change(Map.of(file(), edits));
  }

  private static Stream<Expression> items(Expression value) {
    return value instanceof ListLiteral list
        ? list.getItems().stream()
            .filter(item -> list.getLoop() == null)
            .flatMap(BracesStore::items)
        : Stream.of(value);
  }
}
