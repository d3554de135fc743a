/** Checks redundancy rules, and grounds them on demand. */
@NullMarked
package dev.acq.analysis.ground.rules;

import org.jspecify.annotations.NullMarked;
