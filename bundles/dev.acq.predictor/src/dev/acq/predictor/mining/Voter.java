package dev.acq.predictor.mining;

import dev.acq.predictor.conjectures.Conjecture;
import java.util.BitSet;

/**
 * A conjecture that was chosen to get a weight.
 *
 * @param conclusion the position of its conclusion in {@link Target#conclusions}
 * @param cover the examples that meet its premise, by their positions in the target's order
 */
public record Voter(Conjecture conjecture, int conclusion, BitSet cover) {}
