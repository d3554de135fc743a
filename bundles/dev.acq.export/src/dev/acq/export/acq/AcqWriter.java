package dev.acq.export.acq;

import dev.acq.core.ArrayShape;
import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.Names;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.term.ConstantArray;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.TermPrinter;
import dev.acq.core.term.Terms;
import dev.acq.export.program.Comments;
import dev.acq.export.program.Program;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes a program as a model that needs no other file. What is sure becomes a given, and the rest
 * candidates, so its learned and its fixed network are those of the original.
 */
public final class AcqWriter {
  private static final int LONGEST_LINE = 100;

  private final Program program;
  private final Symbols symbols;
  private final Set<String> names = new HashSet<>();
  private final Map<ConstantArray, ConstantArray> arrays = new LinkedHashMap<>();
  private final Map<Domain, String> orders = new LinkedHashMap<>();
  private final Vocabulary vocabulary;
  private final SymbolOrders symbolOrders;
  private final StringBuilder out = new StringBuilder();

  private AcqWriter(Program program) {
    this.program = program;
    this.symbols = program.vocabulary().symbols();
    program.vocabulary().shapes().forEach(shape -> names.add(shape.name()));
    Set<String> written = new HashSet<>();
    for (ArrayShape shape : program.vocabulary().shapes()) {
      Stream.concat(shape.axes().stream(), Stream.of(shape.domain()))
          .filter(set -> set.sort() == Sort.SYMBOL)
          .forEach(set -> set.values().forEach(id -> written.add(symbols.name(id))));
    }
    Vocabulary.Builder builder = new Vocabulary.Builder(symbols);
    // A table's column may share its name with a value, which a written domain does not allow.
    for (ArrayShape shape : program.vocabulary().shapes()) {
      builder.declare(
          written.contains(shape.name()) ? fresh(shape.name()) : shape.name(),
          shape.axes(),
          shape.domain());
    }
    this.vocabulary = builder.build();
    this.symbolOrders = new SymbolOrders(vocabulary);
    program.visit(this::collect);
  }

  public static String write(Program program, Cancellation cancellation) {
    return new AcqWriter(program).model(cancellation);
  }

  private String model(Cancellation cancellation) {
    program
        .heading()
        .forEach(line -> out.append("// ").append(Comments.oneLine(line)).append('\n'));
    out.append('\n');
    orders.forEach(
        (order, name) -> out.append("domain " + name + " = " + vocabulary.source(order) + "\n"));
    declareOtherSymbols();
    arrays
        .values()
        .forEach(
            array ->
                out.append(
                    "const "
                        + declared(array.name(), array.axes())
                        + " = "
                        + cells(array, 0, array.cells())
                        + "\n"));
    for (int i = 0; i < vocabulary.shapes().size(); i++) {
      ArrayShape shape = vocabulary.shapes().get(i);
      String original = program.vocabulary().shapes().get(i).name();
      out.append(
          "var "
              + declared(shape.name(), shape.axes())
              + " : "
              + vocabulary.source(shape.domain()));
      out.append(
          remark(
              shape.name().equals(original)
                  ? ""
                  : "stands for " + original + ", which is also a symbol"));
    }
    program
        .sections()
        .forEach(
            (kind, entries) -> {
              out.append("\n// ")
                  .append(kind.caption())
                  .append('\n')
                  .append(isSure(kind) ? "" : "library {\n");
              for (Program.Entry entry : entries) {
                cancellation.check();
                out.append(isSure(kind) ? "given " : "  candidate ")
                    .append(source(entry))
                    .append(remark(entry.name()));
              }
              out.append(isSure(kind) ? "" : "}\n");
            });
    if (program.entries().stream().allMatch(entry -> isSure(entry.kind()))) {
      out.append("\n// A model needs something to learn. This changes no solution.\n")
          .append(placeholder());
    }
    return out.toString();
  }

