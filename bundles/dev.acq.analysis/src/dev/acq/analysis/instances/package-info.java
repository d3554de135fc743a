/** What a model with inputs has learned, as it bears on one instance. */
@NullMarked
package dev.acq.analysis.instances;

import org.jspecify.annotations.NullMarked;
