package dev.acq.grounder.examples;

import dev.acq.core.Numerals;
import dev.acq.core.Variable;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Label;
import dev.acq.core.source.Location;
import dev.acq.grounder.expression.Bindings;
import dev.acq.grounder.expression.Fault;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.language.Codes;
import dev.acq.language.Limits;
import dev.acq.language.Spelling;
import dev.acq.language.acq.ExpectStatement;
import dev.acq.language.names.Program;
import dev.acq.language.parsing.Syntax;
import dev.acq.tables.layouts.TableExample;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Grounds the {@code expect} statements. */
public final class ExpectationGrounder {
  private static final int MOST_NAMED = 5;

  private final Interpreter interpreter;
  private final Subjects subjects;
  private final InlineValues values;
  private final TableReader tables;
  private final List<Expectation> expectations = new ArrayList<>();

  public ExpectationGrounder(
      Interpreter interpreter, Subjects subjects, InlineValues values, TableReader tables) {
    this.interpreter = interpreter;
    this.subjects = subjects;
    this.values = values;
    this.tables = tables;
  }

  /**
   * Unless the library is {@code whole}, it leaves out those about candidates, which would be
   * missed for no fault of theirs.
   */
  public List<Expectation> ground(Program program, boolean whole) {
    return ground(program, whole, statement -> verdicts(statement, Syntax.locate(statement)));
  }

  /** For a model with inputs, whose {@code accepts} and {@code rejects} have been read already. */
  public List<Expectation> ground(
      Program program, Function<ExpectStatement, List<Expectation>> verdicts) {
    return ground(program, true, statement -> expectations.addAll(verdicts.apply(statement)));
  }

  private List<Expectation> ground(
      Program program, boolean whole, Consumer<ExpectStatement> verdicts) {
    for (ExpectStatement statement : program.all(ExpectStatement.class)) {
      if (whole || (statement.getSubject() == null && statement.getMembers().isEmpty())) {
        interpreter.report().attempt(() -> ground(statement, Syntax.locate(statement), verdicts));
      }
    }
    return expectations;
  }

  private void ground(
      ExpectStatement statement, Location location, Consumer<ExpectStatement> verdicts) {
    int before = expectations.size();
    switch (statement.getKind()) {
      case "converged" -> expectations.add(new Expectation.Converged(location));
      case "accepts", "rejects" -> verdicts.accept(statement);
      case "verified" ->
          tables
              .expand(statement.getPath(), statement.getOptions(), interpreter)
              .forEach(
                  file ->
                      expectations.add(
                          new Expectation.Verified(location, file, tables.snapshot(file))));
      case "member" -> {
        List<Constraint> constraints = new ArrayList<>();
        statement
            .getMembers()
            .forEach(
                member ->
                    subjects
                        .of(member, Bindings.NONE)
                        .forEach(each -> each.constraint().ifPresent(constraints::add)));
        expectations.add(new Expectation.Member(location, constraints));
      }
      default -> statuses(statement, location);
    }
    if (expectations.size() == before) {
      interpreter.report().warning(statement, Codes.NO_EFFECT, "this expectation tests nothing");
    }
  }

  private void verdicts(ExpectStatement statement, Location location) {
    boolean accepts = statement.getKind().equals("accepts");
    if (statement.getPath() == null) {
      values.reserve(1, statement);
      expectations.add(
          new Expectation.Verdict(
              location,
              accepts,
              "line " + location.line(),
              values.evaluate(statement.getValues().getSettings(), false),
              location));
      return;
    }
    List<TableExample> rows =
        tables.examples(statement.getPath(), statement.getOptions(), Label.UNLABELLED, interpreter);
    List<Variable> lacking =
        rows.isEmpty()
            ? List.of()
            : tables.lacking(statement.getPath(), statement.getOptions(), interpreter);
    if (!lacking.isEmpty()) {
      expectations.add(
          new Expectation.Unmet(
              location,
              Syntax.text(statement.getPath())
                  + " has no column for "
                  + Numerals.some(lacking, MOST_NAMED, each -> Spelling.code(each.name()))
                  + "; mend its header, or name what it lacks in the option 'skip' to test partial"
                  + " rows"));
      return;
    }
    values.reserve(rows.size(), statement);
    rows.forEach(
        row ->
            expectations.add(
                new Expectation.Verdict(
                    location,
                    accepts,
                    row.example().name(),
                    row.example().values(),
                    row.location())));
  }

  private void statuses(ExpectStatement statement, Location location) {
    checkCount(
        interpreter.loops().count(statement.getLoop(), Bindings.NONE, Limits.INSTANCES), statement);
    interpreter
        .loops()
        .forEach(
            statement.getLoop(),
            Bindings.NONE,
            bindings -> {
              for (Subjects.Subject subject : subjects.of(statement.getSubject(), bindings)) {
                checkCount(1, statement);
                expectations.add(
                    new Expectation.Status(
                        location, statement.getKind(), subject.title(), subject.candidate()));
              }
            });
  }

  private void checkCount(long more, ExpectStatement statement) {
    if (expectations.size() + more > Limits.INSTANCES) {
      throw Fault.limit(statement, "this makes more than", Limits.INSTANCES, "expectations");
    }
  }
}
