package dev.acq.grounder.general;

import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Family;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.grounder.instances.Instances;
import dev.acq.grounder.library.Candidates;
import dev.acq.grounder.library.ConstraintMaker;
import dev.acq.grounder.library.Families;
import dev.acq.grounder.library.LibraryGrounder;
import dev.acq.grounder.library.Origin;
import dev.acq.language.acq.RelationsEntry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;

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
      Candidates library = library(instance);
      for (Candidate candidate : library.all()) {
        Origin origin = library.origin(candidate.id());
        String name = candidate.name();
        found.computeIfAbsent(
            name == null ? origin.source().orElseThrow() : name,
            key -> new Listed(statistic(candidate, origin, instance), candidate.family()));
      }
    }
    return List.copyOf(found.values());
  }

  private Written statistic(Candidate candidate, Origin origin, GroundInstance first) {
    String name = Objects.requireNonNullElse(candidate.name(), "");
    Optional<String> standalone =
        origin
            .source()
            .map(
                source ->
                    NamedCells.whereTheyExist(source, origin.cells(), first, instances.schema()));

    return new Written(
        name,
        List.of(),
        range -> origin.source().orElseGet(() -> candidate.constraint().source(first.vocabulary())),
        source -> standalone,
        range -> Optional.empty(),
        instance -> meaning(name, standalone, instance),
        instances);
  }

  /** An instance may lack a pattern's name only because another pattern pairs the same cells. */
  private Term meaning(String name, Optional<String> standalone, GroundInstance instance) {
    if (name.isEmpty() || !library(instance).names().contains(name)) {
      return standalone.map(instance::condition).orElse(Terms.truth(true));
    }
    Candidates library = library(instance);
    OptionalInt id = library.named(name);
    return id.isEmpty() ? Terms.truth(true) : library.all().get(id.getAsInt()).constraint().term();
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
                  library.candidates().keepOrigins();
                  library.ground(List.of(), List.of(entry));
                  return library.candidates();
                }));
  }
}
