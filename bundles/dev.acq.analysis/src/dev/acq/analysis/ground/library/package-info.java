/** Grounds givens and libraries, and merges equal candidates. */
@NullMarked
package dev.acq.analysis.ground.library;

import org.jspecify.annotations.NullMarked;
