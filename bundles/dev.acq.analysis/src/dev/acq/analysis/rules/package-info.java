/**
 * A network as rules that hold at any size: the likely network, its evidence, and the check of a
 * draft.
 */
@NullMarked
package dev.acq.analysis.rules;

import org.jspecify.annotations.NullMarked;
