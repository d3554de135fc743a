package dev.acq.export.minizinc;

import dev.acq.core.ArrayShape;
import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.export.program.Comments;
import dev.acq.export.program.Guards;
import dev.acq.export.program.Program;
import java.util.Arrays;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a program as a MiniZinc model. */
public final class MiniZincWriter {
  /** The standard library has {@code array1d} to {@code array6d}. */
  private static final int MOST_DIMENSIONS = 6;

  private final Program program;
  private final MiniZincNames names;
  private final StringBuilder out = new StringBuilder();

  private MiniZincWriter(Program program) {
    this.program = program;
    this.names = new MiniZincNames(program);
  }

  public static String write(Program program, Cancellation cancellation) {
    return new MiniZincWriter(program).model(cancellation);
  }

  private String model(Cancellation cancellation) {
    program.visit(
        term ->
            checkDimensions(
                term instanceof Term.Lookup lookup ? lookup.array().name() : "",
                term instanceof Term.Lookup ? term.operands().size() : 0));
    MiniZincTerms terms = new MiniZincTerms(names);
    String constraints =
        program.constraints(
            caption -> "\n" + comment(caption),
            entry ->
                Stream.concat(
                    Stream.of(readsAsWritten(entry) ? "" : comment(program.describe(entry))),
                    Guards.conjuncts(entry.condition(), program).stream()
                        .map(part -> "constraint " + terms.write(part) + ";\n")),
            cancellation);
    program.heading().forEach(line -> out.append(comment(line)));
    out.append("\ninclude \"alldifferent.mzn\";\n\n");
    symbols();
    terms.declarations().forEach(line -> out.append(line).append('\n'));
    program.shapes().forEach(this::declare);
    return out.append(constraints).append("\nsolve satisfy;\n").toString();
  }

  /** A caption is lost in the constraint, and so is a decimal or a date among its steps. */
  private boolean readsAsWritten(Program.Entry entry) {
    return entry.name().isEmpty()
        && Arrays.stream(Terms.scope(entry.condition()))
            .allMatch(variable -> program.vocabulary().domain(variable).unit().isPlain());
  }

  private void symbols() {
    StringJoiner all = new StringJoiner(", ", "enum Symbol = {", "};\n").setEmptyValue("");
    for (int symbol : names.symbols()) {
      String identifier = names.value(Sort.SYMBOL, symbol);
      renamed(identifier, program.vocabulary().symbols().name(symbol));
      all.add(identifier);
    }
    out.append(all);
  }

  private void declare(ArrayShape shape) {
    checkDimensions(shape.name(), shape.axes().size());
    String identifier = names.identifier(shape);
    renamed(identifier, shape.name());
    Comments.unit(shape.domain())
        .ifPresent(unit -> out.append(comment(identifier + " counts " + unit)));
    for (int i = 0; i < shape.axes().size(); i++) {
      Domain axis = shape.axes().get(i);
      if (names.isRange(axis)) {
        String index = "index " + (i + 1) + " of " + identifier;
        Comments.unit(axis).ifPresent(unit -> out.append(comment(index + " counts " + unit)));
      } else {
        out.append(
            comment(
                "index "
                    + (i + 1)
                    + " of "
                    + identifier
                    + " counts from 1 for "
                    + Comments.values(axis, program.vocabulary().symbols())));
      }
    }
    if (!shape.isScalar()) {
      out.append(
          shape.axes().stream()
              .map(names::indexSet)
              .collect(Collectors.joining(", ", "array[", "] of ")));
    }
    Domain domain = shape.domain();
    out.append("var ")
        .append(domain.sort() == Sort.TRUTH ? "bool" : names.set(domain))
        .append(": ")
        .append(identifier)
        .append(";\n");
    if (domain.sort() == Sort.TRUTH && domain.size() == 1) {
      IntStream.range(shape.first(), shape.first() + shape.size())
          .forEach(
              cell ->
                  out.append(
                      "constraint "
                          + names.variable(cell)
                          + " = "
                          + (domain.value(0) == 1)
                          + ";\n"));
    }
  }

  private void checkDimensions(String array, int dimensions) {
    if (dimensions > MOST_DIMENSIONS) {
      throw new InvalidInputException(
          program.origin(),
          "cannot export "
              + array
              + " to minizinc, whose arrays have at most "
              + MOST_DIMENSIONS
              + " dimensions");
    }
  }

  private void renamed(String identifier, String name) {
    out.append(identifier.equals(name) ? "" : comment(identifier + " stands for " + name));
  }

  private static String comment(String text) {
    return "% " + Comments.oneLine(text) + "\n";
  }
}
