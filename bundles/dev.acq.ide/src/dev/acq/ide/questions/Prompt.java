package dev.acq.ide.questions;

import dev.acq.ide.fixes.Fix;
import java.util.List;

/** What the Questions view shows. */
public sealed interface Prompt permits Query, Prompt.Done {
  /**
   * There is no question; the message says why, and the steps what can be done next.
   *
   * @param offersDraft whether the rules are ready to check one
   */
  record Done(String message, List<Fix> steps, boolean offersDraft) implements Prompt {}
}
