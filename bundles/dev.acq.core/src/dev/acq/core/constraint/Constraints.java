package dev.acq.core.constraint;

import dev.acq.core.Domain;
import dev.acq.core.Vocabulary;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/**
 * Makes the constraints of one vocabulary, compiling each form once per combination of domains.
 * Thread-safe.
 */
public final class Constraints {
  private record Form(Term term, List<Domain> domains) {}

  private final Vocabulary vocabulary;
  private final Map<Form, Relation> relations = new ConcurrentHashMap<>();
  private final Map<Domain, Boolean> ascending = new ConcurrentHashMap<>();
  private final AtomicLong tabulated = new AtomicLong();
  private volatile int[] lastScope = {};

  public Constraints(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  /**
   * For a condition over the vocabulary's variables in which every number {@link
   * dev.acq.core.term.Bounds#fits}.
   */
  public Constraint of(Term condition) {
    List<Term> conjuncts = Terms.conjuncts(condition);
    if (conjuncts.isEmpty()) {
      return of(Terms.truth(true));
    }
    if (conjuncts.size() == 1) {
      return Constraint.of(part(conjuncts.get(0)));
    }
    Set<Part> parts = new LinkedHashSet<>();
    for (Term conjunct : conjuncts) {
      parts.add(part(conjunct));
    }
    return new Constraint(List.copyOf(parts), condition);
  }

  /** For a condition in which variable {@code i} stands for argument {@code i}. */
  public Template template(Term body) {
    return new Template(this, body);
  }

  /** How many tuples have been evaluated for tables so far, for callers that limit their work. */
  public long tabulatedTuples() {
    return tabulated.get();
  }

  /** How many relations have been compiled. Each takes about 500 bytes. */
  public int relationCount() {
    return relations.size();
  }

  private Part part(Term term) {
    int[] scope = Terms.scope(term);
    List<Domain> domains = new ArrayList<>(scope.length);
    for (int variable : scope) {
      domains.add(vocabulary.domain(variable));
    }
    return new Part(
        relations.computeIfAbsent(
            new Form(overSlots(term, scope), List.copyOf(domains)), this::compile),
        shared(scope));
  }

  /** Candidates are made scope by scope, so most can have the array of the one before. */
  int[] shared(int[] scope) {
    int[] last = lastScope;
    if (Arrays.equals(last, scope)) {
      return last;
    }
    lastScope = scope;
    return scope;
  }

  private boolean isAscending(Domain domain) {
    return ascending.computeIfAbsent(
        domain,
        key -> IntStream.range(1, key.size()).allMatch(i -> key.value(i - 1) < key.value(i)));
  }

  private Relation compile(Form form) {
    Relation relation = new Relation(form.term(), form.domains(), this::isAscending);
    tabulated.addAndGet(relation.evaluations());
    return relation;
  }

  /** The term with each variable replaced by its position in the ascending scope. */
  static Term overSlots(Term term, int[] scope) {
    return Terms.substitute(
        term, each -> new Term.Var(each.sort(), Arrays.binarySearch(scope, each.index())));
  }
}
