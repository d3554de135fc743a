package dev.acq.patterns.listed;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Vocabulary;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Joins conditions that differ only in a forbidden value into one that forbids a set. */
public final class ValueSets {
  /** Stands for the test that differs. No variable has this index. */
  private static final int GAP = -1;

  private static final int SHORT_LIST = 4;

  /** A condition, and the positions of those that it joins, ascending. */
  public record Joined(Term term, List<Integer> positions) {}

  /** A condition that asks more, the more values this test of it has. */
  private record Site(
      Term.Var subject, List<Integer> values, boolean negated, UnaryOperator<Term> around) {
    Object shape() {
      return List.of(around.apply(new Term.Var(Sort.TRUTH, GAP)), subject, negated);
    }
  }

  private ValueSets() {}

  /** Conditions whose conjunction is that of the given ones, in their order. */
  public static List<Joined> join(List<Term> conditions, Vocabulary vocabulary) {
    List<Joined> lines = new ArrayList<>();
    conditions.forEach(each -> lines.add(new Joined(each, List.of(lines.size()))));
    Optional<Map<Joined, Site>> alike = mostAlike(lines);
    while (alike.isPresent()) {
      lines.removeAll(alike.get().keySet());
      lines.add(joined(alike.get(), vocabulary));
      alike = mostAlike(lines);
    }
    return lines.stream()
        .map(
            each ->
                each.positions().size() == 1
                    ? each
                    : new Joined(shortened(each.term(), vocabulary), each.positions()))
        .sorted(Comparator.comparing(each -> each.positions().get(0)))
        .toList();
  }

  /** Names the rest of a domain in place of a long list of most of its symbols. */
  private static Term shortened(Term term, Vocabulary vocabulary) {
    if (term instanceof Term.In in
        && in.subject() instanceof Term.Var subject
        && subject.sort() == Sort.SYMBOL) {
      Domain domain = vocabulary.domain(subject.index());
      int[] rest = domain.values().filter(value -> !in.set().contains(value)).toArray();
      return in.set().size() > Math.max(SHORT_LIST, rest.length) && rest.length > 0
          ? new Term.In(subject, domain.with(rest), !in.negated())
          : term;
    }
    return term instanceof Term.Apply apply
        ? new Term.Apply(
            apply.operator(),
            apply.operands().stream().map(each -> shortened(each, vocabulary)).toList())
        : term;
  }

  private static Optional<Map<Joined, Site>> mostAlike(List<Joined> lines) {
    Map<Object, Map<Joined, Site>> byShape = new LinkedHashMap<>();
    for (Joined line : lines) {
      List<Site> sites = new ArrayList<>();
      collect(line.term(), true, test -> test, sites);
      sites.forEach(
          site ->
              byShape
                  .computeIfAbsent(site.shape(), unused -> new LinkedHashMap<>())
                  .put(line, site));
    }
    return byShape.values().stream()
        .filter(each -> each.size() > 1)
        .max(Comparator.comparingInt(Map::size));
  }

  private static Joined joined(Map<Joined, Site> alike, Vocabulary vocabulary) {
    Site first = alike.values().iterator().next();
    Domain domain = vocabulary.domain(first.subject().index());
    int[] values =
        alike.values().stream()
            .flatMap(site -> site.values().stream())
            .distinct()
            .sorted(Comparator.comparingInt(domain::indexOf))
            .mapToInt(each -> each)
            .toArray();
    return new Joined(
        first.around().apply(new Term.In(first.subject(), domain.with(values), first.negated())),
        alike.keySet().stream().flatMap(line -> line.positions().stream()).sorted().toList());
  }

  /** The term is {@code wanted} where its being true helps the whole condition. */
  private static void collect(
      Term term, boolean wanted, UnaryOperator<Term> around, List<Site> sites) {
    if (term instanceof Term.Compare compare
        && compare.comparison() == (wanted ? Comparison.UNEQUAL : Comparison.EQUAL)
        && compare.left() instanceof Term.Var subject
        && compare.right() instanceof Term.Constant value) {
      sites.add(new Site(subject, List.of(value.value()), wanted, around));
    } else if (term instanceof Term.In in
        && in.negated() == wanted
        && in.subject() instanceof Term.Var subject) {
      sites.add(new Site(subject, in.set().values().boxed().toList(), wanted, around));
    } else if (term instanceof Term.Apply apply
        && List.of(Operator.NOT, Operator.AND, Operator.OR, Operator.IMPLIES)
            .contains(apply.operator())) {
      IntStream.range(0, apply.operands().size())
          .forEach(
              at -> {
                boolean flips =
                    apply.operator() == Operator.NOT
                        || (apply.operator() == Operator.IMPLIES && at == 0);
                collect(
                    apply.operands().get(at),
                    wanted != flips,
                    test -> around.apply(with(apply, at, test)),
                    sites);
              });
    }
  }

  private static Term with(Term.Apply apply, int at, Term operand) {
    List<Term> operands = new ArrayList<>(apply.operands());
    operands.set(at, operand);
    return new Term.Apply(apply.operator(), operands);
  }
}
