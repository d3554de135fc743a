package dev.acq.export.minizinc.general;

import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.term.ConstantArray;
import dev.acq.export.program.Comments;
import dev.acq.export.program.GeneralProgram;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.language.Spelling;
import dev.acq.language.acq.BoolSet;
import dev.acq.language.acq.ConstStatement;
import dev.acq.language.acq.DomainStatement;
import dev.acq.language.acq.Expression;
import dev.acq.language.names.Definition;
import dev.acq.language.parsing.SourceFile;
import dev.acq.patterns.instances.Declaration;
import dev.acq.patterns.instances.Schema;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the MiniZinc model of a program with inputs, and the data of an instance for it. */
public final class GeneralWriter {
  private static final Path RULE = Path.of("RULE");
  private static final int WIDTH = 100;

  /** The standard library has {@code array1d} to {@code array6d}. */
  private static final int MOST_DIMENSIONS = 6;

  private final GeneralProgram program;
  private final Context context;
  private final Schema schema;
  private final String body;

  /** The symbols that the model names. */
  private final List<Integer> named;

  /**
   * Translates the rules.
   *
   * @throws InvalidInputException if MiniZinc cannot hold them for every instance
   */
  public GeneralWriter(GeneralProgram program, Cancellation cancellation) {
    this.program = program;
    context = new Context(program);
    schema = program.general().instances().schema();
    StringBuilder text = new StringBuilder();
    context.declarations().forEach(each -> text.append(declaration(each)));
    program
        .sections()
        .forEach(
            (kind, entries) -> {
              text.append('\n').append(comment(kind.caption()));
              for (GeneralProgram.Entry entry : entries) {
                cancellation.check();
                Expression rule = SourceFile.parseExpression(RULE, entry.source());
                text.append(entry.name().isEmpty() ? "" : "\n" + comment(entry.name()))
                    .append(constraint(new Translator(context, rule).of(rule, Map.of()).text()));
              }
            });
    body = text.toString();
    // A text that was taken for a date or a time has left no trace.
    named =
        context.symbols().stream()
            .filter(id -> body.contains(context.value(Sort.SYMBOL, id)))
            .toList();
    program.general().copies().instances().forEach(context::check);
  }

  public String model() {
    StringBuilder out = new StringBuilder();
    program.heading().forEach(line -> out.append(comment(line)));
    out.append(comment("'acq export --to dzn --from DRAFT' writes the inputs of a draft."));
    out.append(
        context.used().stream().anyMatch(each -> each.text().startsWith("include")) ? "\n" : "");
    context.used().forEach(each -> out.append(each.text()));
    out.append('\n');
    if (dataHasSymbols()) {
      out.append(legend(named)).append("enum Symbol;\n");
    } else {
      Set<Integer> symbols = symbols(program.smallest());
      out.append(
          symbols.isEmpty() ? "" : legend(symbols) + "enum Symbol = " + listed(symbols) + ";\n");
    }
    return out.append(body).append("\nsolve satisfy;\n").toString();
  }

  /**
   * The inputs of an instance.
   *
   * @throws InvalidInputException if the model would not mean its rules there
   */
  public String data(GroundInstance instance, String title) {
    context.check(instance);
    StringBuilder out =
        new StringBuilder(comment("The inputs of " + title + ", exported by Acq.")).append('\n');
    if (dataHasSymbols()) {
      Set<Integer> symbols = symbols(instance);
      out.append(legend(symbols)).append("Symbol = " + listed(symbols) + ";\n");
    }
    for (String name : schema.sets()) {
      Domain set = instance.instance().set(name);
      int[] values = ascending(set, instance).map(set::value).toArray();
      out.append(
          context.declared(name)
              + " = "
              + (context.layout(instance).hasGaps(set)
                  ? IntStream.of(values)
                      .mapToObj(each -> context.value(set.sort(), each))
                      .collect(Collectors.joining(", ", "{", "}"))
                  : context.value(set.sort(), values[0])
                      + ".."
                      + context.value(set.sort(), values[values.length - 1]))
              + ";\n");
    }
    for (Declaration input : schema.known()) {
      if (input.role() == Declaration.Role.INPUT) {
        out.append(context.declared(input.name()) + " = " + cells(input.name(), instance) + ";\n");
      }
    }
    return out.toString();
  }

  private boolean dataHasSymbols() {
    return schema.sets().stream()
        .anyMatch(name -> program.smallest().instance().set(name).sort() == Sort.SYMBOL);
  }

  private Set<Integer> symbols(GroundInstance instance) {
    Set<Integer> all = new LinkedHashSet<>(context.layout(instance).symbols());
    all.addAll(named);
    return all;
  }

  private String listed(Set<Integer> symbols) {
    return symbols.stream()
        .map(id -> context.value(Sort.SYMBOL, id))
        .collect(Collectors.joining(", ", "{", "}"));
  }

  private String legend(Collection<Integer> symbols) {
    return symbols.stream()
        .map(
            id ->
                renamed(
                    context.value(Sort.SYMBOL, id),
                    program.smallest().vocabulary().symbols().name(id)))
        .collect(Collectors.joining());
  }

