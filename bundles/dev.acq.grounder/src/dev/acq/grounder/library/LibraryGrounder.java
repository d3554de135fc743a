package dev.acq.grounder.library;

import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Given;
import dev.acq.core.source.Location;
import dev.acq.grounder.expression.Bindings;
import dev.acq.grounder.expression.Fault;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.grounder.expression.Report;
import dev.acq.grounder.expression.Value;
import dev.acq.language.Codes;
import dev.acq.language.Limits;
import dev.acq.language.Spelling;
import dev.acq.language.acq.CandidateEntry;
import dev.acq.language.acq.Entry;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.GivenStatement;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.RelationsEntry;
import dev.acq.language.parsing.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The second step of grounding: from the givens and the families to constraints. */
public final class LibraryGrounder {
  private final Families families;
  private final Interpreter interpreter;
  private final ConstraintMaker maker;
  private final Report report;
  private final Candidates candidates = new Candidates();
  private final List<LibraryEntry> entries = new ArrayList<>();
  private final List<LibraryEntry> listed = new ArrayList<>();
  private final List<Given> givens = new ArrayList<>();
  private final List<Location> givenLocations = new ArrayList<>();
  private long expected;

  public LibraryGrounder(Families families, Interpreter interpreter, ConstraintMaker maker) {
    this.families = families;
    this.interpreter = interpreter;
    this.maker = maker;
    this.report = interpreter.report();
  }

  public Candidates candidates() {
    return candidates;
  }

  public List<LibraryEntry> entries() {
    return entries;
  }

  /** The relations that entries list, each with its own candidates. */
  public List<LibraryEntry> relations() {
    return listed;
  }

  public List<Given> givens() {
    return givens;
  }

  public List<Location> givenLocations() {
    return givenLocations;
  }

  public void ground(List<GivenStatement> known, List<Entry> listed) {
    List<Entry> sound =
        listed.stream().filter(entry -> report.attempt(() -> count(entry))).toList();
    known.forEach(given -> report.attempt(() -> ground(given)));
    for (Entry entry : sound) {
      report.attempt(() -> ground(entry));
    }
  }

  /** Adds a given. */
  public void add(Constraint constraint, @Nullable String name, Location location) {
    givens.add(new Given(givens.size(), constraint, name));
    givenLocations.add(location);
  }

  /** Adds an entry whose candidates some other work adds. */
  public void ground(Entry entry, Runnable work) {
    int before = candidates.all().size();
    work.run();
    close(entry, before, false);
  }

  /** Holds the library to its limit before any of it takes memory. */
  private void count(Entry entry) {
    if (entry instanceof RelationsEntry relations && !relations.isPatterns()) {
      RelationTuples tuples = new RelationTuples(relations, interpreter, maker, candidates);
      interpreter
          .loops()
          .forEach(
              entry.getLoop(), Bindings.NONE, bindings -> expect(tuples.count(bindings), entry));
    } else {
      expect(
          (double) interpreter.loops().count(entry.getLoop(), Bindings.NONE, Limits.CANDIDATES),
          entry);
    }
  }

  private void expect(double more, Entry entry) {
    if (expected + more > Limits.CANDIDATES) {
      throw Fault.limit(
          entry, "this takes the library past", Limits.CANDIDATES, "candidates before merging");
    }
    expected += (long) more;
  }

  private void ground(GivenStatement given) {
    if (givens.size() + interpreter.loops().count(given.getLoop(), Bindings.NONE, Limits.INSTANCES)
        > Limits.INSTANCES) {
      throw Fault.limit(given, "this makes more than", Limits.INSTANCES, "givens");
    }
    Location location = Syntax.locate(given);
    interpreter
        .loops()
        .forEach(
            given.getLoop(),
            Bindings.NONE,
            bindings -> {
              Constraint constraint =
                  maker.make(interpreter.condition(given.getBody(), bindings), given);
              givens.add(
                  new Given(
                      givens.size(),
                      constraint,
                      given.getCaption() == null ? null : name(given.getCaption(), bindings),
                      families.of(given),
                      bindings.terms()));
              givenLocations.add(location);
            });
  }

  private void ground(Entry entry) {
    int before = candidates.all().size();
    boolean warned = false;
    if (entry instanceof CandidateEntry candidate) {
      interpreter
          .loops()
          .forEach(entry.getLoop(), Bindings.NONE, bindings -> ground(candidate, bindings));
    } else {
      RelationsEntry relations = (RelationsEntry) entry;
      RelationForms forms = new RelationForms(relations, families, interpreter, maker);
      Consumer<Bindings> each =
          relations.isPatterns()
              ? new Patterns(relations, interpreter, maker, candidates, forms)::ground
              : bindings ->
                  new RelationTuples(relations, interpreter, maker, candidates)
                      .ground(forms, bindings);
      interpreter.loops().forEach(entry.getLoop(), Bindings.NONE, each);
      warned = forms.warnOfMisfits();
      for (Expression relation : relations.getRelations()) {
        listed.add(
            new LibraryEntry(
                Syntax.locate(relation), forms.madeBy(relation).stream().toArray(), before));
      }
    }
    close(entry, before, warned);
  }

  private void close(Entry entry, int before, boolean warned) {
    int[] ids = candidates.closeEntry();
    entries.add(new LibraryEntry(Syntax.locate(entry), ids, before));
    if (ids.length == 0 && !warned) {
      report.warning(entry, Codes.NO_EFFECT, "this entry makes no candidate: " + whyNone(entry));
    }
  }

  private String whyNone(Entry entry) {
    if (interpreter.loops().count(entry.getLoop(), Bindings.NONE, 0) == 0) {
      return "its `for` has no binding";
    } else if (entry instanceof RelationsEntry relations) {
      return relations.isPatterns()
          ? "it has no array with two cells, or what it says is always true"
          : "it has too few variables, or what it says is always true";
    }
    return "what it says is always true";
  }

  private void ground(CandidateEntry entry, Bindings bindings) {
    Constraint constraint = maker.make(interpreter.condition(entry.getBody(), bindings), entry);
    int id = candidates.add(constraint, families.of(entry), bindings.terms());
    if (entry.getCaption() != null) {
      String name = name(entry.getCaption(), bindings);
      if (!candidates.name(id, name)) {
        throw Fault.at(
            entry.getCaption(),
            Codes.DUPLICATE,
            "another candidate is already called " + Spelling.code(name));
      }
    }
  }

  private String name(Name caption, Bindings bindings) {
    return name(
        caption.getText(), bindings.inOrder().stream().map(Bindings::value).toList(), interpreter);
  }

  /** As {@code gap[cut,weld,2]}. */
  public static String name(String caption, List<Value> indices, Interpreter interpreter) {
    return name(caption, indices.stream().map(interpreter::describe).toList());
  }

  public static String name(String caption, List<String> indices) {
    if (indices.isEmpty()) {
      return caption;
    }
    return caption + "[" + String.join(",", indices) + "]";
  }
}
