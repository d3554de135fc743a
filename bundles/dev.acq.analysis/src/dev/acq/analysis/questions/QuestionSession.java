package dev.acq.analysis.questions;

import dev.acq.core.Cancellation;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.learner.questions.Question;
import java.io.IOException;
import java.nio.file.Path;

/** Saves answers at the end of a model on disk, and keeps its questions in step. For one thread. */
public final class QuestionSession {
  private final ModelFile file;
  private Questions questions;

  /**
   * @param questions those of the file as it is now
   */
  public QuestionSession(Questions questions, Path model) throws IOException {
    this.questions = questions;
    file = new ModelFile(model);
  }

  /** Those that the answers so far leave. */
  public Questions questions() {
    return questions;
  }

  /**
   * Adds the question as an example; a skipped one is {@link Label#UNLABELLED}.
   *
   * @throws IOException if the file could not be written, which is then as it was
   */
  public void answer(Question question, Label label) throws IOException {
    String statement = ExampleText.of(label, question, questions.problem().vocabulary());
    long length = statement.lines().filter(line -> !line.startsWith("//")).count();
    long firstLine = file.append(statement) + 1 - length;
    Example example = new Example("line " + firstLine, label, question.values());
    questions =
        questions.dependsOnExamples()
            ? questions.reread(Cancellation.NEVER)
            : questions.after(example, Cancellation.NEVER);
  }

  /** Takes back the last answer. False if there is none since someone else last edited the file. */
  public boolean undo() throws IOException {
    boolean undone = file.undo();
    if (undone) {
      questions =
          questions.dependsOnExamples()
              ? questions.reread(Cancellation.NEVER)
              : questions.beforeLastExample(Cancellation.NEVER);
    }
    return undone;
  }

  /**
   * Whether an answer or an undo found that someone else had edited the file. The edit is kept, but
   * the questions do not know it: analyse the model again, and start a new session.
   */
  public boolean isStale() {
    return file.wasEdited();
  }
}
