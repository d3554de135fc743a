package dev.acq.analysis.predict;

import dev.acq.grounder.examples.PredictionCase;
import dev.acq.predictor.Prediction;

/** A case of a {@code predict} statement, and what came of it. */
public record PredictedCase(PredictionCase source, Prediction prediction) {}
