package dev.acq.analysis.starter;

import dev.acq.tables.Survey;
import dev.acq.tables.formats.Table;
import dev.acq.tables.text.Spellings;
import dev.acq.tables.text.Texts;
import dev.acq.tables.values.ColumnProfile;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Finds where letter case means something, as between the genotypes {@code Aa} and {@code aa}. */
final class LetterCase {
  private LetterCase() {}

  /** The columns in which case is all that tells a positive row from a negative one. */
  static List<String> decisive(Survey survey, List<ColumnProfile> columns, Labels labels) {
    Table table = survey.table();
    int[] all = columns.stream().mapToInt(column -> position(survey, column)).toArray();
    int[] mixed =
        IntStream.range(0, all.length)
            .filter(
                i -> columns.get(i).type() == ColumnProfile.Type.SYMBOL && isMixed(table, all[i]))
            .map(i -> all[i])
            .toArray();
    Spellings<Boolean> truths = new Spellings<>();
    List.of(true, false)
        .forEach(truth -> labels.meaning(truth).forEach(word -> truths.add(word, truth)));
    int label = position(survey, labels.column());
    Map<List<String>, Map<Boolean, Integer>> alike = new HashMap<>();
    Set<List<Integer>> differences = new LinkedHashSet<>();
    for (int row = 0; mixed.length > 0 && row < table.rowCount(); row++) {
      int each = row;
      Optional<Boolean> truth = truths.findValue(table.text(row, label));
      if (truth.isEmpty()) {
        continue;
      }
      List<String> key =
          Arrays.stream(all).mapToObj(column -> Texts.folded(table.text(each, column))).toList();
      Map<Boolean, Integer> first = alike.computeIfAbsent(key, unused -> new HashMap<>());
      first.putIfAbsent(truth.get(), row);
      int opposite = first.getOrDefault(!truth.get(), row);
      differences.add(
          Arrays.stream(mixed)
              .filter(
                  column ->
                      !Texts.normal(table.text(each, column))
                          .equals(Texts.normal(table.text(opposite, column))))
              .boxed()
              .toList());
    }
    // Where two rows differ in several columns, one that is decisive elsewhere will do.
    SortedSet<Integer> decisive = new TreeSet<>();
    for (List<Integer> some :
        differences.stream().sorted(Comparator.comparingInt(List::size)).toList()) {
      if (Collections.disjoint(some, decisive)) {
        decisive.addAll(some);
      }
    }
    return decisive.stream().map(column -> Texts.normal(table.name(column))).toList();
  }

  private static boolean isMixed(Table table, int column) {
    List<String> texts =
        Arrays.stream(table.firstRowsOfTexts(column))
            .mapToObj(row -> Texts.normal(table.text(row, column)))
            .distinct()
            .toList();
    return texts.stream().map(Texts::folded).distinct().count() < texts.size();
  }

  private static int position(Survey survey, ColumnProfile column) {
    return survey
        .positions()
        .get(survey.columns().stream().map(ColumnProfile::name).toList().indexOf(column.name()));
  }
}
