package dev.acq.grounder.general;

import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Side;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.grounder.expression.Bindings;
import dev.acq.grounder.expression.Fault;
import dev.acq.grounder.expression.Scalar;
import dev.acq.grounder.expression.Value;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.grounder.instances.Instances;
import dev.acq.grounder.instances.Signature;
import dev.acq.grounder.library.ConstraintMaker;
import dev.acq.grounder.library.Families;
import dev.acq.grounder.library.LibraryGrounder;
import dev.acq.grounder.library.Rewriting;
import dev.acq.language.Limits;
import dev.acq.language.acq.AllVariables;
import dev.acq.language.acq.Blank;
import dev.acq.language.acq.Call;
import dev.acq.language.acq.Compared;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Loop;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Or;
import dev.acq.language.names.Definition;
import dev.acq.language.parsing.Syntax;
import dev.acq.patterns.Range;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a statistic of each binding of a written entry, given or decision, for all instances. */
final class WrittenRules {
  /**
   * A statistic and what it came from.
   *
   * @param binding as the first instance that has it gives it
   * @param indices the binding as a name shows it
   */
  record Bound(Written statistic, List<Term> binding, List<String> indices) {}

  /** The value of a parameter. */
  private record Argument(String source, boolean isConstant) {
    static Argument of(Term term, Vocabulary vocabulary) {
      return new Argument(Rewriting.argument(term, vocabulary), term instanceof Term.Constant);
    }
  }

  private final Instances instances;
  private final Families families;
  private final List<GroundInstance> seen;

  WrittenRules(Instances instances, Families families, List<GroundInstance> seen) {
    this.instances = instances;
    this.families = families;
    this.seen = seen;
  }

  /**
   * The statistics of a given. Where its bindings depend on the instance it is one, since it also
   * holds for those that no example has.
   */
  List<Written> givens(@Nullable Name caption, Expression body, @Nullable Loop loop) {
    if (loop == null || !dependsOnInstance(loop)) {
      return of(caption, body, loop).stream().map(Bound::statistic).toList();
    }
    Written whole =
        new Written(
            caption == null ? "" : caption.getText(),
            List.of(),
            range -> Rewriting.forAll(body, loop),
            Optional::of,
            instance -> conjunction(body, loop, instance),
            instances);
    seen.forEach(instance -> whole.on(instance.instance()));
    return List.of(whole);
  }

  private static Term conjunction(Expression body, Loop loop, GroundInstance instance) {
    return instance.evaluate(
        interpreter -> {
          List<Term> parts = new ArrayList<>();
          interpreter
              .loops()
              .forEach(
                  loop, Bindings.NONE, each -> parts.add(interpreter.condition(body, each).term()));
          return parts.isEmpty() ? Terms.truth(true) : new Term.Apply(Operator.AND, parts);
        });
  }

  private boolean dependsOnInstance(Loop loop) {
    Signature signature = instances.signature();
    return signature.mentionsInput(loop)
        || (signature.hasInputs() && !Syntax.within(loop, AllVariables.class).isEmpty())
        || Syntax.within(loop, Name.class).stream()
            .flatMap(name -> signature.resolver().resolve(name).stream())
            .anyMatch(
                used ->
                    used.kind() == Definition.Kind.VARIABLE
                        && signature.mentionsInput(used.statement()));
  }

  /**
   * A binding that an instance lacks says nothing there.
   *
   * @throws InvalidInputException if the body is at fault in an instance seen
   */
  List<Bound> of(@Nullable Name caption, Expression body, @Nullable Loop loop) {
    List<Side> sides = families.holeSides(body);
    Map<GroundInstance, Map<List<String>, Bindings>> bindings = new ConcurrentHashMap<>();
    Function<GroundInstance, Map<List<String>, Bindings>> bindingsIn =
        instance -> bindings.computeIfAbsent(instance, key -> bindings(loop, key));
    Map<List<String>, Bound> found = new LinkedHashMap<>();
    for (GroundInstance first : seen) {
      bindingsIn
          .apply(first)
          .forEach(
              (indices, binding) ->
                  found.computeIfAbsent(
                      indices,
                      unused -> {
                        List<Argument> values =
                            binding.terms().stream()
                                .map(term -> Argument.of(term, first.vocabulary()))
                                .toList();
                        int[] cells =
                            binding.terms().stream()
                                .flatMapToInt(term -> IntStream.of(Terms.scope(term)))
                                .toArray();
                        Written statistic =
                            new Written(
                                caption == null
                                    ? ""
                                    : LibraryGrounder.name(caption.getText(), indices),
                                sides,
                                range -> source(body, loop, values, range),
                                source ->
                                    Optional.of(
                                        NamedCells.whereTheyExist(
                                            source, cells, first, instances.schema())),
                                instance ->
                                    meaning(
                                        body,
                                        !sides.isEmpty(),
                                        bindingsIn.apply(instance).get(indices),
                                        instance),
                                instances);
                        return new Bound(statistic, binding.terms(), indices);
                      }));
    }
    found
        .values()
        .forEach(bound -> seen.forEach(instance -> bound.statistic().on(instance.instance())));
    return List.copyOf(found.values());
  }

