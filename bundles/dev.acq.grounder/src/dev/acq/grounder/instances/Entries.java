package dev.acq.grounder.instances;

import dev.acq.core.Domain;
import dev.acq.core.Symbols;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.InvalidInputException;
import dev.acq.grounder.expression.Constants;
import dev.acq.language.Spelling;
import dev.acq.tables.plans.Cell;
import dev.acq.tables.plans.Entry;
import dev.acq.tables.plans.OpenSet;
import dev.acq.tables.text.Texts;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Fits what a plan gives for an array to that array's axes. */
final class Entries {
  private Entries() {}

  /** For reading values of a domain that is no variable's. */
  static Vocabulary single(Domain domain, Symbols symbols) {
    Vocabulary.Builder vocabulary = new Vocabulary.Builder(symbols);
    vocabulary.declare("", List.of(), domain);
    return vocabulary.build();
  }

  /** The cells in the array's own order; null where the plan has none. */
  static List<@Nullable Cell> placed(String name, Entry entry, List<Domain> axes, Symbols symbols) {
    int size = axes.stream().mapToInt(Domain::size).reduce(1, Math::multiplyExact);
    if (axes.size() > 1 && entry.shape().equals(List.of(size))) {
      return entry.cells();
    } else if (entry.shape().size() != axes.size()) {
      throw misfit(name, entry, axes);
    }
    int[][] positions = new int[axes.size()][];
    Arrays.setAll(positions, axis -> positions(name, entry, axes, axis, symbols));
    @Nullable Cell[] placed = new Cell[size];
    for (int at = 0; at < entry.cells().size(); at++) {
      int offset = 0;
      for (int axis = axes.size() - 1, rest = at, stride = 1; axis >= 0; axis--) {
        offset += stride * positions[axis][rest % positions[axis].length];
        rest /= positions[axis].length;
        stride *= axes.get(axis).size();
      }
      placed[offset] = entry.cells().get(at);
    }
    return Arrays.asList(placed);
  }

  private static int[] positions(
      String name, Entry entry, List<Domain> axes, int axis, Symbols symbols) {
    Domain indices = axes.get(axis);
    List<Cell> keys = entry.keys().get(axis);
    if (keys.isEmpty()) {
      if (entry.shape().get(axis) != indices.size()) {
        throw misfit(name, entry, axes);
      }
      return IntStream.range(0, indices.size()).toArray();
    }
    Vocabulary single = single(indices, symbols);
    int[] ofMoments =
        indices.unit().kind().isNumber() ? new int[0] : OpenSet.each(keys, indices.unit());
    int[] positions = new int[keys.size()];
    BitSet taken = new BitSet();
    for (int at = 0; at < positions.length; at++) {
      Cell key = keys.get(at);
      positions[at] = indices.indexOf(ofMoments.length > 0 ? ofMoments[at] : key.read(single, 0));
      if (positions[at] < 0 || taken.get(positions[at])) {
        String complaint = positions[at] < 0 ? " is no index of " : " stands twice as an index of ";
        throw new InvalidInputException(
            key.location(), Texts.shown(key.text()) + complaint + Spelling.code(name));
      }
      taken.set(positions[at]);
    }
    return positions;
  }

  private static InvalidInputException misfit(String name, Entry entry, List<Domain> axes) {
    return new InvalidInputException(
        entry.location(),
        Spelling.code(name)
            + " needs "
            + Constants.describe(axes.stream().map(Domain::size).toList())
            + ", but this is "
            + Constants.describe(entry.shape()));
  }
}
