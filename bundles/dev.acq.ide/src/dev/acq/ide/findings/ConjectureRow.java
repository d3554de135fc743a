package dev.acq.ide.findings;

/**
 * A mined conjecture in the Learned Model view.
 *
 * @param confidence a percentage
 */
public record ConjectureRow(String text, int support, double confidence, double weight) {}
