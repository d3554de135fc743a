package dev.acq.tables.plans;

import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.tables.formats.Cells;
import dev.acq.tables.formats.Heading;
import dev.acq.tables.formats.Table;
import dev.acq.tables.options.TableLimits;
import dev.acq.tables.text.Spellings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The plans of a JSON file: each item of its list, with the keys beside that list. */
final class JsonPlans {
  private final Spellings<String> names;

  JsonPlans(List<Declared> declared) {
    this.names = Spellings.of(declared.stream().map(Declared::name).toList());
  }

  /** The entries of each row under all its keys. */
  static List<Map<String, Entry>> ofAll(Table table) {
    return new JsonPlans(
            table.headings().stream()
                .map(Heading::key)
                .distinct()
                .map(key -> new Declared(key, List.of(), false, false))
                .toList())
        .entries(table);
  }

  boolean declares(String key) {
    return names.find(key).isPresent();
  }

  /** The entries that each row has. */
  List<Map<String, Entry>> entries(Table table) {
    Map<String, List<Integer>> columns = new LinkedHashMap<>();
    for (int column = 0; column < table.width(); column++) {
      int at = column;
      names
          .find(table.headings().get(column).key())
          .ifPresent(name -> columns.computeIfAbsent(name, key -> new ArrayList<>()).add(at));
    }
    TableCell.Readers readers = new TableCell.Readers(table);
    List<Map<String, Entry>> rows = new ArrayList<>();
    for (int row = 0; row < table.rowCount(); row++) {
      Map<String, Entry> entries = new LinkedHashMap<>();
      for (Map.Entry<String, List<Integer>> named : columns.entrySet()) {
        int at = row;
        List<Integer> filled =
            named.getValue().stream()
                .filter(column -> table.id(at, column) != Cells.EMPTY)
                .toList();
        if (!filled.isEmpty()) {
          entries.put(named.getKey(), entry(table, readers, row, filled));
        }
      }
      rows.add(entries);
    }
    return rows;
  }

  private static Entry entry(
      Table table, TableCell.Readers readers, int row, List<Integer> columns) {
    List<Heading.Step> first = table.headings().get(columns.get(0)).steps();
    List<Map<String, Integer>> keys =
        first.stream().<Map<String, Integer>>map(step -> new LinkedHashMap<>()).toList();
    for (int column : columns) {
      List<Heading.Step> steps = table.headings().get(column).steps();
      for (int axis = 0; axis < Math.max(first.size(), steps.size()); axis++) {
        if (steps.size() != first.size() || steps.get(axis).length() != first.get(axis).length()) {
          throw new InvalidInputException(
              table.aboutCell(row, column, "the lists under this key differ in length"));
        }
        String key = steps.get(axis).key();
        if (key != null) {
          keys.get(axis).putIfAbsent(key, keys.get(axis).size());
        }
      }
    }
    List<Integer> shape =
        IntStream.range(0, first.size())
            .mapToObj(axis -> Math.max(first.get(axis).length(), keys.get(axis).size()))
            .toList();
    long size =
        shape.stream()
            .mapToLong(each -> each)
            .reduce(1, (one, other) -> Math.min(one * other, Integer.MAX_VALUE));
    if (size > TableLimits.CELLS) {
      throw TableLimits.exceeded(table.location(row), TableLimits.CELLS, "cells");
    }
    @Nullable Cell[] cells = new Cell[(int) size];
    for (int column : columns) {
      int offset = 0;
      List<Heading.Step> steps = table.headings().get(column).steps();
      for (int axis = 0; axis < steps.size(); axis++) {
        offset =
            offset * shape.get(axis)
                + keys.get(axis).getOrDefault(steps.get(axis).key(), steps.get(axis).position());
      }
      cells[offset] = new TableCell(readers, row, column);
    }
    Location location = table.location(row);
    return new Entry(
        shape,
        keys.stream()
            .map(axis -> axis.keySet().stream().<Cell>map(key -> new Word(key, location)).toList())
            .toList(),
        Arrays.asList(cells),
        location);
  }
}
