package dev.acq.grounder;

import dev.acq.core.problem.GroundRule;
import dev.acq.core.problem.Problem;
import dev.acq.core.source.Location;
import dev.acq.grounder.examples.SourcedExample;
import dev.acq.grounder.library.LibraryEntry;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** Where the parts of a ground problem are written. */
public final class Trace {
  private final GroundLibrary library;
  private final List<Location> variables;
  private final List<SourcedExample> examples;
  private final NavigableMap<Integer, LibraryEntry> byFirstCandidate = new TreeMap<>();

  Trace(GroundLibrary library, List<Location> variables, List<SourcedExample> examples) {
    this.library = library;
    this.variables = variables;
    this.examples = examples;
    library.entries().forEach(entry -> byFirstCandidate.put(entry.firstOwn(), entry));
  }

  /** The entries of all libraries, in order. */
  public List<LibraryEntry> entries() {
    return library.entries();
  }

  /**
   * Each sign or name that a {@code relations} or {@code patterns} entry lists, with its share of
   * the candidates.
   */
  public List<LibraryEntry> relations() {
    return library.relations();
  }

  /** The first entry that makes a candidate. */
  public Location candidate(int id) {
    return byFirstCandidate.floorEntry(id).getValue().location();
  }

  /** A given's statement. */
  public Location given(int id) {
    return library.givenLocations().get(id);
  }

  /** The statement of the rule with this {@link GroundRule#name}. */
  public Location rule(String name) {
    return Objects.requireNonNull(library.ruleLocations().get(name), name);
  }

  /** A variable's name in its declaration, or its column's header. */
  public Location variable(int index) {
    return variables.get(index);
  }

  /** The statement or first row of the example at this position in {@link Problem#examples}. */
  public Location example(int position) {
    return examples.get(position).location();
  }

  /** The example at this position, with the names by which it can be shown and ignored. */
  public SourcedExample source(int position) {
    return examples.get(position);
  }

  /** What {@code ignore} must say to leave an example out; empty if it has to be named first. */
  public Optional<String> ignoreText(int position) {
    return examples.get(position).ignoreText(library.problem().vocabulary());
  }

  /** The statement that holds an example, or that reads its table. */
  public Location exampleStatement(int position) {
    return examples.get(position).statement();
  }
}
