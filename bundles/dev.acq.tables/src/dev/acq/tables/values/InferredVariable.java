package dev.acq.tables.values;

import dev.acq.core.Domain;
import dev.acq.core.Notation;
import dev.acq.core.source.Location;

/**
 * A single variable that {@code variables from} declares.
 *
 * @param location the header of its column
 */
public record InferredVariable(String name, Domain domain, Notation notation, Location location) {}
