package dev.acq.ide.text;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What a fix, a rename or an answer comes to: edits, or the reason why there are none. */
public sealed interface Outcome {
  /**
   * Edits to apply as one undo step.
   *
   * @param edits for each file, in ascending order, not overlapping, with offsets into the text
   *     before any of them
   */
  record Change(Map<Path, List<Edit>> edits) implements Outcome {
    public static Change of(Path file, Edit... edits) {
      return new Change(Map.of(file, List.of(edits)));
    }
  }

  /** Nothing is changed; the reason is a sentence for the user. */
  record Refusal(String reason) implements Outcome {}
}
