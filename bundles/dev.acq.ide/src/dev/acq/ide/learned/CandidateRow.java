package dev.acq.ide.learned;

import dev.acq.core.source.Location;
import dev.acq.ide.text.Tone;

/**
 * A candidate in the Learned Model view.
 *
 * @param index identifies the candidate within one {@link LearnedModel}
 * @param name its caption, or empty
 * @param status {@link Tone#FIXED}, {@link Tone#EXCLUDED} or {@link Tone#OPEN}
 * @param source the library entry that made it
 */
public record CandidateRow(
    int index, String scope, String constraint, String name, Tone status, Location source) {}
