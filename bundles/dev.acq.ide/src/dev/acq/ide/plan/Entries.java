package dev.acq.ide.plan;

import dev.acq.core.Assignment;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.InvalidInputException;
import dev.acq.grounder.instances.Draft;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntPredicate;

/**
 * Values that were typed into a workbook or a question, and are in no file yet. They go by names,
 * so they outlast a change to the model or to the workbook's other cells. Immutable.
 *
 * @param texts by the name of the variable; an empty one empties its cell
 */
public record Entries(Map<String, String> texts) {
  public static final Entries NONE = new Entries(Map.of());

  public Entries {
    texts = Map.copyOf(texts);
  }

  public boolean isEmpty() {
    return texts.isEmpty();
  }

  /** With these values, and without those of them that the file has already. */
  Entries with(Map<Integer, Integer> values, IntPredicate isAsRead, Vocabulary vocabulary) {
    Map<String, String> all = new HashMap<>(texts);
    values.forEach(
        (variable, value) ->
            all.put(
                vocabulary.variable(variable).name(),
                value == Assignment.MISSING ? "" : vocabulary.text(variable, value)));
    values.keySet().stream()
        .filter(isAsRead::test)
        .forEach(variable -> all.remove(vocabulary.variable(variable).name()));
    return new Entries(all);
  }

  /**
   * By variable.
   *
   * @throws InvalidInputException if the draft no longer has one of the cells or values
   */
  Map<Integer, Integer> in(Draft draft) {
    Vocabulary vocabulary = draft.instance().vocabulary();
    Map<Integer, Integer> values = new HashMap<>();
    for (Variable variable : texts.isEmpty() ? List.<Variable>of() : vocabulary.variables()) {
      String text = texts.get(variable.name());
      if (text != null) {
        (text.isEmpty()
                ? OptionalInt.of(Assignment.MISSING)
                : variable
                    .domain()
                    .values()
                    .filter(value -> vocabulary.text(variable.index(), value).equals(text))
                    .findFirst())
            .ifPresent(value -> values.put(variable.index(), value));
      }
    }
    if (values.size() < texts.size()) {
      throw new InvalidInputException(
          draft.location(),
          "The plan no longer has every cell and value that you typed. Change it back, or press Discard.");
    }
    return values;
  }
}
