package dev.acq.grounder.expression;

import dev.acq.core.Numerals;
import dev.acq.language.Codes;
import dev.acq.language.Spelling;
import dev.acq.language.acq.Call;
import dev.acq.language.acq.ExampleStatement;
import dev.acq.language.acq.ExpectStatement;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.RelationStatement;
import dev.acq.language.acq.Statement;
import dev.acq.language.acq.Text;
import dev.acq.language.names.Builtin;
import dev.acq.language.names.Definition;
import dev.acq.language.names.Parameters;
import dev.acq.language.names.Resolver;
import dev.acq.language.names.Role;
import dev.acq.language.parsing.Syntax;
import dev.acq.tables.text.Amount;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds unknown names and wrong numbers of arguments, also where no binding ever reaches them. */
public final class NameCheck {
  private final Environment environment;
  private final Report report;

  public NameCheck(Environment environment, Report report) {
    this.environment = environment;
    this.report = report;
  }

  /** Checks all but examples, whose every name is evaluated anyway. */
  public void checkAll() {
    for (Statement statement : environment.resolver().program().statements()) {
      if (statement instanceof ExampleStatement
          || (statement instanceof ExpectStatement expect && expect.getValues() != null)) {
        continue;
      }
      checkParameters(Parameters.of(statement));
      for (Expression node : Syntax.within(statement, Expression.class)) {
        if (node instanceof Name || node instanceof Text) {
          report.attempt(() -> check(node));
        }
      }
    }
  }

  private void checkParameters(List<Name> parameters) {
    Set<String> seen = new HashSet<>();
    for (Name parameter : parameters) {
      if (!seen.add(parameter.getText())) {
        report.error(
            parameter,
            Codes.DUPLICATE,
            "there are two parameters called " + Fault.quote(parameter));
      }
    }
  }

  private void check(Expression node) {
    Role role = Role.of(node);
    String text = Resolver.textOf(node);
    if (role == Role.FUNCTION) {
      checkFunction((Name) node);
    } else if ((role == Role.VALUE || role == Role.SUBJECT)
        && !environment.knows(text)
        && environment.resolver().resolve(node).isEmpty()) {
      // Only the library knows the names that patterns make.
      if (role == Role.SUBJECT && (node.eContainer() instanceof ExpectStatement)) {
        return;
      } else if (node instanceof Name name) {
        throw unknownValue(environment, name);
      } else if (Amount.written(text).isPresent()) {
        return;
      }
      List<String> near = Spelling.nearest(text, environment.symbolsInDomains().keySet());
      report.warning(
          node,
          Codes.NO_EFFECT,
          "no domain has the symbol " + Fault.quote(node) + Spelling.didYouMean(near));
    }
  }

  private void checkFunction(Name name) {
    Optional<RelationStatement> relation = environment.relation(name.getText());
    if (relation.isEmpty()
        && !(name.eContainer() instanceof Call && Builtin.named(name.getText()).isPresent())) {
      throw unknownFunction(environment, name);
    }
    if (name.eContainer() instanceof Call call && call.getLoop() == null) {
      relation.ifPresent(
          found -> checkArity(call, found.getParameters().size(), call.getItems().size()));
    }
  }

  static void checkArity(Call call, int wanted, int found) {
    if (wanted != found) {
      throw Fault.at(
          call,
          Codes.ARITY,
          Fault.quote(call.getFunction())
              + " takes "
              + Numerals.count(wanted, "argument", "arguments")
              + ", not "
              + found);
    }
  }

  static Fault unknownValue(Environment environment, Name name) {
    return NameHints.hyphenated(environment, name).orElseGet(() -> misspelt(environment, name));
  }

  private static Fault misspelt(Environment environment, Name name) {
    List<String> known = environment.knownNames();
    environment.resolver().visibleAt(name).forEach(definition -> known.add(definition.name()));
    known.addAll(List.of("true", "false"));
    if (Role.of(name) == Role.SUBJECT) {
      environment.resolver().definitions().stream()
          .filter(each -> each.kind() == Definition.Kind.CANDIDATE)
          .forEach(each -> known.add(each.name()));
    }
    List<String> near = Spelling.nearest(name.getText(), known);
    String hint = near.isEmpty() ? NameHints.forValue(environment, name) : "";
    return Fault.of(
        Spelling.unknown(Syntax.locate(name), "unknown name " + Fault.quote(name) + hint, near));
  }

  /** For a name that is called, or listed in a library, but is no relation. */
  public static Fault unknownFunction(Environment environment, Name name) {
    boolean called = name.eContainer() instanceof Call;
    List<String> known = new ArrayList<>();
    environment.resolver().definitions().stream()
        .filter(each -> each.kind() == Definition.Kind.RELATION)
        .forEach(each -> known.add(each.name()));
    if (called) {
      Stream.of(Builtin.values()).forEach(each -> known.add(each.word()));
    }
    String message =
        (called ? "unknown relation or function " : "unknown relation ") + Fault.quote(name);
    if (environment.knows(name.getText())) {
      message =
          Fault.quote(name)
              + " is no relation"
              + (called ? "; an array takes its indices in square brackets" : "");
    } else if (Builtin.named(name.getText()).isPresent()) {
      message =
          Fault.quote(name)
              + " is a function, not a relation; use it in a `candidate`, or declare a relation"
              + " that calls it";
    }
    List<String> near = Spelling.nearest(name.getText(), known);
    return Fault.of(
        Spelling.unknown(
            Syntax.locate(name),
            message,
            called && near.isEmpty() ? NameHints.functionsLike(name) : near));
  }
}
