package dev.acq.export.minizinc.general;

import dev.acq.core.Sort;
import dev.acq.export.minizinc.general.Typed.Level;
import dev.acq.export.minizinc.general.Typed.ValueType;
import dev.acq.export.minizinc.general.Typed.Values;
import dev.acq.language.acq.Call;
import dev.acq.language.names.Builtin;
import dev.acq.language.parsing.Syntax;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Translates calls of the language's functions, to MiniZinc's global constraints where it has one.
 */
final class Functions {
  private final Context context;
  private final Translator translator;

  Functions(Context context, Translator translator) {
    this.context = context;
    this.translator = translator;
  }

  Typed call(Call call, Map<String, Typed> scope) {
    Builtin builtin = Builtin.named(call.getFunction().getText()).orElseThrow();
    if (builtin.flattens()) {
      return aggregate(builtin, translator.list(call.getItems(), call.getLoop(), scope));
    }
    List<Typed> arguments =
        call.getItems().stream().map(item -> translator.of(item, scope)).toList();
    return builtin.arity() == 1 ? unary(builtin, arguments.get(0)) : global(builtin, arguments);
  }

  private Typed aggregate(Builtin builtin, Typed list) {
    return switch (builtin) {
      case MIN, MAX, SUM -> atom(list.call(builtin.word()), list.type(), list);
      case COUNT -> atom(list.call("count"), ValueType.INTEGER, list);
      case ALL -> atom(list.call("forall"), ValueType.TRUTH, list);
      case ANY -> atom(list.call("exists"), ValueType.TRUTH, list);
      case SIZE -> Typed.scalar(length(list), Level.ATOM, ValueType.INTEGER, false);
      case VALUES ->
          translator.members(
              list.isVariable()
                  ? Objects.requireNonNull(list.domain())
                  : new Values(list.asSet(), list.type(), false, list.listed()));
      default -> list.isVariable() ? variety(builtin, list) : constantVariety(builtin, list);
    };
  }

  private static String length(Typed list) {
    return "length(" + list.asArray() + ")";
  }

  private Typed variety(Builtin builtin, Typed list) {
    return switch (builtin) {
      case DISTINCT ->
          atom(context.use(Library.DISTINCT) + "(" + list.fromOne() + ")", ValueType.INTEGER, list);
      case ALLEQUAL -> atom(list.call(context.use(Library.ALL_EQUAL)), ValueType.TRUTH, list);
      default -> atom(list.call(context.use(Library.ALLDIFFERENT)), ValueType.TRUTH, list);
    };
  }

  /** A global constraint is a variable to MiniZinc, and so unfit for a filter. */
  private static Typed constantVariety(Builtin builtin, Typed list) {
    String distinct = "card(" + list.asSet() + ")";
    return builtin == Builtin.DISTINCT
        ? atom(distinct, ValueType.INTEGER, list)
        : Typed.scalar(
            distinct + (builtin == Builtin.ALLEQUAL ? " <= 1" : " = " + length(list)),
            Level.COMPARISON,
            ValueType.TRUTH,
            false);
  }

  private Typed unary(Builtin builtin, Typed argument) {
    Typed number = argument.asNumber();
    return switch (builtin) {
      case ABS -> atom("abs(" + number.text() + ")", number.type(), number);
      case WEEKDAY -> atom(weekday(number), ValueType.INTEGER, number);
      case WEEK ->
          Typed.scalar(
              number.within(Level.SUM) + " + 1 - " + weekday(number),
              Level.SUM,
              number.type(),
              false);
      default -> {
        context.needSymbolOrder(true);
        yield atom(
            (builtin == Builtin.NEXT ? "enum_next" : "enum_prev")
                + "(Symbol, "
                + argument.text()
                + ")",
            ValueType.SYMBOL,
            argument);
      }
    };
  }

  private String weekday(Typed date) {
    return context.use(Library.WEEKDAY) + "(" + date.text() + ")";
  }

  private Typed global(Builtin builtin, List<Typed> arguments) {
    Typed first = arguments.get(0);
    List<Typed> two = Typed.aligned(List.of(first, beside(first, arguments.get(1))));
    String lists = two.get(0).fromOne() + ", " + two.get(1).fromOne();
    boolean isPaired =
        arguments.stream()
                .filter(Typed::isList)
                .map(each -> each.listed().stream().map(Syntax::oneLine).toList())
                .distinct()
                .count()
            <= 1;
    if (!isPaired || (builtin != Builtin.NOOVERLAP && builtin != Builtin.CUMULATIVE)) {
      arguments.forEach(each -> context.needOrder(each.listed()));
    }
    if (first.type().sort() == Sort.SYMBOL) {
      context.needSymbolOrder(false);
    }
    String text =
        switch (builtin) {
          case MAXRUN ->
              context.use(Library.MAXRUN) + "(" + first.fromOne() + ", " + arguments.get(1).text();
          case MINRUN ->
              context.use(Library.MINRUN) + "(" + first.fromOne() + ", " + arguments.get(1).text();
          case NEVERFOLLOWS -> context.use(Library.NEVERFOLLOWS) + "(" + lists;
          case LEXORDER -> context.use(Library.LEX_LESSEQ) + "(" + lists;
          case NOOVERLAP -> context.use(Library.DISJUNCTIVE) + "(" + lists;
          default -> {
            List<Typed> loads =
                Typed.aligned(List.of(beside(first, arguments.get(2)), arguments.get(3)));
            yield context.use(Library.LOAD_AT_MOST)
                + "("
                + lists
                + ", "
                + loads.get(0).fromOne()
                + ", "
                + loads.get(1).text();
          }
        };
    return Typed.scalar(text + ")", Level.ATOM, ValueType.TRUTH, true);
  }

  /** A single value stands for all. */
  private static Typed beside(Typed first, Typed other) {
    return other.isList() || !first.isList() ? other : other.asNumber().forEach(first.generators());
  }

  private static Typed atom(String text, ValueType type, Typed argument) {
    return Typed.scalar(text, Level.ATOM, type, argument.isVariable());
  }
}
