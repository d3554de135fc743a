package dev.acq.analysis.solve;

import dev.acq.analysis.rules.NetworkRule;
import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Numerals;
import dev.acq.core.Unit;
import dev.acq.core.Vocabulary;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.grounder.instances.Draft;
import dev.acq.learner.reduce.Member;
import dev.acq.patterns.instances.Plan;
import dev.acq.patterns.instances.Schema;
import dev.acq.solver.optimize.Monitor;
import dev.acq.solver.optimize.Optimizer;
import dev.acq.solver.optimize.Result;
import dev.acq.solver.optimize.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The search for one draft's plan. */
final class DraftSearch {
  private final Draft draft;
  private final SolveRequest request;
  private final Vocabulary vocabulary;
  private final List<Demand> demands = new ArrayList<>();
  private final List<NetworkRule> inForce = new ArrayList<>();
  private final List<Goal> goals = new ArrayList<>();
  private final List<String> remarks = new ArrayList<>();
  private final List<NetworkRule> setAside = new ArrayList<>();

  /** The function grounds a rule in the draft's instance. */
  DraftSearch(
      Draft draft,
      SolveRequest request,
      Schema schema,
      List<NetworkRule> rules,
      List<String> firstRemarks,
      Function<NetworkRule, Term> ground) {
    this.draft = draft;
    this.request = request;
    remarks.addAll(firstRemarks);
    this.vocabulary = draft.instance().vocabulary();
    List<Reserved> reserved =
        request.never().stream().map(text -> Reserved.of(text, draft)).toList();
    List<Term> changes = new ArrayList<>();
    for (int variable : draft.values().assigned().toArray()) {
      Domain domain = vocabulary.domain(variable);
      int value = draft.plan().values()[variable];
      Term kept =
          Terms.compare(
              Terms.variable(vocabulary, variable), Comparison.EQUAL, Terms.value(domain, value));
      if (request.mends() && reserved.stream().noneMatch(each -> each.is(domain, value))) {
        changes.add(Terms.apply(Operator.NOT, kept));
      } else {
        demands.add(new Demand.OfCell(variable, kept));
      }
    }
    reserved.forEach(
        each -> demands.add(new Demand.OfReserved(each.text(), each.condition(draft))));
    List<Term> conditions = new ArrayList<>();
    for (NetworkRule rule : rules) {
      if (!rule.rule().range().appliesTo(draft.plan().instance())) {
        remarks.add("Not applied, as it says nothing at this size: " + rule.sentence() + ".");
        continue;
      }
      Term condition = ground.apply(rule);
      boolean isGuess =
          rule.standing() == Member.Standing.LIKELY || rule.standing() == Member.Standing.OPEN;
      if (isGuess
          && !reserved.isEmpty()
          && Terms.scope(condition).length > 0
          && Reserved.decide(reserved, condition, vocabulary)) {
        setAside.add(rule);
      } else {
        inForce.add(rule);
        conditions.add(condition);
        demands.add(new Demand.OfRule(rule, condition));
      }
    }
    if (!changes.isEmpty()) {
      goals.add(new Goal("", "", new Term.Apply(Operator.COUNT, changes), Unit.INTEGER));
    }
    request.goal().ifPresent(text -> goals.add(Goal.of(text, draft, schema, conditions, reserved)));
  }

