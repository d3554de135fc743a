package dev.acq.predictor.rules;

import dev.acq.core.Assignment;
import dev.acq.core.Numerals;
import dev.acq.core.Vocabulary;
import dev.acq.core.term.TermPrinter;
import dev.acq.predictor.conjectures.Condition;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A claim that the examples obey, with its exceptions. Immutable. */
public final class TableRule {
  private final Claim claim;
  private final List<Condition> exemptions;
  private final int support;
  private final List<Integer> exceptions;
  private final int[] scope;

  /**
   * Takes the counts as they are.
   *
   * @param exemptions a row that meets one of these is not subject to it
   * @param support the examples that it is not silent about
   * @param exceptions the positions of those that break it
   */
  public TableRule(Claim claim, List<Condition> exemptions, int support, List<Integer> exceptions) {
    this.claim = claim;
    this.exemptions = List.copyOf(exemptions);
    this.support = support;
    this.exceptions = List.copyOf(exceptions);
    this.scope =
        IntStream.concat(claim.inputs().stream().mapToInt(each -> each), IntStream.of(target()))
            .toArray();
  }

  public Claim claim() {
    return claim;
  }

  public int target() {
    return claim.target();
  }

  /** The inputs, and then the target. The array must not be changed. */
  public int[] scope() {
    return scope;
  }

  public List<Condition> exemptions() {
    return exemptions;
  }

  public int support() {
    return support;
  }

  public int hits() {
    return support - exceptions.size();
  }

  public List<Integer> exceptions() {
    return exceptions;
  }

  /** The chance that a further row breaks it, by the rule of succession. */
  public double errorRate() {
    return (exceptions.size() + 1.0) / (support + 2);
  }

  public Compliance check(int[] row) {
    return applies(row, -1) ? claim.check(row) : Compliance.SILENT;
  }

  /** The one value of a variable with which the row obeys it, or {@link Assignment#MISSING}. */
  public int solve(int[] row, int variable) {
    return claim.determines(variable) && applies(row, variable)
        ? claim.solve(row, variable)
        : Assignment.MISSING;
  }

  /** The chance that {@link #solve} is right for this row. */
  public double confidence(int[] row) {
    return claim.confidence(row, errorRate());
  }

  private boolean applies(int[] row, int unknown) {
    for (int variable : scope) {
      if (variable != unknown && row[variable] == Assignment.MISSING) {
        return false;
      }
    }
    for (Condition exemption : exemptions) {
      int value = row[exemption.variable()];
      if (value == Assignment.MISSING || exemption.allows(value)) {
        return false;
      }
    }
    return true;
  }

  /** As {@code Total = Price * Quantity unless Voucher is yes}. */
  public String words(Vocabulary vocabulary) {
    return claim.words(vocabulary)
        + exemptions.stream()
            .map(each -> each.words(vocabulary))
            .collect(Collectors.joining(" or ", exemptions.isEmpty() ? "" : " unless ", ""));
  }

  /** As {@code in 3,991 of 4,000 rows}. */
  public String evidence() {
    return evidence(hits(), support);
  }

  static String evidence(int hits, int rows) {
    return (hits == rows && rows > 1 ? "in all " : "in " + Numerals.number(hits) + " of ")
        + Numerals.count(rows, "row");
  }

  /** Its words and evidence in one line. */
  public String sentence(Vocabulary vocabulary) {
    return words(vocabulary) + ", " + evidence();
  }

  /** As a .acq expression, if there is a short one. */
  public Optional<String> source(Vocabulary vocabulary) {
    String exempt =
        exemptions.stream()
            .map(each -> TermPrinter.print(each.term(), vocabulary) + " or ")
            .collect(Collectors.joining());
    return claim
        .source(vocabulary)
        .map(text -> exempt.isEmpty() ? text : exempt + "(" + text + ")");
  }
}
