package dev.acq.tables;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Label;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.tables.layouts.TableExample;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.values.Declarations;
import dev.acq.tables.values.InferredVariable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A small vocabulary, and tables that are texts in memory. */
final class Fixture {
  static final Path FILE = Path.of("t.csv").toAbsolutePath();
  static final Location STATEMENT = Location.startOf(Path.of("model.acq").toAbsolutePath());

  final List<Diagnostic> diagnostics = new ArrayList<>();
  final Symbols symbols = new Symbols();
  final Vocabulary.Builder builder = new Vocabulary.Builder(symbols);

  /**
   * With {@code size : -5..2000}, {@code colour : {red, 'café au lait'}} and {@code rush : bool}.
   */
  static Fixture orders() {
    Fixture fixture = new Fixture();
    fixture.builder.declare("size", List.of(), Domain.range(-5, 2000));
    fixture.builder.declare("colour", List.of(), fixture.domain("red", "café au lait"));
    fixture.builder.declare("rush", List.of(), Domain.TRUTH);
    return fixture;
  }

  /** With {@code roster[{ana, 'Jo-Ann'}, 1..3] : {early, night, off}}. */
  static Fixture ward() {
    Fixture fixture = new Fixture();
    fixture.builder.declare(
        "roster",
        List.of(fixture.domain("ana", "Jo-Ann"), Domain.range(1, 3)),
        fixture.domain("early", "night", "off"));
    return fixture;
  }

  Domain domain(String... names) {
    return Domain.of(Sort.SYMBOL, Arrays.stream(names).mapToInt(symbols::intern).toArray());
  }

  Tables tables(String text) {
    return new Tables(
        Sources.DISK.overlaid(Map.of(FILE, text)), Cancellation.NEVER, diagnostics::add);
  }

  /** Each option is written as {@code skip=a,b}. */
  static TableSource source(String... options) {
    TableOptions all = TableOptions.NONE;
    for (String option : options) {
      String[] sides = option.split("=", 2);
      all = all.with(sides[0], List.of(sides[1].split(",")), STATEMENT);
    }
    return new TableSource(FILE, "t.csv", all, STATEMENT);
  }

  /** The examples, labelled by the column {@code ok}, each as {@code + 1 red _}. */
  List<String> labelled(String text, String... options) {
    return tables(text).labelledExamples(source(options), builder.build(), "ok").stream()
        .map(this::shown)
        .toList();
  }

  List<String> positive(String text, String... options) {
    return tables(text).examples(source(options), builder.build(), Label.POSITIVE).stream()
        .map(this::shown)
        .toList();
  }

  /** Declares the variables of a table, and gives each as {@code size : {1, 2}}. */
  List<String> variables(String text, Set<String> mentioned, String... options) {
    List<InferredVariable> variables =
        tables(text)
            .variables(source(options), new Declarations(builder.build(), Set.of("ok"), mentioned));
    for (InferredVariable variable : variables) {
      builder.declare(variable.name(), List.of(), variable.domain());
      builder.spell(variable.name(), variable.notation());
    }
    return variables.stream()
        .map(variable -> variable.name() + " : " + builder.build().source(variable.domain()))
        .toList();
  }

  List<String> messages() {
    return diagnostics.stream().map(diagnostic -> diagnostic.format(FILE.getParent())).toList();
  }

  /** Checks that the first error, as the command prints it, starts with a text. */
  static void assertRefused(String start, Runnable reading) {
    String error =
        assertThrows(InvalidInputException.class, reading::run)
            .diagnostics()
            .get(0)
            .format(FILE.getParent());
    assertTrue(error.startsWith(start), error);
  }

  private String shown(TableExample row) {
    Vocabulary vocabulary = builder.build();
    Assignment values = row.example().values();
    return "+-?".charAt(row.example().label().ordinal())
        + IntStream.range(0, values.size())
            .mapToObj(
                each -> " " + (values.has(each) ? vocabulary.text(each, values.get(each)) : "_"))
            .collect(Collectors.joining());
  }
}
