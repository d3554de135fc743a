package dev.acq.ide.findings;

import dev.acq.ide.text.Tone;
import dev.acq.learner.Learned;
import dev.acq.learner.Status;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** How many of some candidates have each status. */
public record Counts(int fixed, int excluded, int open) {
  public static final Counts NONE = new Counts(0, 0, 0);

  public static Counts of(Learned learned) {
    return new Counts(
        learned.count(Status.FIXED), learned.count(Status.EXCLUDED), learned.count(Status.OPEN));
  }

  public static Counts of(Stream<Tone> statuses) {
    List<Tone> all = statuses.toList();
    return new Counts(
        Collections.frequency(all, Tone.FIXED),
        Collections.frequency(all, Tone.EXCLUDED),
        Collections.frequency(all, Tone.OPEN));
  }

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
