package dev.acq.tables.values;

import dev.acq.core.Notation;
import dev.acq.core.Unit;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.tables.formats.Cells;
import dev.acq.tables.formats.Table;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.text.Amount;
import dev.acq.tables.text.Figure;
import dev.acq.tables.text.Moment;
import dev.acq.tables.text.Moment.Order;
import dev.acq.tables.text.Numbers;
import dev.acq.tables.text.Texts;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the numbers or dates of one column. What {@code 1,250} and {@code 01/02/2024} mean is
 * settled by an option, else by the cells with only one reading, else by the variable's own table.
 */
public final class AmountReader {
  /** How many rows, and how many columns, are searched for a clue that the column itself lacks. */
  private static final int NEIGHBOURS = 100;

  private static final Pattern DOTTED = Pattern.compile("\\d\\d?\\. ?\\d\\d?\\.");

  private final Table table;
  private final int column;
  private final Notation known;
  private char mark;
  private boolean markIsSure = true;
  private Optional<Diagnostic> doubt = Optional.empty();
  private @Nullable Order order;
  private @Nullable Order dottedOrder;
  private String sign;

  /** For a variable whose own table has a notation. */
  AmountReader(Table table, int column, Notation known) {
    this.table = table;
    this.column = column;
    this.known = known;
    this.sign = known.sign();
  }

  /** The amount in a cell, if it is one of this kind. */
  Optional<BigDecimal> read(String text, Unit.Kind kind) {
    if (!kind.isNumber()) {
      return moment(text).flatMap(moment -> moment.amount().as(kind));
    }
    return Figure.of(text)
        .filter(figure -> fits(figure, kind))
        .flatMap(this::amount)
        .map(Amount::value);
  }

  /** 19 is not 19%, nor $5 the same as €5. */
  private boolean fits(Figure figure, Unit.Kind kind) {
    if (figure.isPercent() || kind == Unit.Kind.PERCENT) {
      return figure.isPercent() ? kind == Unit.Kind.PERCENT : figure.digits().equals("0");
    } else if (sign.isEmpty() && !figure.hasUnit()) {
      sign = figure.sign();
    }
    return figure.sign().isEmpty() || figure.sign().equals(sign);
  }

  /** Reads with the column's mark where it can, and else with the other, as people mix them. */
  Optional<Amount> amount(Figure figure) {
    if (Numbers.isShortInteger(figure.digits())) {
      return figure.amount('.');
    }
    return figure.amount(mark()).or(() -> figure.amount(mark == '.' ? ',' : '.'));
  }

  Optional<Moment> moment(String text) {
    if (table.source().options().has(TableOption.DATEORDER)) {
      return Moment.parse(text, order());
    } else if (isDotted(text)) {
      return Moment.parse(text, dottedOrder());
    }
    return Moment.parse(text, Order.UNKNOWN).or(() -> Moment.parse(text, order()));
  }

  private static boolean isDotted(String text) {
    return DOTTED.matcher(text).lookingAt();
  }

  /** With full stops the day is first, unless other dates with full stops show that it is not. */
  private Order dottedOrder() {
    if (dottedOrder == null) {
      List<Order> shown = orders(texts().filter(AmountReader::isDotted));
      boolean monthFirst =
          shown.isEmpty() ? known.pattern().matches("MM?\\..*") : !shown.contains(Order.DMY);
      dottedOrder = monthFirst ? Order.MDY : Order.DMY;
    }
    return dottedOrder;
  }

  private Stream<String> texts() {
    return Arrays.stream(table.firstRowsOfTexts(column)).mapToObj(row -> table.text(row, column));
  }

  /** The warning that a number was read in one of two ways, for want of any clue. */
  Optional<Diagnostic> doubt() {
    return doubt;
  }

  /** The decimal mark if something shows it, else {@link Notation#UNKNOWN}. */
  char shownMark() {
    mark();
    return markIsSure ? mark : Notation.UNKNOWN;
  }

