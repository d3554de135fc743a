package dev.acq.core.source;

/** Only an error fails a command or a build. */
public enum Severity {
  ERROR,
  WARNING,
  NOTE
}
