package dev.acq.grounder.library;

import java.util.List;

/**
 * One way of pairing the cells of an array: every two cells within a group.
 *
 * @param phrase ends where the array's name follows: "in each row of"
 * @param groups of two cells or more, each as ascending offsets
 * @param free the axes in which two paired cells may differ
 */
record Pairing(String phrase, List<int[]> groups, List<Integer> free, Link link) {
  /** What else the positions of two paired cells have to meet. */
  sealed interface Link {}

  /** Nothing. */
  record Any() implements Link {}

  /** They lie in one block with these lengths. */
  record InBlock(List<Integer> lengths) implements Link {}

  /** The first position, plus the second with this sign, is the same. */
  record OnDiagonal(int sign) implements Link {}

  /** The later is so many steps on. */
  record Apart(int distance) implements Link {}

  long pairs() {
    return groups.stream().mapToLong(group -> (long) group.length * (group.length - 1) / 2).sum();
  }
}
