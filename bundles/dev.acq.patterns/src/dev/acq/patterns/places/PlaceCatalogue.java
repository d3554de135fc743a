package dev.acq.patterns.places;

import dev.acq.patterns.instances.Declaration;
import dev.acq.patterns.instances.Observations;
import java.util.ArrayList;
import java.util.List;

/** All places of the built-in library. */
public final class PlaceCatalogue {
  /** Beyond this many axes, slices alone would outnumber all else. */
  private static final int MOST_AXES = 4;

  private PlaceCatalogue() {}

  public static List<Places> of(Declaration array, Observations seen) {
    List<Places> all = new ArrayList<>();
    if (array.rank() > MOST_AXES) {
      return all;
    }
    Shape shape = new Shape(array, seen, null);
    CellPlaces cells = new CellPlaces(shape, all::add);
    cells.plain();
    cells.ends();
    cells.blocks();
    cells.diagonals();
    cells.windows();
    cells.sums();
    new PairPlaces(shape, all::add).all();
    if (array.rank() > 0) {
      InputPlaces marked = new InputPlaces(shape, all::add);
      marked.groups();
      marked.listed();
    }
    for (Filter filter : Filter.of(array, seen)) {
      Shape narrowed = new Shape(array, seen, filter);
      new CellPlaces(narrowed, all::add).plain();
      if (!filter.isNarrow()) {
        new CellPlaces(narrowed, all::add).windows();
        if (array.rank() == 1) {
          new InputPlaces(narrowed, all::add).groups();
        }
      }
    }
    return all;
  }
}
