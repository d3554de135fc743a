package dev.acq.grounder.instances;

import dev.acq.core.source.Location;
import dev.acq.tables.layouts.CaseTable;
import dev.acq.tables.plans.Cell;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The drafts of a file that may hold values which the model does not know.
 *
 * @param rows present if each draft is one row of this table
 */
public record DraftFile(List<Item> items, Optional<CaseTable> rows) {
  /**
   * One draft, in which a stray counts as an empty cell.
   *
   * @param draft empty if a stray among its inputs leaves it without an instance
   * @param unknown the inputs with a stray, and the names that depend on them. Their values in the
   *     draft's instance are only stand-ins
   */
  public record Item(
      String name,
      Location location,
      Optional<Draft> draft,
      List<Stray> strays,
      Set<String> unknown) {}

  /** A cell that holds no value of its domain. */
  public record Stray(Cell cell, String complaint) {}
}
