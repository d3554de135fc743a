/** Checks many models as a build does, and reports on them as tests. */
@NullMarked
package dev.acq.analysis.check;

import org.jspecify.annotations.NullMarked;
