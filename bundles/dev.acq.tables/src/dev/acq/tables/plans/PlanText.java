package dev.acq.tables.plans;

import dev.acq.core.problem.Label;
import dev.acq.core.source.Location;
import java.util.Map;

/**
 * One example or draft as it is written.
 *
 * @param entries by declared name
 */
public record PlanText(String name, Label label, Location location, Map<String, Entry> entries) {}
