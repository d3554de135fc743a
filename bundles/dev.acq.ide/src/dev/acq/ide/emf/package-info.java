/** Lets other Eclipse plug-ins load a model as an EMF resource. */
@NullMarked
package dev.acq.ide.emf;

import org.jspecify.annotations.NullMarked;
