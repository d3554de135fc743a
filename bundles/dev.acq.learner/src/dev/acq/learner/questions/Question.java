package dev.acq.learner.questions;

import dev.acq.core.Assignment;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Example;
import java.util.List;
import java.util.Optional;

/**
 * A discriminating example.
 *
 * @param partial whether it was asked for as a partial one, which decides its wording even if it
 *     has all the values
 * @param tested the open candidates that it violates, the likeliest first. A positive label
 *     excludes them all, and a negative one says that at least one of them holds
 * @param near for a complete question, the closest known solution
 * @param open an upper bound on the candidates that are open before the answer
 * @param skippedBefore whether the model has it as an unlabelled example, since no other question
 *     was found
 */
public record Question(
    Assignment values,
    boolean partial,
    List<Candidate> tested,
    Optional<Example> near,
    int open,
    boolean skippedBefore)
    implements Suggestion {
  public Question {
    tested = List.copyOf(tested);
  }

  /** Whether the variable's value differs from that in the {@link #near} solution. */
  public boolean isChanged(int variable) {
    return near.isPresent() && near.get().values().get(variable) != values.get(variable);
  }
}