  private static Map<List<String>, Bindings> bindings(
      @Nullable Loop loop, GroundInstance instance) {
    return instance.evaluate(
        interpreter -> {
          if (loop != null
              && interpreter.loops().count(loop, Bindings.NONE, Limits.GENERAL_BINDINGS)
                  > Limits.GENERAL_BINDINGS) {
            throw Fault.limit(
                loop,
                "with inputs or a hole, this has more than",
                Limits.GENERAL_BINDINGS,
                "bindings");
          }
          Map<List<String>, Bindings> all = new LinkedHashMap<>();
          interpreter
              .loops()
              .forEach(
                  loop,
                  Bindings.NONE,
                  each ->
                      all.put(
                          each.inOrder().stream()
                              .map(one -> interpreter.describe(one.value()))
                              .toList(),
                          each));
          return all;
        });
  }

  private static Term meaning(
      Expression body, boolean hasHole, @Nullable Bindings binding, GroundInstance instance) {
    if (binding == null) {
      return Terms.truth(true);
    }
    return instance.evaluate(
        interpreter -> {
          try {
            Scalar condition =
                interpreter.condition(
                    body, hasHole ? binding.with(Bindings.HOLE, Value.Missing.VALUE) : binding);
            if (!hasHole) {
              new ConstraintMaker(instance.constraints(), interpreter.work()).make(condition, body);
            }
            return condition.term();
          } catch (Fault fault) {
            throw binding.isEmpty()
                ? fault
                : fault.withBindings(() -> interpreter.describe(binding));
          }
        });
  }

  private String source(Expression body, @Nullable Loop loop, List<Argument> values, Range range) {
    List<Blank> holes = Syntax.within(body, Blank.class);
    if (holes.isEmpty()) {
      return bound(body, loop, values, new Rewriting());
    }
    Compared compared = (Compared) holes.get(0).eContainer();
    Expression measure =
        compared.getLeft().equals(holes.get(0)) ? compared.getRight() : compared.getLeft();
    boolean isConjunction =
        Syntax.within(body, Or.class).isEmpty()
            && Syntax.within(body, Call.class).stream()
                .noneMatch(call -> call.getFunction().getText().equals("any"));
    List<Range> parts =
        isConjunction ? List.of(range) : range.sides().stream().map(range::only).toList();
    List<String> sources =
        parts.stream()
            .map(
                part -> {
                  Rewriting filled = new Rewriting();
                  filled.replace(compared, () -> part.source(filled.text(measure)));
                  return bound(body, loop, values, filled);
                })
            .toList();
    return sources.size() == 1 ? sources.get(0) : "(" + String.join(") and (", sources) + ")";
  }

  /**
   * The body with the values of its parameters. Where inputs decide the bindings, it keeps its
   * loop.
   */
  private String bound(Expression body, @Nullable Loop loop, List<Argument> values, Rewriting all) {
    List<dev.acq.language.acq.Generator> generators =
        loop == null ? List.of() : loop.getGenerators();

    boolean keepsLoop = loop != null && dependsOnInstance(loop);
    List<String> kept = new ArrayList<>();
    for (int at = 0; at < generators.size(); at++) {
      dev.acq.language.acq.Generator generator = generators.get(at);
      Argument value = values.get(at);
      if (keepsLoop && value.isConstant()) {
        String name = Syntax.text(generator.getName());
        Expression filter = generator.getCondition();
        kept.add(
            name
                + " in "
                + all.text(generator.getSource())
                + " where "
                + name
                + " == "
                + value.source()
                + (filter == null ? "" : " and (" + all.text(filter) + ")"));
      } else {

        Stream.concat(
                Stream.of(body),
                generators.stream()
                    .flatMap(each -> Stream.of(each.getSource(), each.getCondition())))
            .filter(Objects::nonNull)
            .flatMap(node -> families.uses(generator.getName(), node).stream())
            .forEach(use -> all.replace(use, value::source));
      }
    }
    return kept.isEmpty()
        ? all.text(body)
        : "all(" + all.text(body) + " for " + String.join(", ", kept) + ")";
  }
}
