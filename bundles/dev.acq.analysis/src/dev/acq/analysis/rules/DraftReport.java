package dev.acq.analysis.rules;

import dev.acq.core.Numerals;
import dev.acq.core.source.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the check of one plan has found, or of one table with an example in each row.
 *
 * @param network the word for the network that it was held against
 * @param rules how many rules were tested; none if the plan could not be read that far
 * @param silent the further rules, which say nothing at its size
 * @param untestable the further rules that read an input with an unknown value
 * @param examples the plan, or each row
 * @param findings all of them: those of a plan by their place, those of a table the surest first
 */
public record DraftReport(
    String name,
    Location location,
    String network,
    int rules,
    List<NetworkRule> silent,
    List<NetworkRule> untestable,
    Extent extent,
    List<Example> examples,
    List<Finding> findings) {
  /** How far the check went. */
  public enum Extent {
    /** An input has an unknown value, without which no rule can be read. */
    VALUES,
    RULES,
    RULES_AND_CELLS
  }

  /** One plan or row. */
  public record Example(String name, int emptyCells, List<Finding> findings) {}

  /** They break no rule, unless a count can no longer come right. */
  public int emptyCells() {
    return examples.stream().mapToInt(Example::emptyCells).sum();
  }

  /** The rules beyond those that were tested. */
  public List<NetworkRule> untested() {
    return Stream.concat(untestable.stream(), silent.stream()).toList();
  }

  public boolean passes() {
    return findings.isEmpty();
  }

  /** What was found and what was not tested, in sentences that can follow its name and a colon. */
  public String summary() {
    List<String> sentences = new ArrayList<>();
    int suspicious = of(Finding.Kind.SUSPICIOUS_CELL).size();
    if (suspicious == 0) {
      sentences.add(verdict());
      if (extent == Extent.RULES_AND_CELLS) {
        sentences.add("No cell is suspicious");
      }
    } else {
      // A suspicious cell stands for the breach that it explains, so no rule can be called kept.
      sentences.add(Numerals.count(suspicious, "cell is", "cells are") + " suspicious");
      if (!of(Finding.Kind.BROKEN_RULE).isEmpty()) {
        sentences.add("Besides, it " + verdict());
      }
    }
    int unknown = of(Finding.Kind.UNKNOWN_VALUE).size();
    if (unknown > 0) {
      sentences.add(Numerals.count(unknown, "cell has", "cells have") + " an unknown value");
    }
    if (!untestable.isEmpty()) {
      sentences.add(
          Numerals.count(untestable.size(), "more rule depends", "more rules depend")
              + " on an unknown value");
    }
    if (emptyCells() > 0) {
      sentences.add(Numerals.count(emptyCells(), "cell is", "cells are") + " empty");
    }
    if (!silent.isEmpty()) {
      sentences.add(
          Numerals.count(silent.size(), "more rule says", "more rules say")
              + " nothing at this size");
    }
    return String.join(". ", sentences) + ".";
  }

  private String verdict() {
    String ofNetwork = " of the " + network + " network";
    List<Finding> breaches = of(Finding.Kind.BROKEN_RULE);
    if (extent == Extent.VALUES) {
      return "cannot be held against the " + network + " network";
    } else if (rules == 0) {
      return "no rule" + ofNetwork + " applies";
    } else if (breaches.isEmpty()) {
      return (rules == 1 ? "does not break the one rule" : "breaks none of the " + allRules())
          + ofNetwork;
    }
    long broken = breaches.stream().map(Finding::constraint).distinct().count();
    return "breaks "
        + (rules == 1 ? "the one rule" : Numerals.number(broken) + " of the " + allRules())
        + ofNetwork
        + ", in "
        + Numerals.count(breaches.size(), "place");
  }

  private String allRules() {
    return Numerals.count(rules, "rule");
  }

  private List<Finding> of(Finding.Kind kind) {
    return findings.stream().filter(each -> each.kind() == kind).toList();
  }
}
