package dev.acq.predictor.conjectures;

import java.util.List;

/**
 * The conjectures of a model, for people to read.
 *
 * @param conjectures by the variable that they are about, and then the heaviest first
 * @param implied how many exact conjectures were left out because the listed ones imply them
 * @param cut how many others were left out to keep the list short
 * @param exhaustive false where the budget cut the search or the list of exact conjectures short
 */
public record ConjectureList(
    List<Conjecture> conjectures, int implied, int cut, boolean exhaustive) {
  public ConjectureList {
    conjectures = List.copyOf(conjectures);
  }

  /** Those that no example breaks. With the hard constraints they are the exact program. */
  public List<Conjecture> exact() {
    return conjectures.stream().filter(Conjecture::isExact).toList();
  }
}
