/** What a model declares, and what that comes to for one set of inputs. */
@NullMarked
package dev.acq.patterns.instances;

import org.jspecify.annotations.NullMarked;
