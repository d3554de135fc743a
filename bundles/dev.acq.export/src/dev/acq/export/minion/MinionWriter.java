package dev.acq.export.minion;

import dev.acq.core.ArrayShape;
import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.term.Bounds;
import dev.acq.export.program.Cells;
import dev.acq.export.program.Comments;
import dev.acq.export.program.Identifiers;
import dev.acq.export.program.Program;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a program in Minion's input format, version 3. */
public final class MinionWriter {
  private static final Set<String> RESERVED =
      Identifiers.words(
          """
          MINION BOOL BOUND SPARSEBOUND DISCRETE ALIAS VARORDER VALORDER AUX STATIC SDF SRF LDF ORIGINAL WDEG CONFLICT
          DOMOVERWDEG MAXIMISING MAXIMIZING MINIMISING MINIMIZING PRINT ALL NONE
          """);

  private final Program program;
  private final Cells cells;
  private final MinionTerms terms;
  private final StringBuilder variables = new StringBuilder();
  private final StringBuilder constraints = new StringBuilder();

  private MinionWriter(Program program) {
    Identifiers identifiers = new Identifiers(RESERVED::contains);
    this.program = program;
    this.cells = new Cells(program, identifiers);
    this.terms = new MinionTerms(program, cells, identifiers);
  }

  public static String write(Program program, Cancellation cancellation) {
    return new MinionWriter(program).input(cancellation);
  }

  private String input(Cancellation cancellation) {
    program.shapes().forEach(this::declare);
    constraints.append(
        program.constraints(
            caption -> "\n" + comment(caption),
            entry ->
                Stream.concat(
                    Stream.of(comment(program.describe(entry))),
                    terms.constraints(entry).stream().map(line -> line + "\n")),
            cancellation));
    terms.declarations().forEach(line -> variables.append(line).append('\n'));
    StringBuilder out = new StringBuilder("MINION 3\n");
    program.heading().forEach(line -> out.append(comment(line)));
    String all =
        program.shapes().stream().map(cells::identifier).collect(Collectors.joining(",", "[", "]"));
    out.append("\n**VARIABLES**\n")
        .append(variables)
        .append("\n**SEARCH**\nVARORDER ")
        .append(all)
        .append('\n');
    if (!terms.auxiliaries().isEmpty()) {
      out.append("VARORDER AUX [").append(String.join(",", terms.auxiliaries())).append("]\n");
    }
    return out.append("PRINT [")
        .append(all)
        .append("]\n\n**CONSTRAINTS**\n")
        .append(constraints)
        .append("\n**EOF**\n")
        .toString();
  }

  private void declare(ArrayShape shape) {
    String legend = Comments.legend(shape, cells.identifier(shape), program.vocabulary().symbols());
    variables.append(legend.isEmpty() ? "" : comment(cells.identifier(shape) + ": " + legend));
    String name = cells.identifier(shape) + cells.sizes(shape, ",");
    Domain domain = shape.domain();
    if (!domain.isInterval() && !MinionTerms.isDiscrete(Bounds.of(domain))) {
      variables.append("SPARSEBOUND " + name + " {" + MinionTerms.numbers(domain) + "}\n");
      return;
    }
    variables.append(MinionTerms.declaration(name, Bounds.of(domain))).append('\n');
    for (int cell = 0; !domain.isInterval() && cell < shape.size(); cell++) {
      constraints.append(
          "w-inset("
              + cells.counted(shape.first() + cell, ",")
              + ",["
              + MinionTerms.numbers(domain)
              + "])\n");
    }
  }

  private static String comment(String text) {
    return "# " + Comments.oneLine(text) + "\n";
  }
}