  char mark() {
    if (mark == Notation.UNKNOWN) {
      mark =
          table
              .source()
              .options()
              .single(TableOption.DECIMAL)
              .map(text -> text.charAt(0))
              .orElseGet(this::findMark);
    }
    return mark;
  }

  private char findMark() {
    char usual = table.cells().separator() == ';' ? ',' : '.';
    int balance = 0;
    int doubtful = -1;
    boolean unusual = false;
    for (int row : table.firstRowsOfTexts(column)) {
      String text = table.text(row, column);
      char shown = markOf(text);
      balance += shown == '.' ? 1 : shown == ',' ? -1 : 0;
      if (shown == Notation.UNKNOWN && !unusual && hasMark(text)) {
        unusual = text.indexOf(usual) < 0;
        doubtful = unusual || doubtful < 0 ? row : doubtful;
      }
    }
    if (balance != 0) {
      return balance > 0 ? '.' : ',';
    } else if (doubtful < 0) {
      markIsSure = false;
      return usual;
    }
    char own = known.decimalMark();
    if (own == usual || (own != Notation.UNKNOWN && unusual)) {
      return own;
    }
    String cell = Texts.shown(table.text(doubtful, column)) + " may have decimals or thousands";
    String advice =
        "; name the decimal mark in the option 'decimal', or write thousands without a separator";
    if (unusual || own != Notation.UNKNOWN) {
      throw new InvalidInputException(table.aboutCell(doubtful, column, cell + advice));
    } else if (table.cells().separator() != Cells.NO_SEPARATOR
        && neighbours().noneMatch(text -> markOf(text) == usual)) {
      doubt =
          Optional.of(
              table.cellWarning(doubtful, column, cell + ", and is read as a decimal" + advice));
    }
    return usual;
  }

  private static boolean hasMark(String text) {
    return Figure.of(text)
        .filter(each -> each.digits().contains(".") || each.digits().contains(","))
        .isPresent();
  }

  /** The decimal mark that a text proves. Dollars and pounds come with a point. */
  private static char markOf(String text) {
    if (!hasMark(text)) {
      return Notation.UNKNOWN;
    }
    Figure figure = Figure.of(text).orElseThrow();
    boolean point = figure.amount('.').isPresent();
    if (point != figure.amount(',').isPresent()) {
      return point ? '.' : ',';
    }
    return List.of("$", "£").contains(figure.before()) ? '.' : Notation.UNKNOWN;
  }

  private Order order() {
    if (order == null) {
      order =
          table
              .source()
              .options()
              .single(TableOption.DATEORDER)
              .map(word -> Order.valueOf(word.toUpperCase(Locale.ROOT)))
              .orElseGet(this::findOrder);
    }
    return order;
  }

  private Order findOrder() {
    List<Order> shown = orders(texts());
    if (shown.isEmpty() && known.pattern().matches("(dd?[-/]MM?|MM?[-/]dd?)[-/]y.*")) {
      return known.pattern().startsWith("d") ? Order.DMY : Order.MDY;
    }
    shown = shown.isEmpty() ? orders(neighbours()) : shown;
    return shown.size() == 1 ? shown.get(0) : Order.UNKNOWN;
  }

  /** As the option says, or else as the dates themselves show. */
  public static Order order(Optional<String> option, Stream<String> dates) {
    List<Order> shown =
        option
            .map(word -> List.of(Order.valueOf(word.toUpperCase(Locale.ROOT))))
            .orElseGet(() -> orders(dates));
    return shown.size() == 1 ? shown.get(0) : Order.UNKNOWN;
  }

  private static List<Order> orders(Stream<String> texts) {
    return texts.map(Moment::orderOf).filter(each -> each != Order.UNKNOWN).distinct().toList();
  }

  private Stream<String> neighbours() {
    return IntStream.range(0, Math.min(table.rowCount(), NEIGHBOURS))
        .boxed()
        .flatMap(
            row ->
                IntStream.range(0, Math.min(table.width(), NEIGHBOURS))
                    .mapToObj(each -> table.text(row, each)));
  }
}
