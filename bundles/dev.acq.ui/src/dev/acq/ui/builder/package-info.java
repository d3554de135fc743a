/** The project nature, and the builder that turns saved models into problem markers. */
@NullMarked
package dev.acq.ui.builder;

import org.jspecify.annotations.NullMarked;
