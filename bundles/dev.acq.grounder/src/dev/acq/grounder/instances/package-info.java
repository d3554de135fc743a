/** The instances of a model: what its declarations come to for each example's inputs. */
@NullMarked
package dev.acq.grounder.instances;

import org.jspecify.annotations.NullMarked;
