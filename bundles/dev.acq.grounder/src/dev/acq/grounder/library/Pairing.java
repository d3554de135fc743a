package dev.acq.grounder.library;

import java.util.List;

/**
 * One way of pairing the cells of an array: every two cells within a group.
 *
 * @param phrase ends where the array's name follows: "in each row of"
 * @param groups of two cells or more, each as ascending offsets
 */
record Pairing(String phrase, List<int[]> groups) {
  long pairs() {
    return groups.stream().mapToLong(group -> (long) group.length * (group.length - 1) / 2).sum();
  }
}
