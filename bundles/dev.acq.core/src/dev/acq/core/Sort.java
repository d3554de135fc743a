package dev.acq.core;

/**
 * The kind of a value. Every value is an int: an integer as it is, a decimal, date or time as a
 * count of its {@link Unit}, truth as 0 or 1, a symbol as its id.
 */
public enum Sort {
  INTEGER,
  TRUTH,
  SYMBOL
}
