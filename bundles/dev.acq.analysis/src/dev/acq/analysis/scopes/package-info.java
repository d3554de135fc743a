/** What is known about each pair of variables, for every picture of it. */
@NullMarked
package dev.acq.analysis.scopes;

import org.jspecify.annotations.NullMarked;
