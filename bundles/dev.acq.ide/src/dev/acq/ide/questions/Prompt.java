package dev.acq.ide.questions;

/** What the Questions view shows. */
public sealed interface Prompt permits Asking, Prompt.Done {
  /** There is no question; the message says why. */
  record Done(String message) implements Prompt {}
}
