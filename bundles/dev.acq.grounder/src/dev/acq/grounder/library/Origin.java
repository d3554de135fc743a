package dev.acq.grounder.library;

import dev.acq.core.Names;
import java.util.List;
import java.util.Optional;

/**
 * What a {@code relations} or {@code patterns} entry made a candidate of, in words that fit every
 * instance.
 *
 * @param source empty for a pattern over a list, whose cells no expression can pair
 * @param cells the variables that the source names one by one
 */
public record Origin(Optional<String> source, int[] cells) {
  /** A sign or a relation, as a family's title has it, on these arguments. */
  static String call(String relation, List<String> arguments) {
    return relation.matches("[<>=!≠≤≥]+")
        ? arguments.get(0) + " " + relation + " " + arguments.get(1)
        : Names.quoted(relation) + "(" + String.join(", ", arguments) + ")";
  }
}