  /**
   * A constant array may hold symbols that no variable can take, and a model must declare these
   * too.
   */
  private void declareOtherSymbols() {
    Set<Integer> others = program.symbols();
    Stream<Domain> written =
        vocabulary.shapes().stream()
            .flatMap(shape -> Stream.concat(shape.axes().stream(), Stream.of(shape.domain())));
    Stream.concat(written, orders.keySet().stream())
        .filter(set -> set.sort() == Sort.SYMBOL)
        .forEach(set -> set.values().forEach(others::remove));
    if (!others.isEmpty()) {
      Domain domain = Domain.of(Sort.SYMBOL, others.stream().mapToInt(id -> id).toArray());
      out.append("domain " + fresh("Other") + " = " + vocabulary.source(domain) + "\n");
    }
  }

  private String placeholder() {
    Constraints constraints = new Constraints(program.vocabulary());
    return program.entries().stream()
        .filter(
            entry ->
                Terms.scope(entry.condition()).length > 0
                    && !constraints.of(entry.condition()).isAlwaysTrue())
        .findFirst()
        .map(entry -> "library {\n  candidate " + source(entry) + "\n}\n")
        .orElse("conjectures { }\n");
  }

  private static boolean isSure(Program.Kind kind) {
    return kind == Program.Kind.GIVEN
        || kind == Program.Kind.ACCEPTED
        || kind == Program.Kind.FIXED;
  }

  private void collect(Term term) {
    if (term instanceof Term.Lookup lookup) {
      // Two arrays may have had one name, in different files or as parameters.
      arrays.computeIfAbsent(
          lookup.array(),
          array ->
              new ConstantArray(
                  fresh(array.name()), array.axes(), array.sort(), array.cells(), array.unit()));
    } else if (term instanceof Term.Rank rank
        && !symbolOrders.isDisputed(rank.order())
        && vocabulary.shapes().stream().noneMatch(shape -> shape.domain().equals(rank.order()))) {
      orders.computeIfAbsent(rank.order(), order -> fresh("Order"));
    }
  }

  private String fresh(String wanted) {
    String name = wanted;
    while (symbols.find(name).isPresent() || !names.add(name)) {
      name += "_";
    }
    return name;
  }

  private String source(Program.Entry entry) {
    Term condition = renamed(entry.condition());
    String text = TermPrinter.print(condition, vocabulary);
    if (text.length() <= LONGEST_LINE
        || !Terms.is(condition, Operator.AND)
        || vocabulary.declares("all")) {
      return text;
    }
    return condition.operands().stream()
        .map(part -> TermPrinter.print(part, vocabulary))
        .collect(Collectors.joining(",\n    ", "all(\n    ", ")"));
  }

  private Term renamed(Term term) {
    List<Term> operands = term.operands().stream().map(this::renamed).toList();
    return term instanceof Term.Lookup lookup
        ? new Term.Lookup(Objects.requireNonNull(arrays.get(lookup.array())), operands)
        : symbolOrders.settled(Terms.withOperands(term, operands));
  }

  private String declared(String name, List<Domain> axes) {
    return Names.quoted(name)
        + (axes.isEmpty()
            ? ""
            : axes.stream().map(vocabulary::source).collect(Collectors.joining(", ", "[", "]")));
  }

  private String cells(ConstantArray array, int dimension, List<Integer> cells) {
    if (dimension == array.axes().size()) {
      return array.sort() == Sort.INTEGER
          ? array.unit().source(cells.get(0))
          : vocabulary.source(array.sort(), cells.get(0));
    }
    int count = array.axes().get(dimension).size();
    int each = cells.size() / count;
    return IntStream.range(0, count)
        .mapToObj(i -> cells(array, dimension + 1, cells.subList(i * each, (i + 1) * each)))
        .collect(Collectors.joining(", ", "[", "]"));
  }

  private static String remark(String text) {
    return text.isEmpty() ? "\n" : "  // " + Comments.oneLine(text) + "\n";
  }
}
