/** The short list of rules that are too regular to be chance, and that no others make needless. */
@NullMarked
package dev.acq.patterns.likely;

import org.jspecify.annotations.NullMarked;
