/** From a .acq file to a ground problem, with its checks and a trace back to the source. */
@NullMarked
package dev.acq.grounder;

import org.jspecify.annotations.NullMarked;
