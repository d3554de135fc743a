package dev.acq.analysis.rules;

import dev.acq.analysis.predict.Predictions;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Family;
import dev.acq.core.problem.Given;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.core.problem.Rung;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.grounder.GroundModel;
import dev.acq.grounder.general.RuleConstraint;
import dev.acq.grounder.instances.Draft;
import dev.acq.learner.Learned;
import dev.acq.learner.Status;
import dev.acq.learner.reduce.Member;
import dev.acq.learner.reduce.Reducer;
import dev.acq.patterns.instances.Instance;
import dev.acq.patterns.instances.Plan;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The networks of a learned model as rules. Thread-safe; the likely network is chosen once. */
public final class RuleBook {
  /** Once so many rules have been rejected, no runner-up is worth a question. */
  private static final int MOST_REJECTED = 8;

  private final GroundModel model;
  private final Learned learned;
  private final Predictions predictions;
  private final Lines lines;
  private final boolean isListed;
  private volatile @Nullable Likely likely;

  public RuleBook(GroundModel model, Learned learned, Predictions predictions) {
    this.model = model;
    this.learned = learned;
    this.predictions = predictions;
    this.lines = new Lines(model);
    this.isListed =
        model.general().isEmpty()
            || !(hasInputs()
                || model.problem().candidates().stream()
                    .anyMatch(each -> each.constraint() instanceof RuleConstraint));
  }

  /**
   * The givens, the accepted rules, the fixed candidates, and those too regular to be chance, in
   * the order in which to show them.
   */
  public List<NetworkRule> likely(Cancellation cancellation) {
    return chosen(cancellation).rules();
  }

  private Likely chosen(Cancellation cancellation) {
    Likely known = likely;
    if (known == null) {
      known =
          isListed()
              ? new LikelyOfListed(
                      lines,
                      learned,
                      isOfColumns() ? predictions.rules(cancellation) : List.of(),
                      cancellation)
                  .choose()
              : LikelyOfPatterns.choose(lines, of(learned.fixed(), cancellation), cancellation);
      likely = known;
    }
    return known;
  }

  /**
   * The likely rules, the most doubtful first, and then a few that nearly made it. After an answer
   * of yes the rest stays worth asking; after a no, analyse the model again.
   */
  public List<RuleQuestion> questions(Cancellation cancellation) {
    Likely chosen = chosen(cancellation);
    return Stream.concat(
            chosen.lines().stream()
                .filter(line -> line.rule().standing() == Member.Standing.LIKELY)
                .sorted(Comparator.comparingDouble(Likely.Line::strength))
                .map(Likely.Line::rule),
            chosen.runnersUp().stream()
                .limit(Math.max(0, MOST_REJECTED - lines.decided(false).size())))
        .map(rule -> new RuleQuestion(rule, false))
        .toList();
  }

  /** Whether it lists candidates that are written for whole rows, days or plans. */
  public boolean listsFamilies() {
    return isListed && model.problem().candidates().stream().anyMatch(OpenLines::isOfFamily);
  }

  /** A question on each open line of those families; of a bound, that is the tightest. */
  public List<RuleQuestion> familyQuestions(Cancellation cancellation) {
    return !listsFamilies()
        ? List.of()
        : new OpenLines(lines, learned)
            .all(cancellation)
            .filter(
                member ->
                    member instanceof Member.Single single
                        && OpenLines.isOfFamily(single.candidate()))
            .map(member -> new RuleQuestion(lines.of(member, member.standing()), true))
            .toList();
  }

  /** For listed candidates, the open lines of the learned network that await a decision. */
  public List<NetworkRule> open(Cancellation cancellation) {
    return !isListed
        ? List.of()
        : new OpenLines(lines, learned)
            .all(cancellation)
            .map(member -> lines.of(member, member.standing()))
            .toList();
  }

  /** Whether it has no inputs, holes or built-in patterns, so that all candidates are ground. */
  public boolean isListed() {
    return isListed;
  }

  /** Whether its variables are the columns of a table, and no array's cells. */
  public boolean isOfColumns() {
    return !hasInputs()
        && model.vocabulary().shapes().stream().allMatch(shape -> shape.axes().isEmpty());
  }

  private boolean hasInputs() {
    return lines.instances().signature().hasInputs();
  }

