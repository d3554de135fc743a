package dev.acq.predictor.mining;

import java.util.ArrayList;
import java.util.List;

/** The findings of most merit, in bounded memory. Of equals, the earlier stays. */
final class Shortlist {
  private final int limit;
  private final List<MinedConjecture> findings = new ArrayList<>();
  private double floor = -1;

  Shortlist(int limit) {
    this.limit = limit;
  }

  void offer(MinedConjecture finding) {
    if (finding.merit() > floor) {
      findings.add(finding);
      if (findings.size() >= 2 * limit) {
        trim();
      }
    }
  }

  /** A finding of no more merit than this is refused. */
  double floor() {
    return floor;
  }

  /** The best first. */
  List<MinedConjecture> best() {
    trim();
    return findings;
  }

  boolean hasAll() {
    return floor < 0 && findings.size() <= limit;
  }

  private void trim() {
    findings.sort((a, b) -> Double.compare(b.merit(), a.merit()));
    if (findings.size() > limit) {
      findings.subList(limit, findings.size()).clear();
      floor = findings.get(limit - 1).merit();
    }
  }
}
