package dev.acq.grounder.library;

import dev.acq.core.source.Location;
import java.util.stream.IntStream;

/** A {@code candidate}, {@code relations} or {@code patterns} entry, and what it made. */
public final class LibraryEntry {
  private final Location location;
  private final int[] candidates;
  private final int firstOwn;

  /**
   * For ascending ids, of which those below {@code firstOwn} were made by earlier entries already.
   */
  public LibraryEntry(Location location, int[] candidates, int firstOwn) {
    this.location = location;
    this.candidates = candidates;
    this.firstOwn = firstOwn;
  }

  public Location location() {
    return location;
  }

  /** The ids of its candidates, ascending, also of those that merged into an earlier entry's. */
  public IntStream candidates() {
    return IntStream.of(candidates);
  }

  public int firstOwn() {
    return firstOwn;
  }

  public LibraryEntry at(Location other) {
    return new LibraryEntry(other, candidates, firstOwn);
  }
}
