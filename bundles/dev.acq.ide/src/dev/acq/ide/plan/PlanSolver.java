package dev.acq.ide.plan;

import dev.acq.analysis.solve.BadRequestException;
import dev.acq.analysis.solve.Planner;
import dev.acq.analysis.solve.Progress;
import dev.acq.analysis.solve.SolveRequest;
import dev.acq.analysis.solve.Solved;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.source.InvalidInputException;
import dev.acq.grounder.instances.Draft;
import dev.acq.ide.rules.LearnedRules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;

/** Fills or mends one plan, and words the result. */
record PlanSolver(LearnedRules rules, Progress progress, Cancellation cancellation) {
  static Planner planner(LearnedRules rules) {
    return new Planner(rules.analysis(), System::nanoTime);
  }

  /** See {@link OpenPlan#solve}. */
  Proposal solve(Function<SolveRequest, Draft> draft, boolean mends, List<String> never) {
    if (rules.analysis().learned().state().isBroken()) {
      return Proposal.none(
          List.of(
              "The model is " + rules.analysis().learned().state().word() + ". Mend that first."));
    }
    SolveRequest fill = SolveRequest.fill(rules.analysis().defaultNetwork()).withNever(never);
    SolveRequest request = mends ? fill.mending() : fill;
    try {
      Draft start = draft.apply(request);
      Solved solved = planner(rules).solve(List.of(start), request, progress, cancellation).get(0);
      if (solved instanceof Solved.Filled filled) {
        return propose(filled);
      } else if (solved instanceof Solved.Conflict conflict) {
        List<String> lines =
            new ArrayList<>(
                List.of(
                    "No plan keeps all of these together"
                        + (mends || conflict.cells().isEmpty()
                            ? ":"
                            : ", but Mend may change cells:")));
        conflict.rules().forEach(rule -> lines.add(rule.sentence()));
        conflict.cells().forEach(cell -> lines.add(cell.name() + " is " + cell.text()));
        conflict.never().forEach(value -> lines.add(value + " is never filled in"));
        return Proposal.none(lines);
      }
      return Proposal.none(List.of("The search ended before it found a plan. There may be one."));
    } catch (InvalidInputException e) {
      return Proposal.none(List.of(e.diagnostics().get(0).message()));
    } catch (BadRequestException e) {
      return Proposal.none(List.of(String.valueOf(e.getMessage())));
    }
  }

  private Proposal propose(Solved.Filled filled) {
    Draft start = filled.draft();
    long blanks = start.values().size() - start.values().assigned().count();
    if (blanks == 0 && filled.changes().isEmpty()) {
      return Proposal.none(
          List.of("The plan is complete and keeps every rule, so there is nothing to change."));
    }
    StringJoiner headline = new StringJoiner(" and ", "Apply would ", ".");
    if (blanks > 0) {
      headline.add("fill " + Numerals.count(blanks, "cell"));
    }
    if (!filled.changes().isEmpty()) {
      headline.add("change " + Numerals.count(filled.changes().size(), "cell"));
    }
    List<String> lines = new ArrayList<>(List.of(headline.toString()));
    filled.changes().forEach(change -> lines.add(change.message()));
    lines.addAll(filled.remarks());
    Map<Integer, Integer> values = new HashMap<>();
    filled
        .values()
        .assigned()
        .filter(each -> filled.values().get(each) != start.values().get(each))
        .forEach(each -> values.put(each, filled.values().get(each)));
    return new Proposal(
        lines,
        Optional.of(
            new PlanSheet(start.with(values), start.values(), List.of(), rules, cancellation)),
        values);
  }
}
