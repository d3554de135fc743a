package dev.acq.grounder.general;

import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Family;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.grounder.instances.Instances;
import dev.acq.grounder.library.Candidates;
import dev.acq.grounder.library.ConstraintMaker;
import dev.acq.grounder.library.Families;
import dev.acq.grounder.library.LibraryGrounder;
import dev.acq.language.acq.RelationsEntry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Makes statistics of what the {@code relations} and {@code patterns} of a model with inputs list.
 */
final class ListedRules {
  /** A statistic and its family. */
  record Listed(Written statistic, Family family) {}

  private final Instances instances;
  private final Families families;
  private final RelationsEntry entry;
  private final Map<GroundInstance, Candidates> libraries = new ConcurrentHashMap<>();

  ListedRules(Instances instances, Families families, RelationsEntry entry) {
    this.instances = instances;
    this.families = families;
    this.entry = entry;
  }

  /** Each candidate that any of these instances has, known by its name or else by its source. */
  List<Listed> in(List<GroundInstance> seen) {
    Map<String, Listed> found = new LinkedHashMap<>();
    for (int at = seen.size() - 1; at >= 0; at--) {
      GroundInstance instance = seen.get(at);
      for (Candidate candidate : library(instance).all()) {
        String name = candidate.name();
        Supplier<String> source = () -> candidate.constraint().source(instance.vocabulary());
        found.computeIfAbsent(
            name == null ? source.get() : name,
            key ->
                new Listed(
                    new Written(
                        name == null ? "" : name,
                        List.of(),
                        range -> source.get(),
                        other -> name == null ? parsed(key, other) : named(key, other),
                        instances),
                    candidate.family()));
      }
    }
    return List.copyOf(found.values());
  }

  private Candidates library(GroundInstance instance) {
    return libraries.computeIfAbsent(
        instance,
        key ->
            key.evaluate(
                interpreter -> {
                  LibraryGrounder library =
                      new LibraryGrounder(
                          families,
                          interpreter,
                          new ConstraintMaker(key.constraints(), interpreter.work()));
                  library.ground(List.of(), List.of(entry));
                  return library.candidates();
                }));
  }

  private Term named(String name, GroundInstance instance) {
    Candidates library = library(instance);
    OptionalInt id = library.named(name);
    return id.isEmpty() ? Terms.truth(true) : library.all().get(id.getAsInt()).constraint().term();
  }

  private static Term parsed(String source, GroundInstance instance) {
    try {
      return instance.condition(source);
    } catch (InvalidInputException e) {
      // The instance lacks one of its variables.
      return Terms.truth(true);
    }
  }
}
