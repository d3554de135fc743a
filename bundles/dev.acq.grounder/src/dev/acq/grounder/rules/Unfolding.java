package dev.acq.grounder.rules;

import dev.acq.core.Domain;
import dev.acq.core.Vocabulary;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.grounder.expression.Bindings;
import dev.acq.grounder.expression.Scalar;
import dev.acq.grounder.expression.Work;
import dev.acq.grounder.library.Tuples;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.RuleStatement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;

/**
 * Works a rule with parameters out for each combination of {@link Groups}, and collects the results
 * as schemas.
 */
final class Unfolding {
  /** The rule under one binding of its generators, for one combination of groups. */
  record Case(List<Atom> atoms, List<Integer> combination) {
    boolean hasOwnVariables(int firstPlaceholder) {
      return atoms.stream()
          .flatMapToInt(atom -> IntStream.of(Terms.scope(atom.term())))
          .anyMatch(variable -> variable < firstPlaceholder);
    }
  }

  /** Tells whether premises imply a conclusion. */
  interface Prover {
    boolean proves(List<Term> atoms, IntFunction<Domain> domains, EObject node);
  }

  private final WrittenRule rule;
  private final RuleStatement statement;
  private final Groups groups;
  private final Vocabulary vocabulary;
  private final Work work;
  private final Map<List<Atom>, Set<List<Integer>>> combinationsByAtoms = new LinkedHashMap<>();

  Unfolding(WrittenRule rule, Groups groups, Vocabulary vocabulary, Work work) {
    this.rule = rule;
    this.statement = rule.statement();
    this.groups = groups;
    this.vocabulary = vocabulary;
    this.work = work;
  }

  /** Collects all cases, and gives those that are not proved. */
  List<Case> unfold(Prover prover) {
    List<Name> parameters = statement.getParameters();
    int first = vocabulary.size();
    work.expect(
        (long)
            (Math.min(
                    Math.pow(groups.count(), parameters.size()),
                    Tuples.count(first, parameters.size()))
                * Work.COMBINATION),
        statement);
    List<Case> doubtful = new ArrayList<>();
    groups.combinations(
        parameters.size(),
        combination -> {
          Bindings bindings = Bindings.NONE;
          for (int i = 0; i < parameters.size(); i++) {
            bindings =
                bindings.with(
                    parameters.get(i).getText(), groups.placeholder(combination.get(i), first + i));
          }
          work.spend(Work.COMBINATION, statement);
          IntFunction<Domain> domains =
              variable ->
                  variable < first
                      ? vocabulary.domain(variable)
                      : groups.domain(combination.get(variable - first));
          rule.instances(
              bindings,
              conditions -> {
                work.spend(
                    Work.COMBINATION + conditions.stream().mapToLong(Scalar::size).sum(),
                    statement);
                List<Term> terms = conditions.stream().map(Scalar::term).toList();
                List<Atom> atoms = terms.stream().map(term -> Atom.of(term, first)).toList();
                combinationsByAtoms
                    .computeIfAbsent(atoms, key -> new LinkedHashSet<>())
                    .add(combination);
                if (!prover.proves(terms, domains, statement)) {
                  doubtful.add(new Case(atoms, combination));
                }
              });
        });
    return doubtful;
  }

  /** The schemas each of whose atoms is a candidate somewhere. */
  List<Schema> schemas(AtomMatcher matcher) {
    List<Schema> schemas = new ArrayList<>();
    combinationsByAtoms.forEach(
        (atoms, combinations) -> schema(atoms, combinations, matcher).ifPresent(schemas::add));
    return schemas;
  }

  Optional<Schema> schema(Case one, AtomMatcher matcher) {
    return schema(one.atoms(), Set.of(one.combination()), matcher);
  }

  private Optional<Schema> schema(
      List<Atom> atoms, Set<List<Integer>> combinations, AtomMatcher matcher) {
    List<Matches> matches = new ArrayList<>();
    for (Atom atom : atoms) {
      Matches found =
          matcher.match(atom, groups, Schema.project(combinations, atom.parameters()), statement);
      if (found.size() == 0) {
        return Optional.empty();
      }
      matches.add(found);
    }
    return Optional.of(
        new Schema(statement.getName().getText(), atoms, matches, groups, combinations));
  }
}
