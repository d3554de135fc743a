package dev.acq.ide.fixes;

import com.google.common.base.Splitter;
import dev.acq.core.Names;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Candidate;
import dev.acq.grounder.examples.Expectation;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.findings.Results;
import dev.acq.ide.rules.LearnedRules;
import dev.acq.ide.text.Outcome;
import dev.acq.language.formatting.Formatter;
import java.util.BitSet;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the fixed candidates down as expectations, so that the build notices if one is lost. */
final class PinFix {
  private PinFix() {}

  static Fix of(Findings findings) {
    return LazyFix.learning(
        "Pin the fixed constraints as expectations",
        findings,
        (results, cancellation) -> pin(results));
  }

  /** The fixed candidates that no expectation is about. */
  static Stream<Candidate> unpinned(Results results) {
    BitSet fixed = results.learned().state().isBroken() ? new BitSet() : results.learned().fixed();
    for (Expectation expectation : results.model().expectations()) {
      if (expectation instanceof Expectation.Status status) {
        status.candidate().ifPresent(fixed::clear);
      }
    }
    return results.candidates(fixed.stream()).filter(each -> LearnedRules.ruleOf(each).isEmpty());
  }

  private static Outcome pin(Results results) {
    String lines =
        unpinned(results)
            .map(each -> "expect fixed " + subject(each, results.vocabulary()))
            .collect(Collectors.joining("\n"));
    return lines.isEmpty()
        ? new Outcome.Refusal("No fixed constraint is left to pin.")
        : new Edits().append(results.document(), Formatter.format(lines).strip()).change();
  }

  /** A name serves only if it reads as source just as it is shown, which is without quotes. */
  private static String subject(Candidate candidate, Vocabulary vocabulary) {
    String name = Objects.requireNonNullElse(candidate.name(), "");
    boolean plain =
        name.matches("[^\\[\\],]+(\\[[^\\[\\]]+])?")
            && Splitter.onPattern("[\\[\\],]")
                .omitEmptyStrings()
                .splitToStream(name)
                .allMatch(piece -> Names.isBare(piece) || piece.matches("-?\\d+|true|false"));
    return plain ? name : candidate.constraint().source(vocabulary);
  }
}
