package dev.acq.cli.solve;

import dev.acq.analysis.solve.DraftCell;
import dev.acq.analysis.solve.SolveRequest;
import dev.acq.analysis.solve.Solved;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Numerals;
import dev.acq.core.source.Location;
import dev.acq.learner.reduce.Member;
import java.io.PrintWriter;
import java.util.List;

/** Tells on standard error what became of each draft. */
final class SolveReport {
  private static final int MOST_CELLS = 40;

  private final Terminal terminal;
  private final SolveRequest request;
  private final boolean namesDrafts;

  SolveReport(Terminal terminal, SolveRequest request, boolean namesDrafts) {
    this.terminal = terminal;
    this.request = request;
    this.namesDrafts = namesDrafts;
  }

  void filled(Solved.Filled plan) {
    plan.changes()
        .forEach(each -> terminal.err().println(place(each.cell().location()) + each.message()));
    plan.remarks().forEach(each -> terminal.err().println(about(plan) + each));
  }

  void failure(Solved result, boolean wasInterrupted) {
    PrintWriter err = terminal.err();
    if (!(result instanceof Solved.Conflict conflict)) {
      err.println(
          about(result)
              + (wasInterrupted
                  ? "Stopped before a plan was found."
                  : "No plan was found in time, but there may be one. Allow more with --time."));
      return;
    }
    List<DraftCell> cells = conflict.cells();
    err.println(
        about(result)
            + "There is no plan. "
            + (conflict.rules().size() + cells.size() + conflict.never().size() == 1
                ? "This cannot hold:"
                : "These cannot all hold:"));
    conflict
        .rules()
        .forEach(
            rule ->
                err.println(
                    "  "
                        + rule.sentence()
                        + (rule.isWorded() ? "." : "")
                        + "  ("
                        + rule.standing().word()
                        + ")"));
    conflict
        .never()
        .forEach(value -> err.println("  Only the draft may hold " + value + ".  (--never)"));
    cells.stream()
        .limit(MOST_CELLS)
        .forEach(
            cell ->
                err.println("  " + place(cell.location()) + cell.name() + " is " + cell.text()));
    if (cells.size() > MOST_CELLS) {
      err.println("  " + Numerals.andMore(cells.size() - MOST_CELLS));
    }
    if (!conflict.isMinimal()) {
      err.println("Some of them may have no part in it: there was no time to test each.");
    }
    if (!cells.isEmpty()
        && !request.mends()
        && cells.stream()
            .anyMatch(cell -> request.never().stream().noneMatch(cell.text()::equalsIgnoreCase))) {
      err.println("With --mend, the fewest cells change.");
    }
    conflict.rules().stream()
        .filter(rule -> rule.standing() == Member.Standing.LIKELY)
        .findFirst()
        .ifPresent(
            unused -> err.println("If a likely rule is wrong, reject it with 'acq ask --rules'."));
  }

  private String about(Solved result) {
    return namesDrafts ? result.draft().name() + ": " : "";
  }

  private String place(Location location) {
    return Location.shown(location.file(), terminal.folder()) + ":" + location.line() + ": ";
  }
}
