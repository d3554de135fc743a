package dev.acq.grounder.expression;

import dev.acq.core.source.Location;

/** Names a place in a message. */
public final class Places {
  private Places() {}

  /** As "on line 3", with the file's name if the reader is in another file. */
  public static String seenFrom(Location place, Location reader) {
    return "on line "
        + place.line()
        + (place.file().equals(reader.file()) ? "" : " of " + place.file().getFileName());
  }
}
