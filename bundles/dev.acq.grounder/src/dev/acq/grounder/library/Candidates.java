package dev.acq.grounder.library;

import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.ConstraintIndex;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Family;
import dev.acq.core.term.Term;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The candidates of a model, each once, with their names. It is filled by {@link LibraryGrounder},
 * then only read.
 */
public final class Candidates {
  /** What a name stands for whose constraint is always true. */
  static final int DROPPED = -1;

  private final List<Candidate> all = new ArrayList<>();
  private final ConstraintIndex byConstraint = new ConstraintIndex(id -> all.get(id).constraint());
  private final Map<String, Integer> byName = new LinkedHashMap<>();
  private @Nullable Map<Integer, Origin> origins;
  private final BitSet ofEntry = new BitSet();

  public List<Candidate> all() {
    return Collections.unmodifiableList(all);
  }

  public OptionalInt find(Constraint constraint) {
    return byConstraint.find(constraint);
  }

  /**
   * Every name that a caption or a pattern gave, also to a candidate that was merged or dropped.
   */
  public Set<String> names() {
    return Collections.unmodifiableSet(byName.keySet());
  }

  /** The candidate that one of the {@link #names} stands for; empty if it was always true. */
  public OptionalInt named(String name) {
    int id = byName.getOrDefault(name, DROPPED);
    return id == DROPPED ? OptionalInt.empty() : OptionalInt.of(id);
  }

  /** Adds a candidate unless an equal one is there, and gives its id or {@link #DROPPED}. */
  public int add(Constraint constraint, Family family, List<Term> binding) {
    if (constraint.isAlwaysTrue()) {
      return DROPPED;
    }
    int id = byConstraint.add(constraint);
    if (id == all.size()) {
      all.add(new Candidate(id, constraint, null, family, binding));
    }
    ofEntry.set(id);

    return id;
  }

  /**
   * Names a candidate, of which results show the first name. Tells whether the name was free or
   * meant it already.
   */
  public boolean name(int id, String name) {
    Integer earlier = byName.putIfAbsent(name, id);
    if (earlier == null && id != DROPPED && all.get(id).name() == null) {
      all.set(id, all.get(id).named(name));
    }
    return earlier == null || earlier == id;
  }

  /** From now on. Only a model with inputs needs them, and a large library has no room for them. */
  public void keepOrigins() {
    origins = new HashMap<>();
  }

  boolean keepsOrigins() {
    return origins != null;
  }

  void note(int id, Origin origin) {
    Objects.requireNonNull(origins).putIfAbsent(id, origin);
  }

  public Origin origin(int id) {
    return Objects.requireNonNull(Objects.requireNonNull(origins).get(id));
  }

  /** The candidates added since the last call, merged ones too. */
  int[] closeEntry() {
    int[] ids = ofEntry.stream().toArray();
    ofEntry.clear();
    return ids;
  }
}
