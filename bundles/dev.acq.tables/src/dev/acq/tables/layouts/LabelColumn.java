package dev.acq.tables.layouts;

import dev.acq.core.Numerals;
import dev.acq.core.problem.Label;
import dev.acq.core.source.Diagnostic;
import dev.acq.tables.formats.Table;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.text.Spellings;
import dev.acq.tables.text.Texts;
import dev.acq.tables.text.Truths;
import dev.acq.tables.values.MissingMarks;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads the labels of rows. */
public final class LabelColumn {
  private final Table table;
  private final int column;
  private final boolean custom;
  private final Spellings<Label> labels = new Spellings<>();
  private final Map<Integer, Optional<Label>> known = new HashMap<>();
  private final Set<String> others = new LinkedHashSet<>();
  private final Set<String> marks;
  private int otherRows;

  public LabelColumn(Table table, int column) {
    this.table = table;
    this.column = column;
    this.marks = MissingMarks.named(table);
    TableOptions options = table.source().options();
    this.custom = options.has(TableOption.YES);
    if (custom != options.has(TableOption.NO)) {
      throw table.source().error("the options 'yes' and 'no' need each other; give both");
    }
    for (String value : options.list(TableOption.YES)) {
      if (options.list(TableOption.NO).contains(value)) {
        throw table.source().error(Texts.shown(value) + " cannot mean both 'yes' and 'no'");
      }
      labels.add(value, Label.POSITIVE);
    }
    options.list(TableOption.NO).forEach(value -> labels.add(value, Label.NEGATIVE));
  }

  /** The label of an example, which may stand in any of its rows. */
  public Label ofRows(List<Integer> rows, Faults faults) {
    Label label = Label.UNLABELLED;
    for (int row : rows) {
      Label found = read(row, faults);
      if (label == Label.UNLABELLED) {
        label = found;
      } else if (found != Label.UNLABELLED && found != label) {
        faults.add(
            table.aboutCell(
                row, column, "an earlier row gives the same example the opposite label"));
      }
    }
    return label;
  }

  private Label read(int row, Faults faults) {
    String text = table.text(row, column);
    Optional<Label> label = known.computeIfAbsent(table.id(row, column), unused -> meaning(text));
    if (label.isEmpty() && !Table.isMissing(text) && !marks.contains(Texts.folded(text))) {
      if (custom || MissingMarks.isUsual(text)) {
        otherRows++;
        others.add(text);
      } else {
        faults.add(
            table.aboutCell(
                row,
                column,
                Texts.shown(text)
                    + " is not a label; allowed: "
                    + Truths.SPELLINGS
                    + ". Name other labels with the options 'yes' and 'no'"));
      }
    }
    return label.orElse(Label.UNLABELLED);
  }

  public Optional<Diagnostic> warning() {
    return otherRows > 0 ? Optional.of(aboutOthers()) : aboutDash();
  }

  /** Beside "yes" alone, a dash may mean no or nothing. */
  private Optional<Diagnostic> aboutDash() {
    Set<String> texts =
        known.keySet().stream().map(table.cells()::text).collect(Collectors.toSet());
    if (custom || !texts.contains("-") || texts.contains("+") || meaning("-").isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        Diagnostic.warning(
            table.source().asked(),
            "'-' in "
                + table.shown(column)
                + " of "
                + table.source().shown()
                + " is read as no; say so with the options 'yes' and 'no', or list it in"
                + " 'missing'"));
  }

  private Diagnostic aboutOthers() {
    Set<String> named = new LinkedHashSet<>(table.source().options().list(TableOption.YES));
    named.addAll(table.source().options().list(TableOption.NO));
    String message =
        Numerals.count(otherRows, "row", "rows")
            + " of "
            + table.source().shown()
            + Numerals.agreeing(otherRows, " is", " are")
            + " unlabelled, as "
            + table.shown(column)
            + " has "
            + Texts.listed(others)
            + (custom
                ? " there, and the labels are " + Texts.listed(named)
                : " there; if that is a label, name it in the options 'yes' and 'no'");
    return Diagnostic.warning(table.source().asked(), message);
  }

  private Optional<Label> meaning(String text) {
    if (marks.contains(Texts.folded(text))
        || (!custom && MissingMarks.isUsual(text) && MissingMarks.hasOtherNo(table, column))) {
      return Optional.empty();
    }
    return custom
        ? labels.findValue(text)
        : Truths.read(text).map(truth -> truth ? Label.POSITIVE : Label.NEGATIVE);
  }
}
