package dev.acq.ide.text;

/** The status that a piece of text is about. Its words say so too: colour only repeats them. */
public enum Tone {
  PLAIN,
  FIXED,
  EXCLUDED,
  OPEN,
  PASSED,
  FAILED
}
