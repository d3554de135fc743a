/** What was learned from a text, in the form that the editors show. */
@NullMarked
package dev.acq.ide.findings;

import org.jspecify.annotations.NullMarked;
