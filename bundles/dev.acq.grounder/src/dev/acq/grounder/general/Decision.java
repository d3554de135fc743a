package dev.acq.grounder.general;

import dev.acq.core.source.Location;
import dev.acq.patterns.Rule;

/** That a user has accepted a rule, whatever exceptions old plans have, or has rejected it. */
public record Decision(Rule rule, boolean isAccepted, Location location) {}
