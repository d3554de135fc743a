/** Checks redundancy rules, and grounds them on demand. */
@NullMarked
package dev.acq.grounder.rules;

import org.jspecify.annotations.NullMarked;
