package dev.acq.ide.learned;

import dev.acq.ide.text.Tone;
import java.util.Locale;

/** How many of some candidates have each status. */
public record Counts(int fixed, int excluded, int open) {
  public static final Counts NONE = new Counts(0, 0, 0);

  public int total() {
    return fixed + excluded + open;
  }

  /** The status that stands for all: open while any is, else fixed if any is, else excluded. */
  public Tone tone() {
    if (open > 0) {
      return Tone.OPEN;
    }
    if (fixed > 0) {
      return Tone.FIXED;
    }
    return excluded > 0 ? Tone.EXCLUDED : Tone.PLAIN;
  }

  /** Such as {@code 3 fixed, 2 excluded, 4 open}. */
  public String text() {
    return String.format(Locale.ROOT, "%,d fixed, %,d excluded, %,d open", fixed, excluded, open);
  }
}
