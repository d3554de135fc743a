package dev.acq.grounder.examples;

import dev.acq.core.Assignment;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Label;
import dev.acq.tables.text.Texts;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Names the rows of a table by what they hold, as {@code log.csv: a = 5, b = 3, positive}. Where
 * that would be long, a digest stands for the values: {@code log.csv: #3fa9c21b07d4, positive}.
 * Values have their standard spelling, so saving the table in another way changes nothing.
 */
public final class Pin {
  private static final int LONGEST = 120;
  private static final int DIGEST_LENGTH = 12;
  private static final String NO_VALUE = "?";
  private static final Pattern FORM = Pattern.compile("(.+?): (.+ = .+|#\\p{XDigit}+.*)");

  private final String path;
  private final List<Predicate<SourcedExample>> tests;

  private Pin(String path, List<Predicate<SourcedExample>> tests) {
    this.path = path;
    this.tests = tests;
  }

  static String of(SourcedExample row, Vocabulary vocabulary) {
    List<String> settings = settings(row, vocabulary);
    String content = String.join(", ", settings);
    return pathOf(row)
        + ": "
        + (content.length() > LONGEST ? digest(settings) : content)
        + ", "
        + word(row.example().label());
  }

  /** Empty unless the text has the form of a pin. One may list only some of the variables. */
  public static Optional<Pin> parse(String text, Vocabulary vocabulary) {
    Matcher form = FORM.matcher(text);
    if (!form.matches()) {
      return Optional.empty();
    }
    Map<String, Integer> variables = new HashMap<>();
    vocabulary.variables().forEach(each -> variables.put(plain(each.name()), each.index()));
    List<Predicate<SourcedExample>> tests = new ArrayList<>();
    for (String item : form.group(2).split(", ", -1)) {
      String[] sides = item.split(" = ", 2);
      Integer variable = variables.get(sides[0]);
      if (sides.length == 2 && variable != null) {
        // Sorting a table may change which letter case of a symbol comes first.
        boolean exact = vocabulary.notation(variable).exact();
        Predicate<String> same = exact ? sides[1]::equals : sides[1]::equalsIgnoreCase;
        tests.add(row -> same.test(value(row, variable, vocabulary)));
      } else if (item.startsWith("#")) {
        tests.add(row -> digest(settings(row, vocabulary)).equals(item));
      } else {
        tests.add(0, row -> word(row.example().label()).equals(item));
      }
    }
    return Optional.of(new Pin(form.group(1), tests));
  }

  public boolean matches(SourcedExample example) {
    return example.isRow()
        && example.rowName().startsWith(path + ":")
        && tests.stream().allMatch(test -> test.test(example));
  }

  private static List<String> settings(SourcedExample row, Vocabulary vocabulary) {
    List<String> settings = new ArrayList<>();
    for (Variable each : vocabulary.variables()) {
      settings.add(plain(each.name()) + " = " + value(row, each.index(), vocabulary));
    }
    return settings;
  }

  private static String value(SourcedExample row, int variable, Vocabulary vocabulary) {
    Assignment values = row.example().values();
    return values.has(variable)
        ? plain(vocabulary.symbols().text(vocabulary.domain(variable), values.get(variable)))
        : NO_VALUE;
  }

  /**
   * Free of the order of columns, of variables without a value, and of the letter case that a table
   * happens to show first.
   */
  private static String digest(List<String> settings) {
    Stream<String> sorted =
        settings.stream()
            .filter(each -> !each.endsWith(" = " + NO_VALUE))
            .map(Texts::folded)
            .sorted();
    byte[] content = String.join("\n", sorted.toList()).getBytes(StandardCharsets.UTF_8);
    return "#"
        + UUID.nameUUIDFromBytes(content).toString().replace("-", "").substring(0, DIGEST_LENGTH);
  }

  /** Without what would end the text in a model, or an item of the pin. */
  private static String plain(String text) {
    return Texts.normal(text).replace('"', '\'').replace(", ", ",").replace(" = ", "=");
  }

  private static String pathOf(SourcedExample row) {
    return row.rowName().substring(0, row.rowName().lastIndexOf(':'));
  }

  private static String word(Label label) {
    return label.name().toLowerCase(Locale.ROOT);
  }
}
