/** Variables, their domains and values, and the means to stop long work. */
@NullMarked
package dev.acq.core;

import org.jspecify.annotations.NullMarked;
