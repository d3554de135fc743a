/** Xtext's services, for tools that load a model as an EMF resource. */
@NullMarked
package dev.acq.language.bridge;

import org.jspecify.annotations.NullMarked;
