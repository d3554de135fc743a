/** Writes a network as a model that needs no other file. */
@NullMarked
package dev.acq.export.acq;

import org.jspecify.annotations.NullMarked;