  private String declaration(Definition definition) {
    String name = definition.name();
    String identifier = context.declared(name);
    Translator translator = new Translator(context, definition.statement());
    if (definition.statement() instanceof DomainStatement domain) {
      Typed.ValueType type =
          Typed.ValueType.of(program.smallest().environment().set(name).orElseThrow());
      return renamed(identifier, name)
          + counts(identifier, type)
          + "set of "
          + type.word()
          + ": "
          + identifier
          + (domain.getValues() == null
              ? ""
              : " = " + translator.set(domain.getValues(), false, Map.of()).text())
          + ";\n";
    }
    Declared array = Declared.of(name, program.smallest());
    if (array.axes().size() > MOST_DIMENSIONS) {
      throw new InvalidInputException(
          program.origin(),
          "cannot export "
              + name
              + " to minizinc, whose arrays have at most "
              + MOST_DIMENSIONS
              + " dimensions");
    } else if (array.axes().stream().anyMatch(axis -> axis.sort() == Sort.TRUTH)
        || (array.type().sort() == Sort.TRUTH
            && array.domain() != null
            && !(array.domain() instanceof BoolSet))) {
      throw program.cannotHold(Spelling.code(name) + " is declared with a set of truth values");
    }
    String values = array.type().sort() == Sort.TRUTH ? "bool" : translator.domain(array).text();
    return renamed(identifier, name)
        + counts(identifier, array.type())
        + (array.axes().isEmpty() ? "" : "array[" + indexSets(array) + "] of ")
        + (array.isVariable() ? "var " : "")
        + values
        + ": "
        + identifier
        + (definition.statement() instanceof ConstStatement constant && constant.getValue() != null
            ? " = " + value(name, constant, translator)
            : "")
        + ";\n";
  }

  private String value(String name, ConstStatement constant, Translator translator) {
    Declared array = Declared.of(name, program.smallest());
    if (array.axes().isEmpty()) {
      return translator.of(constant.getValue(), Map.of()).text();
    } else if (!program.general().instances().signature().mentionsInput(constant)) {
      return cells(name, program.smallest());
    } else if (array.written().isEmpty() && array.axes().size() > 1) {
      throw program.cannotHold(Spelling.code(name) + " depends on an input, and has no index sets");
    }
    Typed list = translator.of(constant.getValue(), Map.of());
    context.needOrder(list.listed());
    array.written().forEach(axis -> context.needOrder(List.of(axis)));
    return array.written().isEmpty() ? list.fromOne() : shaped(array, list.asArray());
  }

  private String indexSets(Declared array) {
    if (array.written().isEmpty()) {
      return array.axes().stream()
          .map(axis -> array.axes().size() == 1 ? "int" : "1.." + axis.size())
          .collect(Collectors.joining(", "));
    }
    StringJoiner sets = new StringJoiner(", ");
    for (Expression axis : array.written()) {
      String set = new Translator(context, axis).set(axis, false, Map.of()).text();
      sets.add(context.isCounted(axis) ? "1..card(" + set + ")" : set);
    }
    return sets.toString();
  }

  private String shaped(Declared array, String list) {
    String sets = indexSets(array);
    return array.axes().size() == 1 && (sets.equals("int") || sets.startsWith("1.."))
        ? list
        : "array" + array.axes().size() + "d(" + sets + ", " + list + ")";
  }

  /** A constant's values in an instance, with its indices ascending and a line for each row. */
  private String cells(String name, GroundInstance instance) {
    ConstantArray values = instance.environment().constant(name).orElseThrow();
    int[] offsets = {0};
    for (Domain axis : values.axes()) {
      int[] positions = ascending(axis, instance).toArray();
      offsets =
          IntStream.of(offsets)
              .flatMap(offset -> IntStream.of(positions).map(at -> offset * axis.size() + at))
              .toArray();
    }
    List<String> cells =
        IntStream.of(offsets)
            .mapToObj(at -> context.value(values.sort(), values.cells().get(at)))
            .toList();
    if (values.axes().isEmpty()) {
      return cells.get(0);
    }
    int row = values.axes().get(values.axes().size() - 1).size();
    String list =
        IntStream.range(0, cells.size() / row)
            .mapToObj(at -> String.join(", ", cells.subList(at * row, (at + 1) * row)))
            .collect(Collectors.joining(",\n  ", row == cells.size() ? "[" : "[\n  ", "]"));
    return shaped(Declared.of(name, instance), list);
  }

  /** The positions of a set's members, in MiniZinc's order. */
  private IntStream ascending(Domain set, GroundInstance instance) {
    SymbolLayout layout = context.layout(instance);
    return IntStream.range(0, set.size())
        .boxed()
        .sorted(Comparator.comparingInt(at -> layout.rank(set.sort(), set.value(at))))
        .mapToInt(at -> at);
  }

  /** A long {@code forall} starts a new line after its generators. */
  private static String constraint(String text) {
    String line = "constraint " + text + ";\n";
    int depth = 0;
    for (int at = 0;
        at < line.length() && line.length() > WIDTH && text.startsWith("forall(");
        at++) {
      depth += line.charAt(at) == '(' ? 1 : line.charAt(at) == ')' ? -1 : 0;
      if (depth == 0 && line.startsWith(")(", at)) {
        return line.substring(0, at + 2) + "\n  " + line.substring(at + 2);
      }
    }
    return line;
  }

  private static String counts(String identifier, Typed.ValueType type) {
    return type.unit().isPlain() ? "" : comment(identifier + " counts " + type.unit().describe());
  }

  private static String renamed(String identifier, String name) {
    return identifier.equals(name) ? "" : comment(identifier + " stands for " + name);
  }

  private static String comment(String text) {
    return "% " + Comments.oneLine(text) + "\n";
  }
}
