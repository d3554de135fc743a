package dev.acq.tables.formats;

import dev.acq.core.source.Location;

/**
 * Where rows and cells are. A row is known by its start: an offset in a text, a number on a sheet.
 */
interface Places {
  Location start();

  /** The number by which people know a row. */
  int line(int start);

  Location row(int start);

  /** The row's end, if it has fewer cells. */
  Location cell(int start, char separator, int column);
}
