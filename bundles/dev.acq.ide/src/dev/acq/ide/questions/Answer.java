package dev.acq.ide.questions;

/** What a person says to a question. */
public enum Answer {
  YES,
  NO,
  SKIP
}
