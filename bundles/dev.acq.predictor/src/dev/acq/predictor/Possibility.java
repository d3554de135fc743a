package dev.acq.predictor;

/**
 * A value that the hard constraints allow in a case.
 *
 * @param probability from 0 to 1
 */
public record Possibility(int value, double probability) {}
