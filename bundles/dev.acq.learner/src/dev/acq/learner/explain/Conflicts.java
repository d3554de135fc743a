package dev.acq.learner.explain;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Part;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Given;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.learner.VersionSpace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Finds out why the conflicts of a version space are conflicts. */
public final class Conflicts {
  private static final int NEEDS_NAMED = 3;
  private static final int NEEDS_RANKED = 200;
  private static final int COMPLETIONS_TRIED = 1000;

  /** A need, and the share of the completions tried that the candidate rejects. */
  private record Chance(Conflict.Need need, double share) {}

  private Conflicts() {}

  /** In the order of their examples. */
  public static List<Conflict> of(VersionSpace space, Cancellation cancellation) {
    Exclusions exclusions = new Exclusions(space);
    return space.conflicts().stream().map(each -> of(exclusions, each, cancellation)).toList();
  }

  /** For an example among {@link VersionSpace#conflicts}. */
  public static Conflict of(Exclusions exclusions, int position, Cancellation cancellation) {
    cancellation.check();
    Problem problem = exclusions.space().problem();
    Example example = problem.examples().get(position);
    if (example.label() == Label.POSITIVE) {
      Given broken =
          problem.givens().stream()
              .filter(given -> given.constraint().isViolatedBy(example.values()))
              .findFirst()
              .orElseThrow();
      return new Conflict(position, List.of(), new Conflict.BreaksGiven(broken.id()));
    }
    BitSet violated = exclusions.violatedBy(position, cancellation);
    Optional<Integer> twin = twinOf(exclusions, example.values());
    if (twin.isPresent()) {
      List<Integer> against = violated.isEmpty() ? List.of() : List.of(twin.get());
      return new Conflict(position, against, new Conflict.BothLabels(twin.get()));
    }
    List<Conflict.Need> needs = needs(exclusions.space(), example.values(), cancellation);
    return new Conflict(
        position,
        exclusions.cover(violated, cancellation),
        needs.isEmpty() ? new Conflict.WeakLibrary() : new Conflict.MissingCells(needs));
  }

  private static Optional<Integer> twinOf(Exclusions exclusions, Assignment values) {
    int[] assigned = values.assigned().toArray();
    return exclusions.positives().stream()
        .filter(positive -> agree(values, exclusions.valuesOf(positive), assigned))
        .min(Comparator.comparing(positive -> !exclusions.valuesOf(positive).equals(values)));
  }

  private static boolean agree(Assignment one, Assignment other, int[] variables) {
    for (int variable : variables) {
      if (one.get(variable) != other.get(variable)) {
        return false;
      }
    }
    return true;
  }

  /** Those that lack the fewest values first, then those likeliest to reject the example. */
  private static List<Conflict.Need> needs(
      VersionSpace space, Assignment values, Cancellation cancellation) {
    List<Chance> chances = new ArrayList<>();
    BitSet alive = values.isComplete() ? new BitSet() : space.alive();
    for (int id = alive.nextSetBit(0);
        id >= 0 && chances.size() < NEEDS_RANKED;
        id = alive.nextSetBit(id + 1)) {
      cancellation.check();
      Constraint constraint = space.problem().candidates().get(id).constraint();
      if (IntStream.of(constraint.scopeIn(values.view())).allMatch(values::has)) {
        continue;
      }
      for (Part part : constraint.parts()) {
        int[] missing = IntStream.of(part.scope()).filter(each -> !values.has(each)).toArray();
        boolean started = missing.length > 0 && missing.length < part.scope().length;
        double share =
            started ? rejectedShare(space.problem().vocabulary(), part, values, missing) : 0;
        if (share > 0) {
          List<Integer> variables = IntStream.of(missing).boxed().toList();
          chances.add(new Chance(new Conflict.Need(id, variables), share));
        }
      }
    }
    chances.sort(
        Comparator.comparingInt((Chance chance) -> chance.need().variables().size())
            .thenComparingDouble(chance -> -chance.share()));
    return chances.stream().map(Chance::need).distinct().limit(NEEDS_NAMED).toList();
  }

  /** Tries all completions if they are few, and else a fixed sample. */
  private static double rejectedShare(
      Vocabulary vocabulary, Part part, Assignment example, int[] missing) {
    double completions = 1;
    for (int variable : missing) {
      completions *= vocabulary.domain(variable).size();
    }
    Random sample = new Random(0);
    int[] values = example.toArray();
    int tried = (int) Math.min(completions, COMPLETIONS_TRIED);
    int rejected = 0;
    for (int completion = 0; completion < tried; completion++) {
      int rest = completion;
      for (int variable : missing) {
        Domain domain = vocabulary.domain(variable);
        int position = tried < completions ? sample.nextInt(domain.size()) : rest % domain.size();
        values[variable] = domain.value(position);
        rest /= domain.size();
      }
      rejected += part.holds(values) ? 0 : 1;
    }
    return (double) rejected / tried;
  }
}
