package dev.acq.analysis.explain;

import dev.acq.core.source.Location;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A claim and the evidence for it.
 *
 * @param headline stands on its own, as a marker's message or an annotation
 * @param reasons best shown as a list below it; there may be none
 */
public record Explanation(Sentence headline, List<Sentence> reasons) {
  public Explanation {
    reasons = List.copyOf(reasons);
  }

  static Explanation of(Sentence headline, Sentence... reasons) {
    return new Explanation(headline, List.of(reasons));
  }

  /** That a rule in words stands for this expression. */
  public static Explanation ofSource(String source) {
    return of(Sentence.of("It stands for ", Span.code(source), "."));
  }

  /** The headline, then the reasons. */
  public List<Sentence> sentences() {
    return Stream.concat(Stream.of(headline), reasons.stream()).toList();
  }

  /** A line for each sentence, the reasons indented, with no line break at the end. */
  public String text() {
    return sentences().stream().map(Sentence::text).collect(Collectors.joining("\n  "));
  }

  /** The places that it refers to, each once, in the order named. */
  public List<Location> links() {
    return sentences().stream().flatMap(each -> each.links().stream()).distinct().toList();
  }
}
