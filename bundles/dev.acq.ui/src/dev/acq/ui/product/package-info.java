/** The perspective, and the start-up of the stand-alone Acq product. */
@NullMarked
package dev.acq.ui.product;

import org.jspecify.annotations.NullMarked;
