package dev.acq.analysis.rules;

import java.util.List;

/**
 * The likely network.
 *
 * @param runnersUp a few rules that nearly made it, the best first
 */
record Likely(List<Line> lines, List<NetworkRule> runnersUp) {
  /** A rule, with its evidence over what was needed; infinite where it is sure. */
  record Line(NetworkRule rule, double strength) {
    static Line sure(NetworkRule rule) {
      return new Line(rule, Double.POSITIVE_INFINITY);
    }
  }

  List<NetworkRule> rules() {
    return lines.stream().map(Line::rule).toList();
  }
}
