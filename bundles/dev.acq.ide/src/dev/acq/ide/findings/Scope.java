package dev.acq.ide.findings;

import dev.acq.core.ArrayShape;
import dev.acq.core.Numerals;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Candidate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Candidates that have the same variables.
 *
 * @param variables ascending
 */
public record Scope(List<Integer> variables, List<Candidate> candidates) {
  private static final int MOST_NAMES = 4;
  private static final Map<String, String> MIRRORED =
      Map.of("==", "==", "!=", "!=", "<", ">", "<=", ">=", ">", "<", ">=", "<=");

  /** In the order of each scope's first candidate. */
  public static List<Scope> group(Stream<Candidate> candidates) {
    Map<List<Integer>, List<Candidate>> groups = new LinkedHashMap<>();
    candidates.forEach(
        each -> groups.computeIfAbsent(variablesOf(each), key -> new ArrayList<>()).add(each));
    return groups.entrySet().stream().map(e -> new Scope(e.getKey(), e.getValue())).toList();
  }

  public static Scope of(Candidate candidate) {
    return new Scope(variablesOf(candidate), List.of(candidate));
  }

  private static List<Integer> variablesOf(Candidate candidate) {
    return Arrays.stream(candidate.constraint().scope()).boxed().toList();
  }

  /** Whether its title can name all its variables. */
  boolean isNarrow() {
    return variables.size() <= MOST_NAMES;
  }

  /** Such as {@code x1, x2}; a wide scope is its array's name, or is cut short. */
  public String title(Vocabulary vocabulary) {
    if (variables.size() > MOST_NAMES) {
      ArrayShape array = vocabulary.variable(variables.get(0)).shape();
      if (variables.equals(
          IntStream.range(array.first(), array.first() + array.size()).boxed().toList())) {
        return array.name();
      }
    }
    int shown = variables.size() > MOST_NAMES ? MOST_NAMES - 1 : variables.size();
    String names =
        variables.stream()
            .limit(shown)
            .map(variable -> vocabulary.variable(variable).name())
            .collect(Collectors.joining(", "));
    if (shown == variables.size()) {
      return shown == 0 ? "no variable" : names;
    }
    return names + " " + Numerals.andMore(variables.size() - shown);
  }

  /** A comparison of this scope's two variables as its operator alone; else the title. */
  public String shortForm(Candidate candidate, Vocabulary vocabulary) {
    String title = candidate.title(vocabulary);
    if (variables.size() != 2) {
      return title;
    }
    String first = vocabulary.source(variables.get(0));
    String second = vocabulary.source(variables.get(1));
    for (Map.Entry<String, String> operator : MIRRORED.entrySet()) {
      if (title.equals(first + " " + operator.getKey() + " " + second)
          || title.equals(second + " " + operator.getValue() + " " + first)) {
        return operator.getKey();
      }
    }
    return title;
  }
}
