package dev.acq.patterns.likely;

/**
 * How some readings lie toward a bound.
 *
 * @param inside how many are in the band next to those that reach it
 */
record Tail(double readings, double beyond, double reached, double inside) {}
