/** Seeded random problems, and their meaning by brute force, for property tests. */
@NullMarked
package dev.acq.testing;

import org.jspecify.annotations.NullMarked;
