package dev.acq.grounder.examples;

import dev.acq.core.Sort;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Candidate;
import dev.acq.core.term.TermPrinter;
import dev.acq.grounder.expression.Bindings;
import dev.acq.grounder.expression.Fault;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.grounder.expression.Scalar;
import dev.acq.grounder.expression.Types;
import dev.acq.grounder.expression.Value;
import dev.acq.grounder.library.Candidates;
import dev.acq.grounder.library.ConstraintMaker;
import dev.acq.grounder.library.LibraryGrounder;
import dev.acq.language.Spelling;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Indexed;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Text;
import dev.acq.language.names.Definition;
import dev.acq.language.names.Resolver;
import dev.acq.language.parsing.Syntax;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Finds the candidates that an expectation or a command means, by name or by expression. */
public final class Subjects {
  /**
   * What was asked for.
   *
   * @param candidate empty if the library has no such
   * @param constraint empty for a name whose constraint is always true
   */
  public record Subject(String title, OptionalInt candidate, Optional<Constraint> constraint) {}

  private final Interpreter interpreter;
  private final ConstraintMaker maker;
  private final Candidates candidates;
  private final BiFunction<Expression, Bindings, Optional<Candidate>> quantified;
  private final Set<String> captions = new HashSet<>();

  /** The function finds a candidate that keeps its quantifiers. */
  public Subjects(
      Interpreter interpreter,
      ConstraintMaker maker,
      Candidates candidates,
      BiFunction<Expression, Bindings, Optional<Candidate>> quantified) {
    this.quantified = quantified;
    this.interpreter = interpreter;
    this.maker = maker;
    this.candidates = candidates;
    interpreter.environment().resolver().definitions().stream()
        .filter(definition -> definition.kind() == Definition.Kind.CANDIDATE)
        .forEach(definition -> captions.add(definition.name()));
  }

  /** One subject; or several for a list of conditions, or for a caption without its indices. */
  public List<Subject> of(Expression node, Bindings bindings) {
    boolean isParameter =
        node instanceof Name name
            && bindings.inOrder().stream().anyMatch(each -> each.name().equals(name.getText()));
    if ((node instanceof Name || node instanceof Text) && !isParameter) {
      String name = Resolver.textOf(node);
      if (candidates.names().contains(name)) {
        return List.of(named(name, node));
      } else if (captions.contains(name)) {
        interpreter.work().spend(candidates.names().size(), node);
        return candidates.names().stream()
            .filter(each -> each.startsWith(name + "["))
            .map(each -> named(each, node))
            .filter(each -> each.candidate().isPresent())
            .toList();
      } else if (node instanceof Text || !interpreter.environment().knows(name)) {
        return List.of(named(name, node));
      }
    } else if (node instanceof Indexed indexed && captions.contains(indexed.getArray().getText())) {
      Name caption = indexed.getArray();
      List<Value> indices =
          indexed.getIndices().stream()
              .<Value>map(index -> interpreter.scalar(index, bindings))
              .toList();
      String name = LibraryGrounder.name(caption.getText(), indices, interpreter);
      if (candidates.names().contains(name)
          || !interpreter.environment().knows(caption.getText())) {
        return List.of(named(name, node));
      }
    }
    Candidate found = quantified.apply(node, bindings).orElse(null);
    if (found != null) {
      return List.of(
          new Subject(
              found.title(interpreter.environment().vocabulary()),
              OptionalInt.of(found.id()),
              Optional.of(found.constraint())));
    }
    return interpreter.flatten(interpreter.value(node, bindings), node).stream()
        .map(each -> written(Types.require(Sort.TRUTH, each, node), node))
        .toList();
  }

  private Subject named(String name, Expression node) {
    if (!candidates.names().contains(name)) {
      List<String> near =
          node instanceof Indexed
              ? List.of()
              : Spelling.nearest(
                  name, Stream.concat(captions.stream(), candidates.names().stream()).toList());
      String sample =
          candidates.names().stream()
              .filter(
                  each ->
                      node instanceof Indexed
                          && each.startsWith(name.substring(0, name.indexOf('[') + 1)))
              .findFirst()
              .map(each -> "; the first of its family is " + Spelling.code(each))
              .orElse("");
      throw Fault.of(
          Spelling.unknown(
              Syntax.locate(node), "no candidate is called " + Spelling.code(name) + sample, near));
    }
    OptionalInt id = candidates.named(name);
    return new Subject(
        name,
        id,
        id.isEmpty()
            ? Optional.empty()
            : Optional.of(candidates.all().get(id.getAsInt()).constraint()));
  }

  private Subject written(Scalar condition, Expression node) {
    Constraint constraint = maker.make(condition, node);
    OptionalInt id = candidates.find(constraint);

    String name = id.isPresent() ? candidates.all().get(id.getAsInt()).name() : null;
    return new Subject(
        name != null ? name : TermPrinter.print(condition.term(), maker.constraints().vocabulary()),
        id,
        Optional.of(constraint));
  }
}