  /**
   * The givens and some candidates. With quantifiers, only a looser rung is left out, since what
   * else is implied at the sizes seen may not be at another.
   */
  public List<NetworkRule> of(BitSet candidates, Cancellation cancellation) {
    Problem problem = model.problem();
    if (isListed()) {
      return Reducer.reduce(problem, candidates, learned.fixed(), cancellation).stream()
          .map(member -> lines.of(member, member.standing()))
          .toList();
    }
    List<NetworkRule> rules = new ArrayList<>();
    problem.givens().forEach(given -> rules.add(lines.of(given)));
    for (Candidate candidate :
        Rung.oneOfEachLadder(
            candidates.stream().mapToObj(problem.candidates()::get), Rung.TIGHTEST_FIRST)) {
      rules.add(
          lines.of(
              candidate,
              learned.status(candidate.id()) == Status.FIXED
                  ? Member.Standing.FIXED
                  : Member.Standing.OPEN));
    }
    return rules;
  }

  /** A candidate by itself, whatever its status. */
  public NetworkRule of(Candidate candidate) {
    return lines.of(candidate, Member.Standing.OPEN);
  }

  /** The same rules for a reader: the givens come last, and those of one statement as one. */
  public List<NetworkRule> withGivensJoined(List<NetworkRule> rules) {
    Map<Object, List<Given>> statements = new LinkedHashMap<>();
    for (Given given : model.problem().givens()) {
      statements
          .computeIfAbsent(
              given.family().equals(Family.NONE) ? given.id() : given.family(),
              key -> new ArrayList<>())
          .add(given);
    }
    return Stream.concat(
            rules.stream().filter(each -> each.standing() != Member.Standing.GIVEN),
            statements.values().stream().map(lines::of))
        .toList();
  }

  private List<Plan> plans(Label label) {
    if (model.general().isPresent()) {
      return label == Label.POSITIVE
          ? model.general().get().sample().positives()
          : model.general().get().sample().negatives();
    }
    Instance only = lines.instances().all().get(0).instance();
    return model.problem().examples().stream()
        .filter(each -> each.label() == label)
        .map(each -> new Plan(each.name(), only, each.values().view()))
        .toList();
  }

  public Support support(NetworkRule rule) {
    return Support.of(rule.rule(), plans(Label.POSITIVE), plans(Label.NEGATIVE), isListed());
  }

  /**
   * Where the positive examples are at the bound of a listed rung: they keep it, and break the
   * next.
   */
  public List<Support.Exemption> tight(Candidate rung) {
    Family.Ordered ordered = Objects.requireNonNull(rung.family().ordered());
    List<Term> binding = new ArrayList<>(rung.binding());
    Term.Constant bound = (Term.Constant) binding.get(ordered.parameter());
    binding.set(
        ordered.parameter(), Terms.value(bound.unit(), bound.value() - ordered.side().sign()));
    try {
      return rung.family().body().source(binding, model.vocabulary()).stream()
          .map(
              source ->
                  lines
                      .of(
                          lines.constraint(lines.instances().all().get(0).condition(source)),
                          null,
                          Member.Standing.OPEN)
                      .rule())
          .flatMap(
              tighter ->
                  plans(Label.POSITIVE).stream()
                      .filter(plan -> !of(rung).rule().isBrokenBy(plan))
                      .flatMap(
                          plan ->
                              tighter.breaches(plan).stream()
                                  .map(breach -> new Support.Exemption(plan, breach))))
          .toList();
    } catch (InvalidInputException noSuchBound) {
      return List.of();
    }
  }

  /**
   * The names of the examples whose labels some rules dispute: the positive ones that break a rule,
   * or the negative ones that break none and that the givens do not explain.
   */
  public List<String> disputed(List<NetworkRule> rules, Label label) {
    List<Example> examples = model.problem().examples();
    Set<String> explained =
        IntStream.range(0, examples.size())
            .filter(learned.space()::isExplainedByGivens)
            .mapToObj(at -> examples.get(at).name())
            .collect(Collectors.toSet());
    return plans(label).stream()
        .filter(plan -> label == Label.POSITIVE || !explained.contains(plan.name()))
        .filter(
            plan ->
                rules.stream().anyMatch(each -> each.rule().isBrokenBy(plan))
                    == (label == Label.POSITIVE))
        .map(Plan::name)
        .toList();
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
