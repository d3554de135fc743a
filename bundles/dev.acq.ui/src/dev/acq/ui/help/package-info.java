/** Leads from the workbench to the manual. */
@NullMarked
package dev.acq.ui.help;

import org.jspecify.annotations.NullMarked;
