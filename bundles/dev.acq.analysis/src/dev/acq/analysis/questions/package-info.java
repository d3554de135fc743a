/** Questions as people, models and oracle programs read them. */
@NullMarked
package dev.acq.analysis.questions;

import org.jspecify.annotations.NullMarked;
