package dev.acq.ide.fixes;

import dev.acq.analysis.solve.Progress;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Sources;
import dev.acq.ide.Document;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.findings.Results;
import dev.acq.ide.plan.Entries;
import dev.acq.ide.plan.OpenPlan;
import dev.acq.ide.plan.PlanChoice;
import dev.acq.ide.plan.Proposal;
import dev.acq.ide.text.Outcome;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Fills or mends the draft that an {@code expect verified} names, as the Plan view does. */
final class DraftFixes {
  private DraftFixes() {}

  /** None for a workbook, which is no text, and for a statement that names several drafts. */
  static List<Fix> at(Findings findings, Results results, int start) {
    List<Path> drafts =
        results
            .drafts()
            .filter(each -> results.startsAt(each.location(), start))
            .map(each -> each.file().file())
            .toList();
    if (drafts.size() != 1
        || Sources.isWorkbook(drafts.get(0))
        || results.analysis().rules().isOfColumns()) {
      return List.of();
    }
    Path draft = drafts.get(0);
    return List.of(
        solving("Fill the empty cells of " + draft.getFileName(), findings, draft, false),
        solving("Mend " + draft.getFileName() + " with the fewest changes", findings, draft, true));
  }

  private static Fix solving(String label, Findings findings, Path draft, boolean mends) {
    return LazyFix.learning(
        label,
        findings,
        (results, cancellation) -> {
          try {
            OpenPlan plan =
                OpenPlan.of(
                    PlanChoice.InFile.of(draft, 1, 1),
                    Optional.empty(),
                    Entries.NONE,
                    results,
                    results.document().sources(),
                    cancellation);
            if (!plan.isAlone()) {
              return new Outcome.Refusal(
                  draft.getFileName() + " has several plans. Use acq solve.");
            }
            Proposal found = plan.solve(mends, List.of(), Progress.NONE, cancellation);
            if (!plan.isOf(results.document().open(draft).map(Document::text).orElse(""))) {
              return new Outcome.Refusal(draft.getFileName() + " has changed meanwhile.");
            }
            return found.sheet().isPresent()
                ? plan.set(found.values())
                : new Outcome.Refusal(
                    found.lines().get(0)
                        + " "
                        + String.join("; ", found.lines().subList(1, found.lines().size())));
          } catch (InvalidInputException e) {
            return new Outcome.Refusal(e.diagnostics().get(0).message());
          }
        });
  }
}
