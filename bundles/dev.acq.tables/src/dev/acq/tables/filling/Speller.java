package dev.acq.tables.filling;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.Notation;
import dev.acq.core.Sort;
import dev.acq.core.Vocabulary;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.plans.TableCell;
import dev.acq.tables.text.Texts;
import dev.acq.tables.values.ValueReader;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Spells values as a draft does, or where it has none like them, as the model's tables do. */
final class Speller {
  private static final List<List<String>> OPPOSITES =
      List.of(
          List.of("no", "yes"),
          List.of("n", "y"),
          List.of("0", "1"),
          List.of("-", "+"),
          List.of("false", "true"),
          List.of("negative", "positive"));

  private record Value(Domain domain, int value) {}

  private final Map<Value, String> seen = new HashMap<>();
  private final Map<ArrayShape, Optional<Notation>> notations = new HashMap<>();

  /** For all plans of a file. */
  Speller(List<FilledPlan> plans) {
    for (FilledPlan plan : plans) {
      plan.before()
          .assigned()
          .forEach(
              variable ->
                  plan.cell(variable)
                      .filter(cell -> !cell.text().isEmpty())
                      .ifPresent(cell -> note(plan, variable, cell.text())));
    }
  }

  private void note(FilledPlan plan, int variable, String text) {
    Domain domain = plan.vocabulary().domain(variable);
    int value = plan.before().get(variable);
    if (domain.sort() == Sort.TRUTH) {
      seen.put(new Value(domain, value), text);
      OPPOSITES.stream()
          .filter(pair -> pair.get(value).equalsIgnoreCase(text))
          .forEach(
              pair ->
                  seen.putIfAbsent(
                      new Value(domain, 1 - value), inCaseOf(text, pair.get(1 - value))));
    } else if (domain.sort() == Sort.SYMBOL
        && Texts.folded(text).equals(Texts.folded(plan.vocabulary().text(variable, value)))) {
      seen.putIfAbsent(new Value(domain, value), text);
    }
  }

  private static String inCaseOf(String sample, String word) {
    int capitals = (int) sample.chars().filter(Character::isUpperCase).count();
    int end = capitals > 1 ? word.length() : capitals;
    return word.substring(0, end).toUpperCase(Locale.ROOT) + word.substring(end);
  }

  Content content(FilledPlan plan, int variable) {
    if (!plan.after().has(variable)) {
      return Content.of("");
    }
    Vocabulary vocabulary = plan.vocabulary();
    Domain domain = vocabulary.domain(variable);
    int value = plan.after().get(variable);
    if (!seen.containsKey(new Value(domain, value))
        && plan.cell(variable)
            .or(plan::anyCell)
            .filter(cell -> isBlank(cell, plan, variable))
            .isPresent()) {
      return Content.of("");
    }
    String text = seen.getOrDefault(new Value(domain, value), vocabulary.text(variable, value));
    if (domain.sort() == Sort.INTEGER && !domain.unit().isPlain()) {
      text =
          notations
              .computeIfAbsent(
                  vocabulary.variable(variable).shape(), shape -> notation(plan, shape))
              .map(own -> own.text(domain.unit(), value))
              .orElse(text);
    }
    return domain.sort() == Sort.SYMBOL ? Content.of(text) : new Content(text, domain, value);
  }

  /** Whether the value is what the option {@code blank} says that an empty cell stands for. */
  private static boolean isBlank(TableCell cell, FilledPlan plan, int variable) {
    return cell.table()
        .source()
        .options()
        .single(TableOption.BLANK)
        .filter(
            blank ->
                ValueReader.of(cell.table(), cell.at(), plan.vocabulary(), variable).read(blank)
                    == plan.after().get(variable))
        .isPresent();
  }

  private static Optional<Notation> notation(FilledPlan plan, ArrayShape shape) {
    BitSet columns = new BitSet();
    for (TableCell cell :
        plan.cells(IntStream.range(shape.first(), shape.first() + shape.size())).toList()) {
      if (!columns.get(cell.at())) {
        columns.set(cell.at());
        Optional<Notation> own =
            ValueReader.of(cell.table(), cell.at(), plan.vocabulary(), shape.first()).ownNotation();
        if (own.isPresent()) {
          return own;
        }
      }
    }
    return Optional.empty();
  }
}
