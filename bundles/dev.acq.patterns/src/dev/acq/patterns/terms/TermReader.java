package dev.acq.patterns.terms;

import dev.acq.core.Assignment;

/**
 * Reads a term in one instance. It gives {@link Assignment#MISSING} where a cell that it needs is.
 */
public interface TermReader {
  int at(int[] values, int cell, int partner);

  default void fill(int[] values, int[] cells, int[] partners, int[] into) {
    for (int item = 0; item < cells.length; item++) {
      into[item] = at(values, cells[item], partners[item]);
    }
  }

  /** The two commonest terms have loops of their own, in which the call can be inlined. */
  record Value(int first, boolean ofPartner) implements TermReader {
    @Override
    public int at(int[] values, int cell, int partner) {
      return values[first + (ofPartner ? partner : cell)];
    }

    @Override
    public void fill(int[] values, int[] cells, int[] partners, int[] into) {
      int[] own = ofPartner ? partners : cells;
      for (int item = 0; item < own.length; item++) {
        into[item] = values[first + own[item]];
      }
    }
  }

  /** Gives {@code yes} for either of two values. */
  record Among(int first, int one, int other, int yes) implements TermReader {
    @Override
    public int at(int[] values, int cell, int partner) {
      int value = values[first + cell];
      // Without a branch on the value, which would be mispredicted half the time.
      int differs =
          (int)
              ((-Integer.toUnsignedLong(value ^ one) & -Integer.toUnsignedLong(value ^ other))
                  >>> (Long.SIZE - 1));
      return value == Assignment.MISSING ? value : differs ^ yes;
    }

    @Override
    public void fill(int[] values, int[] cells, int[] partners, int[] into) {
      for (int item = 0; item < cells.length; item++) {
        into[item] = at(values, cells[item], 0);
      }
    }
  }
}
