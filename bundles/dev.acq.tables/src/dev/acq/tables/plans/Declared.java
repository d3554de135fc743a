package dev.acq.tables.plans;

import java.util.List;

/**
 * A name that a plan may give values for.
 *
 * @param axes the source of each index set
 * @param isSet whether it is a domain, which JSON may list
 */
public record Declared(String name, List<String> axes, boolean isDecided, boolean isSet) {}
