/** The network of a model as sentences, with their evidence. */
@NullMarked
package dev.acq.ide.rules;

import org.jspecify.annotations.NullMarked;
