package dev.acq.solver.optimize;

import com.google.ortools.sat.CumulativeConstraintProto;
import com.google.ortools.sat.IntervalConstraintProto;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds {@code nooverlap} and {@code cumulative} again in the comparisons that they unfold to. */
final class Schedules {
  private record Span(Term start, Term end) {}

  private record Load(Span span, Term amount) {}

  private final CpProgram program;
  private final CpTranslation translation;
  private final Map<Span, Set<Span>> apart = new LinkedHashMap<>();
  private final Map<Span, Integer> intervals = new HashMap<>();

  Schedules(CpProgram program, CpTranslation translation) {
    this.program = program;
    this.translation = translation;
  }

  /** Takes a condition if it says that one of two spans ends before the other starts. */
  boolean takeDisjunction(Term condition) {
    if (!Terms.is(condition, Operator.OR) || condition.operands().size() != 2) {
      return false;
    }
    List<Term> one = sides(condition.operands().get(0), Comparison.AT_MOST);
    List<Term> other = sides(condition.operands().get(1), Comparison.AT_MOST);
    if (one.isEmpty() || other.isEmpty()) {
      return false;
    }
    Span first = new Span(other.get(1), one.get(0));
    Span second = new Span(one.get(1), other.get(0));
    if (first.equals(second) || !lasts(first, 1) || !lasts(second, 1)) {
      return false;
    }
    apart.computeIfAbsent(first, key -> new LinkedHashSet<>()).add(second);
    apart.computeIfAbsent(second, key -> new LinkedHashSet<>()).add(first);
    return true;
  }

  /** Covers the pairs of spans that were taken with cliques, each of which is one constraint. */
  void finish() {
    Set<List<Span>> covered = new HashSet<>();
    apart.forEach(
        (span, others) -> {
          for (Span other : others) {
            if (!covered.contains(List.of(span, other))) {
              List<Span> clique = new ArrayList<>(List.of(span, other));
              for (Span third : others) {
                if (apart.getOrDefault(third, Set.of()).containsAll(clique)) {
                  clique.add(third);
                }
              }
              clique.forEach(one -> clique.forEach(two -> covered.add(List.of(one, two))));
              List<Integer> members = clique.stream().map(this::interval).toList();
              program.add().getNoOverlapBuilder().addAllIntervals(members);
            }
          }
        });
  }

  /** Takes some conditions if they bound the load of the same spans at the start of each. */
  boolean takeCumulative(List<Term> parts) {
    List<Term> first = parts.size() < 2 ? List.of() : sides(parts.get(0), Comparison.AT_MOST);
    List<Load> loads = first.isEmpty() ? List.of() : loads(first.get(0), null);
    if (loads.size() != parts.size() || loads.isEmpty()) {
      return false;
    }
    Term capacity = first.get(1);
    for (int at = 0; at < parts.size(); at++) {
      List<Term> sides = sides(parts.get(at), Comparison.AT_MOST);
      Load own = loads.get(at);
      if (sides.isEmpty()
          || !sides.get(1).equals(capacity)
          || !loads(sides.get(0), own.span().start()).equals(loads)
          || !lasts(own.span(), 0)
          || !isDefined(own.amount(), capacity)
          || program.bounds(translation.number(own.amount())).min() < 0) {
        return false;
      }
    }
    LinearSum most = program.affine(translation.number(capacity));
    program.require(most, 0, CpTranslation.FAR);
    CumulativeConstraintProto.Builder cumulative =
        CumulativeConstraintProto.newBuilder().setCapacity(most.proto());
    loads.forEach(
        each ->
            cumulative
                .addIntervals(interval(each.span()))
                .addDemands(program.affine(translation.number(each.amount())).proto()));
    program.add().setCumulative(cumulative);
    return true;
  }

  /** Those that a sum adds up at a moment, or at any if that is null; none if it is no such sum. */
  private static List<Load> loads(Term sum, @Nullable Term moment) {
    List<Load> loads = new ArrayList<>();
    for (Term item : Terms.is(sum, Operator.SUM) ? sum.operands() : List.<Term>of()) {
      boolean isWeighted = Terms.is(item, Operator.MULTIPLY);
      Term count = isWeighted ? item.operands().get(1) : item;
      Term covers =
          Terms.is(count, Operator.COUNT) && count.operands().size() == 1
              ? count.operands().get(0)
              : count;
      if (!Terms.is(covers, Operator.AND) || covers.operands().size() != 2) {
        return List.of();
      }
      List<Term> begun = sides(covers.operands().get(0), Comparison.AT_MOST);
      List<Term> running = sides(covers.operands().get(1), Comparison.LESS);
      if (begun.isEmpty()
          || running.isEmpty()
          || (moment != null && !(moment.equals(begun.get(1)) && moment.equals(running.get(0))))) {
        return List.of();
      }
      loads.add(
          new Load(
              new Span(begun.get(0), running.get(1)),
              isWeighted ? item.operands().get(0) : Terms.integer(1)));
    }
    return loads;
  }

  private static List<Term> sides(Term term, Comparison wanted) {
    if (term instanceof Term.Compare compare && compare.comparison() == wanted.mirrored()) {
      return List.of(compare.right(), compare.left());
    }
    return term instanceof Term.Compare compare && compare.comparison() == wanted
        ? compare.operands()
        : List.of();
  }

  private boolean isDefined(Term... numbers) {
    return translation.defined(Terms.apply(Operator.SUM, numbers)) == CpProgram.TRUE;
  }

  private boolean lasts(Span span, int least) {
    return isDefined(span.start(), span.end()) && program.bounds(length(span)).min() >= least;
  }

  private LinearSum length(Span span) {
    return translation.number(span.end()).minus(translation.number(span.start()));
  }

  private int interval(Span span) {
    return intervals.computeIfAbsent(
        span,
        key -> {
          IntervalConstraintProto interval =
              IntervalConstraintProto.newBuilder()
                  .setStart(program.affine(translation.number(span.start())).proto())
                  .setSize(program.affine(length(span)).proto())
                  .setEnd(program.affine(translation.number(span.end())).proto())
                  .build();
          program.add().setInterval(interval);
          return program.last();
        });
  }
}