  /** Once there is a plan, it is improved only for the first of so many shares of the time. */
  Solved run(Optimizer optimizer, Deadline deadline, int shares) {
    Deadline own = deadline.share(shares);
    List<Term> conditions = new ArrayList<>(Demand.conditions(demands));
    Assignment plan = null;
    boolean isBest = true;
    for (int at = 0; at < Math.max(1, goals.size()); at++) {
      Optional<Goal> goal = goals.stream().skip(at).findFirst();
      List<Term> defined =
          goal
              .map(Goal::term)
              .filter(DraftSearch::divides)
              .map(term -> Terms.compare(term, Comparison.EQUAL, term))
              .stream()
              .toList();
      Task task =
          new Task(
              vocabulary,
              Stream.concat(conditions.stream(), defined.stream()).toList(),
              goal.map(Goal::term),
              plan == null ? draft.values() : plan,
              request.seed());
      Deadline enough = own.share(Math.max(1, goals.size() - at));
      Result result =
          optimizer.solve(task, monitor(goal, plan == null ? deadline : enough, enough));
      deadline.cancellation().check();
      if (result instanceof Result.Solved solved) {
        plan = solved.solution();
        isBest &= solved.value() == solved.bound();
        goal.ifPresent(
            each -> {
              remarks.add(remark(each, solved));
              conditions.add(
                  Terms.compare(
                      each.term(), Comparison.AT_MOST, Terms.integer((int) solved.value())));
            });
      } else if (result instanceof Result.Infeasible
          && !defined.isEmpty()
          && (plan != null
              || !(optimizer.solve(Task.of(vocabulary, conditions), found -> deadline.isOver())
                  instanceof Result.Infeasible))) {
        throw new BadRequestException("the goal divides by zero in every plan");
      } else if (plan != null) {
        isBest = false;
        remarks.add("No time was left to minimize " + goal.orElseThrow().name() + ".");
      } else {
        return result instanceof Result.Infeasible
            ? Conflicts.of(draft, demands, optimizer, deadline)
            : new Solved.Undecided(draft);
      }
    }
    return filled(Objects.requireNonNull(plan), isBest);
  }

  private static boolean divides(Term term) {
    return Terms.is(term, Operator.DIV)
        || Terms.is(term, Operator.MOD)
        || term.operands().stream().anyMatch(DraftSearch::divides);
  }

  private static Monitor monitor(Optional<Goal> goal, Deadline latest, Deadline enough) {
    latest.progress().report("Solving");
    return new Monitor() {
      @Override
      public boolean isOver(boolean hasSolution) {
        return (hasSolution ? enough : latest).isOver();
      }

      @Override
      public void improved(long value, long bound) {
        goal.ifPresent(
            each ->
                latest
                    .progress()
                    .report(
                        "Solving: "
                            + (each.name().isEmpty()
                                ? Numerals.count(value, "change")
                                : "best so far " + each.text(value))
                            + ", at least "
                            + each.text(bound)));
      }
    };
  }

  private static String remark(Goal goal, Result.Solved solved) {
    boolean isProved = solved.value() == solved.bound();
    if (goal.name().isEmpty()) {
      return solved.value() == 0
          ? "No filled cell had to change."
          : "Changed "
              + Numerals.count(solved.value(), "cell")
              + (isProved
                  ? ", which is proved to be the fewest."
                  : ". That is not proved to be the fewest; it takes at least "
                      + solved.bound()
                      + ".");
    }
    return goal.name()
        + (goal.meaning().isEmpty() ? "" : " (" + goal.meaning() + ")")
        + " is "
        + goal.text(solved.value())
        + (isProved
            ? ", which is proved best."
            : ". That is not proved best; it cannot be below " + goal.text(solved.bound()) + ".");
  }

  private Solved filled(Assignment values, boolean isBest) {
    // The solver checked the ground terms. This is how `verify` will read the plan.
    Plan plan = new Plan(draft.name(), draft.plan().instance(), values.view());
    for (NetworkRule rule : inForce) {
      if (rule.rule().isBrokenBy(plan)) {
        throw new IllegalStateException("The plan breaks " + rule.source());
      }
    }
    setAside.stream()
        .filter(rule -> rule.rule().isBrokenBy(plan))
        .forEach(
            rule ->
                remarks.add("Set aside, as the draft alone decides it: " + rule.sentence() + "."));
    List<Solved.Change> changes =
        draft
            .values()
            .assigned()
            .filter(each -> values.get(each) != draft.plan().values()[each])
            .mapToObj(
                each ->
                    new Solved.Change(
                        DraftCell.of(draft, each), vocabulary.text(each, values.get(each))))
            .toList();
    return new Solved.Filled(draft, values, changes, isBest, List.copyOf(remarks));
  }
}
