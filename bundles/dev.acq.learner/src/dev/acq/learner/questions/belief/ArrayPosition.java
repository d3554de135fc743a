package dev.acq.learner.questions.belief;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Where a variable stands in its array. Plain variables named {@code x1_2} or {@code start_weld}
 * count as the cells of an array, with an axis for each number or word after the first.
 *
 * @param array the same for all cells of one array
 * @param positions from 0, along each axis
 */
record ArrayPosition(int array, List<Integer> positions, List<Integer> extents) {
  private static final Pattern WORD = Pattern.compile("\\d+|\\p{Lu}?\\p{Ll}+|\\p{L}+");

  static List<ArrayPosition> of(Vocabulary vocabulary) {
    Map<String, List<Variable>> groups = new HashMap<>();
    for (Variable variable : vocabulary.variables()) {
      groups.computeIfAbsent(group(variable), key -> new ArrayList<>()).add(variable);
    }
    List<Variable> singletons =
        vocabulary.variables().stream()
            .filter(each -> groups.getOrDefault(group(each), List.of()).size() == 1)
            .toList();
    ArrayPosition[] located = new ArrayPosition[vocabulary.size()];
    for (List<Variable> group : groups.values()) {
      if (!group.get(0).shape().isScalar()) {
        group.forEach(cell -> located[cell.index()] = ofCell(cell));
      } else if (group.size() > 1) {
        locateByName(group, located);
      }
    }
    for (int i = 0; i < singletons.size(); i++) {
      located[singletons.get(i).index()] =
          new ArrayPosition(-1, List.of(i), List.of(singletons.size()));
    }
    return List.of(located);
  }

  private static String group(Variable variable) {
    if (!variable.shape().isScalar()) {
      return "[" + variable.shape().name();
    }
    List<String> words = words(variable);
    return words.size() + (words.isEmpty() ? "" : words.get(0));
  }

  private static List<String> words(Variable variable) {
    return WORD.matcher(variable.name())
        .results()
        .map(MatchResult::group)
        .map(word -> word.toLowerCase(Locale.ROOT))
        .toList();
  }

  private static ArrayPosition ofCell(Variable cell) {
    ArrayShape shape = cell.shape();
    List<Integer> positions = Arrays.stream(shape.positionsOf(cell.index())).boxed().toList();
    return new ArrayPosition(
        shape.first(), positions, shape.axes().stream().map(Domain::size).toList());
  }

  /** Along each axis, the words stand in the order of their first use. */
  private static void locateByName(List<Variable> group, ArrayPosition[] located) {
    List<List<String>> names = group.stream().map(ArrayPosition::words).toList();
    List<Map<String, Integer>> axes = new ArrayList<>();
    for (int word = 1; word < names.get(0).size(); word++) {
      Map<String, Integer> axis = new HashMap<>();
      for (List<String> name : names) {
        axis.putIfAbsent(name.get(word), axis.size());
      }
      axes.add(axis);
    }
    List<Integer> extents = axes.stream().map(Map::size).toList();
    for (int i = 0; i < group.size(); i++) {
      List<Integer> positions = new ArrayList<>();
      for (int axis = 0; axis < axes.size(); axis++) {
        positions.add(axes.get(axis).getOrDefault(names.get(i).get(axis + 1), 0));
      }
      located[group.get(i).index()] = new ArrayPosition(group.get(0).index(), positions, extents);
    }
  }

  int axes() {
    return positions.size();
  }
}
