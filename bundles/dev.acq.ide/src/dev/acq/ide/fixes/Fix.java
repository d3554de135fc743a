package dev.acq.ide.fixes;

import dev.acq.core.Cancellation;
import dev.acq.ide.Document;
import dev.acq.ide.text.Outcome;

/** A quick fix. It keeps what it is about, not offsets, so it stays right after further edits. */
public interface Fix {
  /** What the fix does, for a menu. */
  String label();

  /**
   * Whether {@link #apply} may have to learn and search, and so belongs on a background thread. The
   * caller then drops the outcome, and applies the fix again, if the text has changed meanwhile.
   */
  boolean isSlow();

  /** The edits to the text as it is now, or a refusal if what the fix was about has gone. */
  Outcome apply(Document current, Cancellation cancellation);
}
