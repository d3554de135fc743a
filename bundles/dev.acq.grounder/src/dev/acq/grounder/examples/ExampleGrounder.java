package dev.acq.grounder.examples;

import dev.acq.core.Assignment;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.source.Location;
import dev.acq.grounder.expression.Fault;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.grounder.expression.Places;
import dev.acq.grounder.expression.Report;
import dev.acq.language.Codes;
import dev.acq.language.acq.ExampleStatement;
import dev.acq.language.acq.ExamplesStatement;
import dev.acq.language.acq.IgnoreStatement;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Statement;
import dev.acq.language.names.Program;
import dev.acq.language.parsing.Syntax;
import dev.acq.tables.layouts.TableExample;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Grounds the examples and the cases to predict, written or read. */
public final class ExampleGrounder {
  private final Interpreter interpreter;
  private final InlineValues values;
  private final TableReader tables;
  private final KnownValues known;
  private final Report report;
  private final List<SourcedExample> examples = new ArrayList<>();
  private final List<PredictionCase> cases = new ArrayList<>();
  private final Map<String, Name> names = new HashMap<>();

  public ExampleGrounder(
      Interpreter interpreter, InlineValues values, TableReader tables, KnownValues known) {
    this.known = known;
    this.interpreter = interpreter;
    this.values = values;
    this.tables = tables;
    this.report = interpreter.report();
  }

  /** The examples in the order written, less the ignored. */
  public List<SourcedExample> examples() {
    return examples;
  }

  public List<PredictionCase> cases() {
    return cases;
  }

  public void ground(Program program) {
    boolean complete = true;
    for (Statement statement : program.statements()) {
      if (statement instanceof ExampleStatement example && example.getPath() == null) {
        complete &= report.attempt(() -> values.reserve(1, example));
      }
    }
    for (Statement statement : program.statements()) {
      if (statement instanceof ExampleStatement example) {
        complete &= report.attempt(() -> ground(example));
      } else if (statement instanceof ExamplesStatement labelled) {
        complete &= report.attempt(() -> add(tables.labelled(labelled, interpreter), labelled));
      }
    }
    if (complete) {
      Ignores ignores = new Ignores(examples, interpreter.environment().vocabulary(), report);
      examples.removeIf(ignores.find(program.all(IgnoreStatement.class))::contains);
    }
  }

  private void ground(ExampleStatement statement) {
    Location location = Syntax.locate(statement);
    boolean isCase = statement.getLabel().equals("predict");
    Label label =
        isCase ? Label.UNLABELLED : Label.valueOf(statement.getLabel().toUpperCase(Locale.ROOT));
    if (statement.getPath() == null) {
      String name =
          statement.getName() == null ? "line " + location.line() : statement.getName().getText();
      Assignment assignment =
          known.of(
              statement,
              interpreter,
              () -> values.evaluate(statement.getValues().getSettings(), isCase));
      if (isCase) {
        cases.add(new PredictionCase(name, assignment, location, location));
      } else {
        checkName(statement.getName());
        examples.add(
            new SourcedExample(new Example(name, label, assignment), location, location, name));
      }
    } else if (isCase) {
      List<TableExample> rows =
          tables.cases(statement.getPath(), statement.getOptions(), interpreter);
      values.reserve(rows.size(), statement);
      rows.forEach(
          row ->
              cases.add(
                  new PredictionCase(
                      row.example().name(), row.example().values(), row.location(), location)));
    } else {
      add(
          tables.examples(statement.getPath(), statement.getOptions(), label, interpreter),
          statement);
    }
  }

  private void add(List<TableExample> rows, Statement statement) {
    values.reserve(rows.size(), statement);
    Location location = Syntax.locate(statement);
    rows.forEach(row -> examples.add(SourcedExample.of(row, location)));
  }

  private void checkName(@Nullable Name name) {
    Name earlier = name == null ? null : names.putIfAbsent(name.getText(), name);
    // Two models that are imported together may well number their examples alike.
    if (name != null && earlier != null && Syntax.file(earlier).equals(Syntax.file(name))) {
      String place = Places.seenFrom(Syntax.locate(earlier), Syntax.locate(name));
      report.warning(
          name, Codes.DUPLICATE, "the example " + place + " is also called " + Fault.quote(name));
    }
  }
}
