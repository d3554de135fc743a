/** The base class of the generated syntax tree. */
@NullMarked
package dev.acq.language.tree;

import org.jspecify.annotations.NullMarked;
