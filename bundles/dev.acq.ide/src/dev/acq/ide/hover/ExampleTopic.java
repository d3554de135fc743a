package dev.acq.ide.hover;

import dev.acq.analysis.explain.Explainer;
import dev.acq.analysis.explain.Explanation;
import dev.acq.analysis.explain.Sentence;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.ide.findings.Results;
import dev.acq.ide.text.Sentences;
import dev.acq.ide.text.StyledLine;
import dev.acq.ide.text.StyledLine.Style;
import dev.acq.learner.VersionSpace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** What was learned from an example, or from the rows of a table. */
final class ExampleTopic {
  private static final int MOST_CONFLICTS = 3;
  private static final int MOST_SUSPECTS = 8;

  private final Results results;
  private final VersionSpace space;
  private final Explainer explainer;
  private final Set<Integer> held;
  private final List<StyledLine> lines = new ArrayList<>();

  private ExampleTopic(Results results, List<Integer> positions) {
    this.results = results;
    space = results.learned().space();
    explainer = results.analysis().explainer();
    held = Set.copyOf(positions);
  }

  /** For the statement at an offset of the analysed text. */
  static List<StyledLine> at(Results results, int start) {
    List<Integer> positions = results.examplesAt(start).boxed().toList();
    if (positions.isEmpty()) {
      return List.of();
    }
    ExampleTopic topic = new ExampleTopic(results, positions);
    Optional<Sentence> own = results.notes().contribution(positions.get(0));
    if (own.isPresent()) {
      topic.example(positions.get(0), own.get());
    } else {
      topic.table(results.notes().at(start).get(0).text());
    }
    return topic.lines;
  }

  private void example(int position, Sentence contribution) {
    Example example = space.problem().examples().get(position);
    lines.add(StyledLine.of(0, example.name(), Style.HEADING));
    // Neither of these explanations takes a solver.
    if (explainer.addsNothing(position) || space.conflicts().contains(position)) {
      lines.addAll(Sentences.lines(explainer.example(position, Cancellation.NEVER)));
    } else {
      lines.add(Sentences.line(0, contribution));
    }
    suspects();
    list(
        example.label() == Label.POSITIVE
            ? excluded()
            : space.violatedBy(example.values()).stream());
  }

  private void table(String counts) {
    lines.add(StyledLine.of(0, counts, Style.HEADING));
    List<Integer> conflicts = space.conflicts().stream().filter(held::contains).toList();
    for (int row : conflicts.subList(0, Math.min(conflicts.size(), MOST_CONFLICTS))) {
      Explanation why = explainer.conflict(row, Cancellation.NEVER).explanation();
      lines.add(Sentences.line(1, why.headline()));
    }
    lines.addAll(Sentences.more(conflicts.size() - MOST_CONFLICTS));
    suspects();
    IntStream fixed =
        space.clauses().stream()
            .filter(clause -> held.contains(clause.example()) && clause.candidates().size() == 1)
            .mapToInt(clause -> clause.candidates().first());
    list(IntStream.concat(fixed.distinct().sorted(), excluded()));
  }

  /** The steps of the repair that change these examples. */
  private void suspects() {
    List<Sentence> steps =
        results.suspects().entrySet().stream()
            .filter(step -> held.contains(step.getKey()))
            .map(step -> step.getValue())
            .toList();
    if (!steps.isEmpty()) {
      lines.add(Sentences.line(0, results.repair().orElseThrow().explanation().headline()));
      steps.stream().limit(MOST_SUSPECTS).forEach(step -> lines.add(Sentences.line(1, step)));
      lines.addAll(Sentences.more(steps.size() - MOST_SUSPECTS));
    }
  }

  private IntStream excluded() {
    return space.excluded().stream()
        .filter(id -> held.contains(space.excludedBy(id).orElseThrow()));
  }

  private void list(IntStream candidates) {
    lines.addAll(Listing.of(results, results.candidates(candidates)));
  }
}
