/** Bridges between Acq's paths and the workbench's files, buffers and editors. */
@NullMarked
package dev.acq.ui.files;

import org.jspecify.annotations.NullMarked;
