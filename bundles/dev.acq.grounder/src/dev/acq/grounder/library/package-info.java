/** Grounds givens and libraries, and merges equal candidates. */
@NullMarked
package dev.acq.grounder.library;

import org.jspecify.annotations.NullMarked;
