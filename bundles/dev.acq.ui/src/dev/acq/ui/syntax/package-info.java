/** What follows from the characters alone: colours, brackets, comments and indentation. */
@NullMarked
package dev.acq.ui.syntax;

import org.jspecify.annotations.NullMarked;
