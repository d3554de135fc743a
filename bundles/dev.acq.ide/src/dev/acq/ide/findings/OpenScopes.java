package dev.acq.ide.findings;

import dev.acq.core.Numerals;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.grounder.library.LibraryEntry;
import dev.acq.ide.rules.LearnedRules;
import dev.acq.ide.text.Sentences;
import dev.acq.ide.text.Tone;
import dev.acq.learner.Clause;
import dev.acq.learner.Learned;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Notes on each library entry for the few scopes where another example would help most. */
public final class OpenScopes {
  /** The code of these notes. Data: the scope's title, then the names of its variables. */
  public static final String CODE = "open-scope";

  private static final int PER_ENTRY = 3;
  private static final int MOST_CANDIDATES = 4;
  private static final int LONGEST_CANDIDATE = 60;

  private record Weighed(Scope scope, double suspicion) {}

  private OpenScopes() {}

  /** None for a model that needs mending first. */
  public static List<Diagnostic> of(Results results) {
    if (results.learned().state().isBroken()) {
      return List.of();
    }
    double[] suspicion = suspicion(results.learned());
    Comparator<Weighed> byUse =
        Comparator.comparingDouble(Weighed::suspicion)
            .thenComparingInt(each -> each.scope().candidates().size())
            .reversed();
    List<Diagnostic> notes = new ArrayList<>();
    for (LibraryEntry entry : results.entries()) {
      Scope.group(
              results
                  .candidates(entry.candidates())
                  .filter(
                      each ->
                          results.status(each) == Tone.OPEN && LearnedRules.ruleOf(each).isEmpty()))
          .stream()
          .map(
              scope ->
                  new Weighed(
                      scope,
                      scope.candidates().stream().mapToDouble(each -> suspicion[each.id()]).sum()))
          .sorted(byUse)
          .limit(PER_ENTRY)
          .forEach(best -> notes.add(note(entry.location(), best.scope(), results.vocabulary())));
    }
    return notes;
  }

  /** Each negative example that no fixed candidate explains shares one point among its clause. */
  private static double[] suspicion(Learned learned) {
    double[] suspicion = new double[learned.problem().candidates().size()];
    BitSet fixed = learned.fixed();
    for (Clause clause : learned.space().clauses()) {
      if (clause.candidates().stream().noneMatch(fixed::get)) {
        clause.candidates().stream()
            .forEach(id -> suspicion[id] += 1.0 / clause.candidates().size());
      }
    }
    return suspicion;
  }

  private static Diagnostic note(Location entry, Scope scope, Vocabulary vocabulary) {
    String listed =
        Numerals.some(
            scope.candidates(),
            MOST_CANDIDATES,
            each -> Sentences.shortened(each.title(vocabulary), LONGEST_CANDIDATE));
    String message = "open on " + scope.title(vocabulary) + ": " + listed;
    Stream<String> names = scope.variables().stream().map(v -> vocabulary.variable(v).name());
    String[] data = Stream.concat(Stream.of(scope.title(vocabulary)), names).toArray(String[]::new);
    return Diagnostic.note(entry, message).withCode(CODE, data);
  }
}
