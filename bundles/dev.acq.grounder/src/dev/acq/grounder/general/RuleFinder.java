package dev.acq.grounder.general;

import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Candidate;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.term.TermPrinter;
import dev.acq.grounder.expression.Bindings;
import dev.acq.grounder.expression.Scalar;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.grounder.library.Candidates;
import dev.acq.grounder.library.ConstraintMaker;
import dev.acq.language.acq.Expression;
import dev.acq.language.parsing.Syntax;
import dev.acq.patterns.Rule;
import dev.acq.patterns.instances.Plan;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the candidate with quantifiers that a user's expression or sentence means. */
public final class RuleFinder {
  private static final int TRIALS = 40;

  /** Of the built-in candidates that judge all trials alike, so many are ground and compared. */
  private static final int MOST_GROUND = 20;

  private final General general;
  private final Candidates candidates;

  public RuleFinder(General general, Candidates candidates) {
    this.general = general;
    this.candidates = candidates;
  }

  /** Whether two texts are the same but for spaces, letter case, quotes and a full stop. */
  public static boolean readAlike(String one, String other) {
    return bare(one).equalsIgnoreCase(bare(other));
  }

  private static String bare(String sentence) {
    return sentence.replaceAll("[\\s\"]|\\.\\s*$", "");
  }

  public Optional<Candidate> worded(String sentence) {
    return sentence.strip().contains(" ")
        ? quantified()
            .filter(
                each ->
                    RuleConstraint.isBuiltIn(each.constraint())
                        && readAlike(sentence, rule(each).sentence()))
            .findFirst()
        : Optional.empty();
  }

  /** One that is printed as this condition, or else is the same in every instance seen. */
  public Optional<Candidate> meantBy(Expression node, Bindings bindings) {
    String wanted = Syntax.oneLine(node).replace(" ", "");
    return quantified()
        .filter(each -> bindings.isEmpty() && rule(each).source().replace(" ", "").equals(wanted))
        .findFirst()
        .or(() -> sameAs(ground(node, bindings)));
  }

  /** In each instance where it has a meaning. */
  private Map<GroundInstance, Constraint> ground(Expression node, Bindings bindings) {
    Map<GroundInstance, Constraint> ground = new LinkedHashMap<>();
    for (GroundInstance instance : general.copies().instances()) {
      try {
        Bindings moved = moved(bindings, instance);
        ground.put(
            instance,
            instance.evaluate(
                interpreter ->
                    new ConstraintMaker(instance.constraints(), interpreter.work())
                        .make(interpreter.condition(node, moved), node)));
      } catch (InvalidInputException e) {
        // Like a candidate, it says nothing of an instance that lacks one of its cells.
        ground.remove(instance);
      }
    }
    return ground;
  }

  /** A parameter's variable is one of the smallest instance, and has another index in the rest. */
  private Bindings moved(Bindings bindings, GroundInstance instance) {
    Vocabulary smallest = general.copies().instances().get(0).vocabulary();
    Bindings moved = Bindings.NONE;
    for (Bindings each : bindings.inOrder()) {
      Scalar value = (Scalar) each.value();
      moved =
          moved.with(
              each.name(),
              value.isConstant()
                  ? value
                  : instance.scalar(TermPrinter.print(value.term(), smallest)));
    }
    return moved;
  }

  private Optional<Candidate> sameAs(Map<GroundInstance, Constraint> wanted) {
    if (wanted.values().stream().allMatch(Constraint::isAlwaysTrue)
        || wanted.values().stream().anyMatch(each -> candidates.find(each).isPresent())) {
      return Optional.empty();
    }
    Map<Plan, Boolean> verdicts = new LinkedHashMap<>();
    wanted.forEach(
        (instance, constraint) ->
            trials(instance)
                .forEach(plan -> verdicts.put(plan, constraint.isViolatedBy(plan.values()))));
    Predicate<Candidate> judgesAlike =
        each ->
            verdicts.entrySet().stream()
                .allMatch(trial -> rule(each).isBrokenBy(trial.getKey()) == trial.getValue());
    Predicate<Candidate> isBuiltIn = each -> RuleConstraint.isBuiltIn(each.constraint());
    return Stream.concat(
            quantified().filter(isBuiltIn.negate()).filter(judgesAlike),
            quantified().filter(isBuiltIn).filter(judgesAlike).limit(MOST_GROUND))
        .filter(
            each ->
                general.copies().instances().stream()
                    .allMatch(instance -> isSame(each, instance, wanted.get(instance))))
        .findFirst();
  }

  private static boolean isSame(
      Candidate candidate, GroundInstance instance, @Nullable Constraint wanted) {
    Constraint own = instance.constraints().of(RuleConstraint.term(rule(candidate), instance));
    return (wanted == null || wanted.isAlwaysTrue()) ? own.isAlwaysTrue() : own.equals(wanted);
  }

  /** An example of the instance with more and more of its cells changed. */
  private List<Plan> trials(GroundInstance instance) {
    Vocabulary vocabulary = instance.vocabulary();
    Random random = new Random(0);
    int[] start =
        general.examples().stream()
            .filter(each -> each.instance().equals(instance) && each.plan().isComplete())
            .map(each -> each.plan().values())
            .findFirst()
            .orElseGet(
                () ->
                    IntStream.range(0, vocabulary.size())
                        .map(each -> vocabulary.domain(each).value(0))
                        .toArray());
    List<Plan> plans = new ArrayList<>();
    for (int trial = 0; trial < TRIALS && start.length > 0; trial++) {
      int[] values = start.clone();
      for (int change = 0;
          change < 1 + trial * trial * values.length / (TRIALS * TRIALS);
          change++) {
        int variable = random.nextInt(values.length);
        values[variable] =
            vocabulary.domain(variable).value(random.nextInt(vocabulary.domain(variable).size()));
      }
      plans.add(new Plan("", instance.instance(), values));
    }
    return plans;
  }

  private Stream<Candidate> quantified() {
    return candidates.all().stream().filter(each -> each.constraint() instanceof RuleConstraint);
  }

  private static Rule rule(Candidate candidate) {
    return ((RuleConstraint) candidate.constraint()).rule();
  }
}
