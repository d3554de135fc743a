package dev.acq.ide.text;

import dev.acq.learner.Status;

/** The status that a piece of text is about. Its words say so too: colour only repeats them. */
public enum Tone {
  PLAIN,
  FIXED,
  EXCLUDED,
  OPEN,
  PASSED,
  FAILED;

  public static Tone of(Status status) {
    return switch (status) {
      case FIXED -> FIXED;
      case EXCLUDED -> EXCLUDED;
      case OPEN -> OPEN;
    };
  }
}
