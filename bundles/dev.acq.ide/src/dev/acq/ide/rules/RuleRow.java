package dev.acq.ide.rules;

import dev.acq.analysis.rules.NetworkRule;
import dev.acq.analysis.rules.RuleQuestion;
import dev.acq.ide.text.StyledLine;
import dev.acq.ide.text.Tone;
import dev.acq.learner.reduce.Member;
import java.util.List;
import java.util.Optional;

/**
 * One line of the network.
 *
 * @param rule empty for a hole of which no bound is in the network
 * @param isListed whether the model lists its candidates one by one
 */
public record RuleRow(
    String status,
    Tone tone,
    String sentence,
    String evidence,
    Optional<NetworkRule> rule,
    boolean isListed) {
  static RuleRow of(NetworkRule rule, String evidence, boolean isListed) {
    boolean isSure =
        rule.standing() != Member.Standing.LIKELY && rule.standing() != Member.Standing.OPEN;
    return new RuleRow(
        rule.standing().word(),
        isSure ? Tone.FIXED : Tone.OPEN,
        rule.sentence(),
        evidence,
        Optional.of(rule),
        isListed);
  }

  /** Empty unless its rule is still to be accepted or rejected. */
  public Optional<RuleQuestion> undecided() {
    return rule.filter(unused -> tone == Tone.OPEN)
        .map(own -> new RuleQuestion(own, isListed && own.standing() == Member.Standing.OPEN));
  }

  /** For a list in a hover. */
  public StyledLine line() {
    return new StyledLine(
        1,
        List.of(
            new StyledLine.Run(status + " ", StyledLine.Style.HEADING, tone, Optional.empty()),
            StyledLine.Run.of(sentence, StyledLine.Style.PLAIN),
            StyledLine.Run.of(evidence.isEmpty() ? "" : " – " + evidence, StyledLine.Style.FAINT)));
  }
}
