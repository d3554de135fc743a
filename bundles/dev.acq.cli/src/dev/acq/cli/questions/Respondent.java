package dev.acq.cli.questions;

import dev.acq.core.Vocabulary;
import dev.acq.learner.questions.Question;
import java.io.IOException;

/** Whoever answers the questions. */
interface Respondent extends AutoCloseable {
  /** What a respondent says. */
  enum Reply {
    POSITIVE,
    NEGATIVE,
    SKIP,
    UNDO,
    QUIT
  }

  /**
   * Waits for the reply.
   *
   * @throws IOException with a message for the user, if there will be no reply
   */
  Reply answer(Question question, Vocabulary vocabulary, Progress progress) throws IOException;

  @Override
  void close();
}
