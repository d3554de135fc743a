package dev.acq.grounder.library;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.Numerals;
import dev.acq.core.Vocabulary;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.grounder.expression.Bindings;
import dev.acq.grounder.expression.Fault;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.grounder.expression.Items;
import dev.acq.grounder.expression.Value;
import dev.acq.language.Codes;
import dev.acq.language.Limits;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Indexed;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.RelationsEntry;
import dev.acq.language.acq.Sign;
import dev.acq.language.parsing.Syntax;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Grounds a {@code patterns} entry: one candidate for each relation, direction and {@link Pairing}.
 */
final class Patterns {
  /** An array or a slice: its variables row by row. */
  private record Target(
      String title, int[] shape, int[] variables, Supplier<Optional<PairingSource>> source) {}

  /** A relation along or against the order of the indices. */
  private record Direction(Expression relation, Form form, boolean backwards) {
    Term on(int earlier, int later) {
      return backwards ? form.on(later, earlier) : form.on(earlier, later);
    }
  }

  private final RelationsEntry entry;
  private final Interpreter interpreter;
  private final ConstraintMaker maker;
  private final Candidates candidates;
  private final RelationForms forms;
  private final Vocabulary vocabulary;

  Patterns(
      RelationsEntry entry,
      Interpreter interpreter,
      ConstraintMaker maker,
      Candidates candidates,
      RelationForms forms) {
    this.entry = entry;
    this.interpreter = interpreter;
    this.maker = maker;
    this.candidates = candidates;
    this.forms = forms;
    this.vocabulary = maker.constraints().vocabulary();
  }

  void ground(Bindings bindings) {
    for (Expression relation : entry.getRelations()) {
      int arity = interpreter.calls().arity(relation);
      if (arity != 2) {
        throw Fault.at(
            relation,
            Codes.ARITY,
            "`patterns` pairs cells, but "
                + Fault.quote(relation)
                + " takes "
                + Numerals.count(arity, "argument", "arguments"));
      }
    }
    if (entry.getOver().isEmpty()) {
      for (ArrayShape array : vocabulary.shapes()) {
        int[] shape = array.axes().stream().mapToInt(Domain::size).toArray();
        ground(
            new Target(
                array.name(),
                shape,
                IntStream.range(array.first(), array.first() + array.size()).toArray(),
                () -> PairingSource.of(array.name(), List.of(), entry, bindings, interpreter)));
      }
    }
    entry.getOver().forEach(node -> ground(target(node, bindings)));
  }

  private Target target(Expression node, Bindings bindings) {
    Value value = interpreter.sets().valueOrMembers(node, bindings);
    int[] variables = interpreter.variables(value, node).toArray();
    Optional<List<Integer>> shape = value instanceof Items list ? list.shape() : Optional.empty();
    if (shape.isEmpty()
        || shape.get().size() > Limits.DIMENSIONS
        || IntStream.of(variables).mapToObj(vocabulary::domain).distinct().count() > 1) {
      throw Fault.at(
          node,
          Codes.SHAPE,
          "`patterns` needs an array, a slice or a list of variables with one domain, and "
              + Fault.quote(node)
              + " is none");
    }
    String title =
        node instanceof Name name ? name.getText() : Syntax.text(node).replaceAll("\\s+", " ");
    String suffix = bindings.isEmpty() ? "" : " for " + interpreter.describe(bindings);
    return new Target(
        title + suffix,
        shape.get().stream().mapToInt(length -> length).toArray(),
        variables,
        () ->
            node instanceof Indexed slice
                ? PairingSource.of(
                    slice.getArray().getText(), slice.getIndices(), entry, bindings, interpreter)
                : PairingSource.of(
                    node instanceof Name ? title : "", List.of(), entry, bindings, interpreter));
  }

  private void ground(Target target) {
    if (target.variables().length < 2) {
      return;
    }
    Collection<List<Direction>> meanings = directions(target);
    if (meanings.isEmpty()) {
      return;
    }
    List<Pairing> pairings = new ArrayList<>();
    long[] parts = {0};
    Pairings.visit(
        target.shape(),
        pairing -> {
          parts[0] += pairing.pairs() * meanings.size();
          maker.expectParts(parts[0], entry);
          interpreter.work().spend(target.variables().length, entry);
          pairings.add(pairing);
        });
    for (List<Direction> same : meanings) {
      for (Pairing pairing : pairings) {
        Direction first = same.get(0);
        int id =
            candidates.add(
                maker.make(
                    conjunction(first, pairing, target.variables()),
                    pairing.pairs() * first.form().size(),
                    entry),
                forms.family(first.relation()),
                List.of());
        if (candidates.keepsOrigins()) {
          String relation = forms.family(first.relation()).title();
          candidates.note(
              id,
              new Origin(
                  target
                      .source()
                      .get()
                      .map(source -> source.of(relation, first.backwards(), pairing)),
                  new int[0]));
        }
        for (Direction each : same) {
          if (id != Candidates.DROPPED) {
            forms.madeBy(each.relation()).set(id);
          }

          candidates.name(
              id,
              forms.family(each.relation()).title()
                  + " "
                  + pairing.phrase()
                  + " "
                  + target.title()
                  + (each.backwards() ? ", backwards" : ""));
        }
      }
    }
  }

  /** The directions that fit, grouped by meaning, since {@code <} backwards is {@code >}. */
  private Collection<List<Direction>> directions(Target target) {
    int[] two = IntStream.of(target.variables()).distinct().limit(2).toArray();
    Domain domain = vocabulary.domain(two[0]);
    Map<Object, List<Direction>> byMeaning = new LinkedHashMap<>();
    for (boolean backwards : List.of(false, true)) {
      for (Expression relation : entry.getRelations()) {
        Optional<Form> form = forms.of(relation, List.of(domain, domain));
        if (form.isPresent() && two.length == 2) {
          Direction direction = new Direction(relation, form.get(), backwards);
          Object meaning =
              form.get().ownVariables().length > 0
                  ? direction
                  : maker.make(direction.on(two[0], two[1]), form.get().size(), entry);
          byMeaning.computeIfAbsent(meaning, key -> new ArrayList<>()).add(direction);
        }
      }
    }
    return byMeaning.values();
  }

  private Term conjunction(Direction direction, Pairing pairing, int[] variables) {
    boolean unequal = direction.relation() instanceof Sign sign && sign.getOperator().equals("!=");
    List<Term> terms = new ArrayList<>();
    for (int[] offsets : pairing.groups()) {
      int[] group = IntStream.of(offsets).map(offset -> variables[offset]).toArray();
      if (unequal && group.length > 2) {
        terms.add(
            new Term.Apply(
                Operator.ALL_DIFFERENT,
                IntStream.of(group).mapToObj(each -> Terms.variable(vocabulary, each)).toList()));
      } else {
        Tuples.combinations(group, 2, pair -> terms.add(direction.on(pair[0], pair[1])));
      }
    }
    return terms.size() == 1 ? terms.get(0) : new Term.Apply(Operator.AND, terms);
  }
}
