package dev.acq.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Parses the part of Minion's input grammar that exports use, as its manual gives it, and fails on
 * all else.
 */
final class MinionInput {
  private static final Pattern TOKEN =
      Pattern.compile("\\*\\*[A-Z]+\\*\\*|-?\\d+|[A-Za-z][\\w-]*|\\.\\.|\\S");

  /** A constraint. An argument is a constraint, a {@link Cell}, an integer or a list of these. */
  record Call(String name, List<Object> arguments) {}

  record Cell(int index) {}

  final List<int[]> domains = new ArrayList<>();
  final List<Cell> order = new ArrayList<>();
  final List<Cell> printed = new ArrayList<>();
  final List<Call> constraints = new ArrayList<>();

  private final Deque<String> tokens;
  private final Map<String, Cell> cells = new HashMap<>();
  private final Map<String, List<Cell>> arrays = new HashMap<>();

  MinionInput(String text) {
    tokens =
        TOKEN
            .matcher(text.replaceAll("#[^\n]*", ""))
            .results()
            .map(match -> match.group())
            .collect(Collectors.toCollection(ArrayDeque::new));
    expect("MINION", "3", "**VARIABLES**");
    while (!take("**SEARCH**")) {
      declaration();
    }
    while (take("VARORDER")) {
      take("AUX");
      ((List<?>) argument()).forEach(cell -> order.add((Cell) cell));
    }
    expect("PRINT");
    ((List<?>) argument()).forEach(cell -> printed.add((Cell) cell));
    expect("**CONSTRAINTS**");
    while (!take("**EOF**")) {
      constraints.add((Call) argument());
    }
    assertEquals(domains.size(), Set.copyOf(order).size(), "every variable is searched");
  }

  private void declaration() {
    String type = tokens.remove();
    String name = tokens.remove();
    assertTrue(name.matches("[A-Za-z]\\w*") && !arrays.containsKey(name), name);
    List<String> names = List.of(name);
    for (int size : take("[") ? numbers("]") : new int[0]) {
      names =
          names.stream()
              .flatMap(start -> IntStream.range(0, size).mapToObj(at -> start + "," + at))
              .toList();
    }
    int[] domain =
        switch (type) {
          case "BOOL" -> new int[] {0, 1};
          case "DISCRETE", "BOUND" -> {
            expect("{");
            int low = Integer.parseInt(tokens.remove());
            expect("..");
            yield IntStream.rangeClosed(low, numbers("}")[0]).toArray();
          }
          case "SPARSEBOUND" -> {
            expect("{");
            yield numbers("}");
          }
          default -> throw new AssertionError("no type of variable: " + type);
        };
    for (String each : names) {
      cells.put(each, new Cell(domains.size()));
      domains.add(domain);
    }
    arrays.put(name, names.stream().map(cells::get).toList());
  }

  private Object argument() {
    if (take("[")) {
      List<Object> flat = new ArrayList<>();
      items("]")
          .forEach(item -> flat.addAll(item instanceof List<?> inner ? inner : List.of(item)));
      return flat;
    } else if (take("{")) {
      return items("}");
    }
    String word = tokens.remove();
    if (!Character.isLetter(word.charAt(0))) {
      return Integer.valueOf(word);
    } else if (take("(")) {
      return new Call(word, items(")"));
    } else if (take("[")) {
      return Objects.requireNonNull(
          cells.get(
              word
                  + Arrays.stream(numbers("]"))
                      .mapToObj(at -> "," + at)
                      .collect(Collectors.joining())),
          word);
    }
    return cells.containsKey(word)
        ? cells.get(word)
        : Objects.requireNonNull(arrays.get(word), word);
  }

  private List<Object> items(String end) {
    List<Object> items = new ArrayList<>();
    do {
      items.add(argument());
    } while (take(","));
    expect(end);
    return items;
  }

  private int[] numbers(String end) {
    return items(end).stream().mapToInt(Integer.class::cast).toArray();
  }

  private boolean take(String token) {
    boolean found = token.equals(tokens.peek());
    if (found) {
      tokens.remove();
    }
    return found;
  }

  private void expect(String... expected) {
    for (String token : expected) {
      assertEquals(token, tokens.remove());
    }
  }
}
