package dev.acq.grounder.library;

import dev.acq.core.Domain;
import dev.acq.core.problem.Family;
import dev.acq.grounder.expression.Fault;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.grounder.expression.Scalar;
import dev.acq.grounder.expression.Work;
import dev.acq.language.Codes;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.RelationsEntry;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What the relations of one entry say of variables with given domains, worked out once for each
 * combination.
 */
final class RelationForms {
  private record Key(Expression relation, List<Domain> domains) {}

  private final RelationsEntry entry;
  private final Families families;
  private final Interpreter interpreter;
  private final ConstraintMaker maker;
  private final Map<Key, Optional<Form>> forms = new HashMap<>();
  private final Set<Expression> fitting = new HashSet<>();
  private final Map<Expression, String> misfits = new HashMap<>();
  private final Map<Expression, BitSet> made = new HashMap<>();

  RelationForms(
      RelationsEntry entry, Families families, Interpreter interpreter, ConstraintMaker maker) {
    this.families = families;
    this.entry = entry;
    this.interpreter = interpreter.choosy();
    this.maker = maker;
  }

  /** Empty where the types do not fit. */
  Optional<Form> of(Expression relation, List<Domain> domains) {
    return forms.computeIfAbsent(new Key(relation, domains), this::evaluate);
  }

  private Optional<Form> evaluate(Key key) {
    List<Scalar> placeholders = new ArrayList<>();
    for (Domain domain : key.domains()) {
      placeholders.add(
          Scalar.variable(maker.constraints().vocabulary().size() + placeholders.size(), domain));
    }
    interpreter.work().spend(Work.COMBINATION, entry);
    try {
      Form form = maker.form(interpreter.calls().apply(key.relation(), placeholders));
      fitting.add(key.relation());
      return Optional.of(form);
    } catch (Fault fault) {
      if (!fault.isMisfit()) {
        throw fault;
      }
      misfits.putIfAbsent(key.relation(), fault.diagnostic().orElseThrow().message());
      return Optional.empty();
    }
  }

  Family family(Expression relation) {
    return families.of(relation);
  }

  /** The candidates that a listed relation has made, for the caller to add to. */
  BitSet madeBy(Expression relation) {
    return made.computeIfAbsent(relation, key -> new BitSet());
  }

  /** Warns of each listed relation that fitted nowhere, and tells whether there is one. */
  boolean warnOfMisfits() {
    List<Expression> unfit =
        entry.getRelations().stream()
            .filter(relation -> misfits.containsKey(relation) && !fitting.contains(relation))
            .toList();
    for (Expression relation : unfit) {
      String message =
          "no variables here fit " + Fault.quote(relation) + ": " + misfits.get(relation);
      interpreter.report().warning(relation, Codes.NO_EFFECT, message);
    }
    return !unfit.isEmpty();
  }
}
