package dev.acq.learner.questions.belief;

import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Relation;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Family;
import dev.acq.core.problem.Problem;
import dev.acq.core.term.Term;
import dev.acq.learner.questions.settings.Settings.Prior;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * The features of each candidate for the regression. Candidates with the same features share a
 * profile: those of one relation whose scopes have the same traits.
 */
public final class CandidateFeatures {
  /**
   * A relation as the prior sees it.
   *
   * @param id the same for relations with the same term
   * @param family the number of the library entry that it comes from
   * @param looseness the share of tuples that it allows
   */
  record Kind(int id, int family, double looseness) {}

  /** What a weight of the prior applies to: a trait, alone or with one family or kind. */
  private record Feature(Level level, int relation, long trait) {}

  private enum Level {
    ANY,
    FAMILY,
    KIND
  }

  private record Key(Kind kind, int traits, int parts) {}

  private final Prior prior;
  private final Map<Relation, Double> shares = new HashMap<>();
  private final Map<Term, Integer> kindIds = new HashMap<>();
  private final Map<Family, Integer> familyIds = new HashMap<>();
  private final Map<Feature, Integer> featureIds = new HashMap<>();
  private final List<Double> variances = new ArrayList<>();
  private final List<int[]> features = new ArrayList<>();
  private final List<Key> keys = new ArrayList<>();

  private final int[] profiles;
  private final int[][] scopes;
  private final double baseLogOdds;
  private final int variables;

  public CandidateFeatures(Problem problem, Prior prior, Cancellation cancellation) {
    this.prior = prior;
    ScopeFeatures scopeFeatures = new ScopeFeatures(problem.vocabulary(), prior);
    List<List<Long>> traitSets = new ArrayList<>();
    Map<List<Long>, Integer> traitSetIds = new HashMap<>();
    Map<IntBuffer, Integer> byScope = new HashMap<>();
    Map<Key, Integer> profileIds = new HashMap<>();
    variables = problem.vocabulary().size();

    profiles = new int[problem.candidates().size()];
    scopes = new int[profiles.length][];
    for (Candidate candidate : problem.candidates()) {
      cancellation.check();
      Constraint constraint = candidate.constraint();
      scopes[candidate.id()] = constraint.scope();
      int traits =
          byScope.computeIfAbsent(
              IntBuffer.wrap(scopes[candidate.id()]),
              scope -> intern(scopeFeatures.traits(scope.array()), traitSetIds, traitSets));
      Key key = new Key(kind(candidate), traits, constraint.parts().size());
      profiles[candidate.id()] = intern(key, profileIds, keys);
    }
    keys.forEach(key -> features.add(featuresOf(key, traitSets.get(key.traits()))));
    double expected = 0;
    for (int profile : profiles) {
      expected += StrictMath.exp(relativeLogOdds(profile));
    }
    long parts = Arrays.stream(profiles).mapToLong(profile -> keys.get(profile).parts()).sum();
    baseLogOdds =
        StrictMath.log(
            Math.min(1, prior.partsPerVariable() * variables * profiles.length / parts / expected));
  }

  private static <V> int intern(V value, Map<V, Integer> ids, List<V> values) {
    Integer known = ids.putIfAbsent(value, values.size());
    if (known != null) {
      return known;
    }
    values.add(value);
    return values.size() - 1;
  }

  private Kind kind(Candidate candidate) {
    Relation relation = candidate.constraint().parts().get(0).relation();
    return new Kind(
        kindIds.computeIfAbsent(relation.term(), term -> kindIds.size()),
        familyIds.computeIfAbsent(candidate.family(), family -> familyIds.size()),
        shares.computeIfAbsent(relation, this::share));
  }

  private double share(Relation relation) {
    return relation
        .table()
        .map(table -> (table.cardinality() + 0.5) / (relation.tuples() + 0.5))
        .orElseGet(() -> sampledShare(relation));
  }

  private double sampledShare(Relation relation) {
    Random random = new Random(0);
    int[] slots = IntStream.range(0, relation.arity()).toArray();
    int[] values = new int[slots.length];
    int allowed = 0;
    for (int sample = 0; sample < prior.loosenessSamples(); sample++) {
      for (int slot : slots) {
        Domain domain = relation.domains().get(slot);
        values[slot] = domain.value(random.nextInt(domain.size()));
      }
      allowed += relation.holds(values, slots) ? 1 : 0;
    }
    return (allowed + 0.5) / (prior.loosenessSamples() + 1);
  }

  private int[] featuresOf(Key key, List<Long> traits) {
    IntStream.Builder ids = IntStream.builder();
    ids.add(feature(new Feature(Level.ANY, 0, 0), prior.relationVariance()));
    ids.add(feature(new Feature(Level.FAMILY, key.kind().family(), 0), prior.relationVariance()));
    ids.add(feature(new Feature(Level.KIND, key.kind().id(), 0), prior.relationVariance()));
    for (long trait : traits) {
      ids.add(feature(new Feature(Level.ANY, 0, trait), prior.traitVariance()));
      ids.add(
          feature(new Feature(Level.FAMILY, key.kind().family(), trait), prior.traitVariance()));
      ids.add(feature(new Feature(Level.KIND, key.kind().id(), trait), prior.traitVariance()));
    }
    return ids.build().distinct().toArray();
  }

  private int feature(Feature feature, double variance) {
    return featureIds.computeIfAbsent(
        feature,
        key -> {
          variances.add(variance);
          return variances.size() - 1;
        });
  }

  /** A network that has solutions is mostly made of loose constraints. */
  private double relativeLogOdds(int profile) {
    Key key = keys.get(profile);
    return prior.loosenessPower()
        * StrictMath.log(Math.max(prior.leastLooseness(), key.kind().looseness()))
        * (1 + prior.powerPerLogOfParts() * StrictMath.log(key.parts()));
  }

  int size() {
    return keys.size();
  }

  int variables() {
    return variables;
  }

  int candidates() {
    return profiles.length;
  }

  int of(int candidate) {
    return profiles[candidate];
  }

  /** Not to be changed. */
  public int[] scope(int candidate) {
    return scopes[candidate];
  }

  Kind kind(int candidate) {
    return keys.get(profiles[candidate]).kind();
  }

  int[] features(int profile) {
    return features.get(profile);
  }

  /** For each feature, how far its weight is expected to stray from 0. */
  double[] variances() {
    return variances.stream().mapToDouble(Double::doubleValue).toArray();
  }

  /** Before any example. */
  double logOdds(int profile) {
    return baseLogOdds + relativeLogOdds(profile);
  }
}
