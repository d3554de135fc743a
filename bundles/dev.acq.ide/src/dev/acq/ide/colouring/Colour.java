package dev.acq.ide.colouring;

/** The role of a token, for a theme to colour. */
public enum Colour {
  KEYWORD,
  /** The keyword {@code positive}. */
  POSITIVE,
  /** The keyword {@code negative}. */
  NEGATIVE,
  /** A built-in function where it is called. */
  FUNCTION,
  NUMBER,
  STRING,
  QUOTED_NAME,
  COMMENT
}
