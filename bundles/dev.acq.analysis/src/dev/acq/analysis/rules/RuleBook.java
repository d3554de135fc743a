package dev.acq.analysis.rules;

import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.core.problem.Rung;
import dev.acq.grounder.GroundModel;
import dev.acq.grounder.general.Decision;
import dev.acq.grounder.general.General;
import dev.acq.grounder.general.RuleConstraint;
import dev.acq.grounder.general.Written;
import dev.acq.grounder.instances.Copies;
import dev.acq.grounder.instances.Draft;
import dev.acq.grounder.instances.Instances;
import dev.acq.learner.Learned;
import dev.acq.learner.Status;
import dev.acq.learner.reduce.Member;
import dev.acq.learner.reduce.Reducer;
import dev.acq.patterns.Limit;
import dev.acq.patterns.Rule;
import dev.acq.patterns.bounds.Profile;
import dev.acq.patterns.bounds.Sample;
import dev.acq.patterns.instances.Instance;
import dev.acq.patterns.instances.Plan;
import dev.acq.patterns.likely.Selection;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The networks of a learned model as rules. Thread-safe; the likely network is chosen once. */
public final class RuleBook {
  private final GroundModel model;
  private final Learned learned;
  private volatile @Nullable List<NetworkRule> likely;

  public RuleBook(GroundModel model, Learned learned) {
    this.model = model;
    this.learned = learned;
  }

  /** The givens, the accepted rules, the fixed candidates, and those too regular to be chance. */
  public List<NetworkRule> likely(Cancellation cancellation) {
    List<NetworkRule> known = likely;
    if (known == null) {
      known = choose(cancellation);
      likely = known;
    }
    return known;
  }

  private List<NetworkRule> choose(Cancellation cancellation) {
    List<NetworkRule> sure = new ArrayList<>(of(learned.fixed(), cancellation));
    List<Decision> decisions = model.general().map(General::decisions).orElse(List.of());
    decisions.stream()
        .filter(Decision::isAccepted)
        .forEach(each -> sure.add(line(each.rule(), Member.Standing.ACCEPTED)));
    // A rejected rule still explains what it can, or it would come back in other words.
    List<Rule> assumed =
        Stream.concat(
                sure.stream().map(NetworkRule::rule),
                decisions.stream().filter(each -> !each.isAccepted()).map(Decision::rule))
            .toList();
    List<Profile> profiles =
        model.general().map(General::profiles).orElseGet(() -> plainProfiles(cancellation));
    List<Rule> chosen =
        profiles.isEmpty()
            ? List.of()
            : Selection.choose(profiles, profiles.get(0).sample(), assumed, cancellation).rules();
    sure.removeIf(
        each ->
            each.standing() == Member.Standing.FIXED
                && chosen.stream().anyMatch(rule -> covers(rule, each.rule())));
    chosen.forEach(rule -> sure.add(line(rule, Member.Standing.LIKELY)));
    return List.copyOf(sure);
  }

  private List<Profile> plainProfiles(Cancellation cancellation) {
    Instances instances = instances();
    Instance only = instances.all().get(0).instance();
    Sample sample =
        new Sample(instances.schema(), List.of(only), plans(Label.POSITIVE), plans(Label.NEGATIVE));
    return Profile.of(
        model.problem().candidates().stream()
            .map(each -> rule(each.constraint(), each.name()).statistic())
            .toList(),
        sample,
        cancellation);
  }

  private static boolean covers(Rule tighter, Rule fixed) {
    return tighter.statistic().equals(fixed.statistic())
        && tighter.range().guard() == null
        && fixed.range().sides().stream()
            .allMatch(
                side -> {
                  Limit own = tighter.range().limit(side);
                  OptionalInt other = Objects.requireNonNull(fixed.range().limit(side)).constant();
                  return own != null
                      && own.constant().isPresent()
                      && other.isPresent()
                      && side.excess(own.constant().getAsInt(), other.getAsInt()) <= 0;
                });
  }

  /**
   * The givens and some candidates. With quantifiers, only a looser rung is left out, since what
   * else is implied at the sizes seen may not be at another.
   */
  public List<NetworkRule> of(BitSet candidates, Cancellation cancellation) {
    Problem problem = model.problem();
    if (model.general().isEmpty()) {
      return Reducer.reduce(problem, candidates, learned.fixed(), cancellation).stream()
          .map(
              member ->
                  line(
                      problem.constraints().of(member.term(problem.vocabulary())),
                      member.name(),
                      member.standing()))
          .toList();
    }
    List<NetworkRule> lines = new ArrayList<>();
    problem
        .givens()
        .forEach(given -> lines.add(line(given.constraint(), given.name(), Member.Standing.GIVEN)));
    Map<Object, Candidate> tightest = new LinkedHashMap<>();
    for (Candidate candidate : candidates.stream().mapToObj(problem.candidates()::get).toList()) {
      tightest.merge(
          candidate.rung().<Object>map(Rung::ladder).orElse(candidate.id()),
          candidate,
          BinaryOperator.minBy(
              Comparator.comparingLong(each -> each.rung().orElseThrow().looseness())));
    }
    for (Candidate candidate : tightest.values()) {
      lines.add(
          line(
              candidate.constraint(),
              candidate.name(),
              learned.status(candidate.id()) == Status.FIXED
                  ? Member.Standing.FIXED
                  : Member.Standing.OPEN));
    }
    return lines;
  }

  private NetworkRule line(Constraint constraint, @Nullable String name, Member.Standing standing) {
    return new NetworkRule(rule(constraint, name), standing, constraint, name);
  }

  private NetworkRule line(Rule rule, Member.Standing standing) {
    Copies copies =
        model.general().map(General::copies).orElseGet(() -> Copies.of(instances().all().get(0)));
    String name =
        rule.statistic() instanceof Written written && !written.title().isEmpty()
            ? rule.sentence()
            : null;
    return new NetworkRule(rule, standing, RuleConstraint.of(rule, copies, instances()), name);
  }

  private Rule rule(Constraint constraint, @Nullable String name) {
    return constraint instanceof RuleConstraint general
        ? general.rule()
        : Written.of(constraint, name, instances());
  }

  private Instances instances() {
    return model.drafts().instances();
  }

  private List<Plan> plans(Label label) {
    Instance only = instances().all().get(0).instance();
    return model.problem().examples().stream()
        .filter(each -> each.label() == label)
        .map(each -> new Plan(each.name(), only, each.values().view()))
        .toList();
  }

  public Support support(NetworkRule rule) {
    return Support.of(
        rule.rule(),
        model
            .general()
            .map(general -> general.sample().positives())
            .orElseGet(() -> plans(Label.POSITIVE)));
  }

  /** Whether its variables are the columns of a table, and no array's cells. */
  public boolean isOfColumns() {
    return !instances().signature().hasInputs()
        && model.vocabulary().shapes().stream().allMatch(shape -> shape.axes().isEmpty());
  }

  /** A line for each side of each hole. */
  public List<BoundLine> bounds() {
    return BoundLine.of(learned);
  }

  /**
   * Where a draft breaks some rules. Its empty cells break none, unless a count can no longer come
   * right.
   *
   * @throws InvalidInputException if a rule cannot be read in the draft's instance
   */
  public Verification verify(Draft draft, List<NetworkRule> rules, Cancellation cancellation) {
    return Verification.of(draft, rules, cancellation);
  }
}
