package dev.acq.cli.explain;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Network;
import dev.acq.analysis.rules.BoundLine;
import dev.acq.analysis.rules.NetworkRule;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Candidate;
import dev.acq.grounder.general.RuleConstraint;
import dev.acq.grounder.general.RuleFinder;
import dev.acq.language.Spelling;
import dev.acq.learner.reduce.Member;
import dev.acq.patterns.Rule;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;

/** Explains what a user names in a model with inputs, holes or built-in patterns. */
final class RuleExplanation {
  private final Analysis analysis;
  private final PrintWriter out;

  RuleExplanation(Analysis analysis, PrintWriter out) {
    this.analysis = analysis;
    this.out = out;
  }

  /**
   * For a hole, its line. For a rule or a candidate, its place in the likely network, and then the
   * status of each of its bounds.
   *
   * @throws InvalidInputException if the text means none of these
   */
  void write(String text) {
    List<BoundLine> holes =
        analysis.rules().bounds().stream()
            .filter(
                line ->
                    RuleFinder.readAlike(line.title(), text)
                        || line.title().startsWith(text.strip() + "["))
            .toList();
    if (!holes.isEmpty()) {
      holes.forEach(line -> out.println(text(line)));
      return;
    }
    List<NetworkRule> likely = analysis.rules(Network.LIKELY, Cancellation.NEVER);
    Optional<NetworkRule> named =
        likely.stream()
            .filter(
                rule ->
                    RuleFinder.readAlike(rule.sentence(), text)
                        || RuleFinder.readAlike(rule.title(), text)
                        || rule.source().replace(" ", "").equals(text.replace(" ", "")))
            .findFirst();
    List<Candidate> candidates =
        named
            .map(
                rule ->
                    analysis.problem().candidates().stream()
                        .filter(each -> isEndOf(rule, each))
                        .toList())
            .orElseGet(() -> List.of(analysis.model().candidate(text)));
    named
        .or(() -> likely.stream().filter(rule -> isEndOf(rule, candidates.get(0))).findFirst())
        .filter(rule -> rule.standing() != Member.Standing.FIXED || candidates.isEmpty())
        .ifPresent(
            rule ->
                out.println(
                    (rule.isWorded() ? '"' + rule.sentence() + '"' : Spelling.code(rule.title()))
                        + " is "
                        + rule.standing().word()
                        + ": "
                        + analysis.rules().support(rule).text()
                        + "."));
    candidates.forEach(
        each ->
            Overview.print(analysis.explainer().candidate(each.id(), Cancellation.NEVER), "", out));
  }

  static String text(BoundLine line) {
    return line.title() + ": " + line.text() + ".";
  }

  /** Whether a candidate is the rule, or one of its two bounds. */
  private boolean isEndOf(NetworkRule line, Candidate candidate) {
    if (!(candidate.constraint() instanceof RuleConstraint general)) {
      return candidate.constraint().source(analysis.vocabulary()).equals(line.source());
    }
    Rule rule = line.rule();
    return general.rule().statistic().equals(rule.statistic())
        && rule.range().sides().stream()
            .anyMatch(
                side ->
                    rule.statistic()
                        .source(rule.range().only(side).guardedBy(null))
                        .equals(general.rule().source()));
  }
}
