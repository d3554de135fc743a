package dev.acq.ide.hover;

import dev.acq.core.Numerals;
import dev.acq.core.problem.Candidate;
import dev.acq.ide.findings.Results;
import dev.acq.ide.rules.LearnedRules;
import dev.acq.ide.rules.RuleRow;
import dev.acq.ide.text.Sentences;
import dev.acq.ide.text.StyledLine;
import dev.acq.ide.text.StyledLine.Run;
import dev.acq.ide.text.StyledLine.Style;
import dev.acq.ide.text.Tone;
import dev.acq.learner.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists candidates by status, each with its reason; of many, the first few and a count. */
final class Listing {
  private static final int PER_STATUS = 5;
  private static final int MOST_RULES = 12;
  private static final int LONGEST_TITLE = 80;

  private Listing() {}

  static List<StyledLine> of(Results results, Stream<Candidate> candidates) {
    Map<Status, List<Candidate>> byStatus =
        candidates.collect(Collectors.groupingBy(each -> results.learned().status(each.id())));
    List<StyledLine> lines = new ArrayList<>();
    for (Status status : List.of(Status.FIXED, Status.OPEN, Status.EXCLUDED)) {
      List<Candidate> group = byStatus.getOrDefault(status, List.of());
      if (!group.isEmpty()) {
        lines.add(heading(Numerals.number(group.size()) + " " + status.word(), Tone.of(status)));
        group.stream().limit(PER_STATUS).forEach(each -> lines.add(line(results, each)));
        lines.addAll(Sentences.more(group.size() - PER_STATUS));
      }
    }
    if (!lines.isEmpty() && results.learned().state().isBroken()) {
      String state = results.learned().state().word();
      lines.add(StyledLine.of(0, "Provisional while the model is " + state + ".", Style.FAINT));
    }
    return lines;
  }

  /** Rules as the Learned Model view words them. */
  static List<StyledLine> of(List<RuleRow> rules) {
    List<StyledLine> lines =
        new ArrayList<>(List.of(heading(Numerals.count(rules.size(), "rule"), Tone.PLAIN)));
    rules.stream().limit(MOST_RULES).forEach(row -> lines.add(row.line()));
    lines.addAll(Sentences.more(rules.size() - MOST_RULES));
    return lines;
  }

  static StyledLine heading(String text, Tone tone) {
    return new StyledLine(0, List.of(new Run(text, Style.HEADING, tone, Optional.empty())));
  }

  private static StyledLine line(Results results, Candidate candidate) {
    String title =
        Sentences.shortened(LearnedRules.title(candidate, results.vocabulary()), LONGEST_TITLE);
    List<Run> runs = new ArrayList<>();
    runs.add(new Run(title, Style.CODE, results.status(candidate), Optional.empty()));
    runs.add(Run.of(" – ", Style.PLAIN));
    runs.addAll(Sentences.line(0, results.analysis().explainer().because(candidate.id())).runs());
    return new StyledLine(1, runs);
  }
}
