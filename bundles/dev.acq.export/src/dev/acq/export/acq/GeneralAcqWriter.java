package dev.acq.export.acq;

import dev.acq.export.program.Comments;
import dev.acq.export.program.GeneralProgram;
import dev.acq.export.program.Program;
import dev.acq.language.acq.ConstStatement;
import dev.acq.language.acq.DomainStatement;
import dev.acq.language.acq.RelationStatement;
import dev.acq.language.acq.Statement;
import dev.acq.language.acq.VarStatement;
import dev.acq.language.parsing.Syntax;
import java.util.List;

/**
 * Writes a model with inputs as one that needs no other file, with the exported rules as its own
 * network of that name.
 */
public final class GeneralAcqWriter {
  private GeneralAcqWriter() {}

  public static String write(GeneralProgram program) {
    StringBuilder out = new StringBuilder();
    program.heading().forEach(line -> out.append(comment(line)));
    out.append('\n');
    for (Statement statement : program.resolver().program().statements()) {
      if (statement instanceof ConstStatement
          || statement instanceof DomainStatement
          || statement instanceof VarStatement
          || statement instanceof RelationStatement) {
        out.append(Syntax.oneLine(statement)).append('\n');
      }
    }
    program.sections().forEach((kind, entries) -> section(kind, entries, out));
    if (!program.sections().containsKey(Program.Kind.OPEN)) {
      out.append("\n// A model needs something to learn. This changes no solution.\n")
          .append(
              program.entries().isEmpty()
                  ? "library { patterns }\n"
                  : "library {\n  candidate " + program.entries().get(0).source() + "\n}\n");
    }
    List<String> inputs = program.smallest().inputs(program.general().instances().schema());
    return out.append(
            "\n// A model with inputs needs an example that gives them.\nunlabelled {\n  ")
        .append(String.join(",\n  ", inputs))
        .append("\n}\n")
        .toString();
  }

  private static void section(
      Program.Kind kind, List<GeneralProgram.Entry> entries, StringBuilder out) {
    boolean isLibrary = kind == Program.Kind.OPEN;
    String indent = isLibrary ? "  " : "";
    String keyword =
        switch (kind) {
          case GIVEN, FIXED -> "given ";
          case ACCEPTED, LIKELY -> "accept ";
          case OPEN, CONJECTURE -> "candidate ";
        };
    out.append('\n').append(comment(kind.caption())).append(isLibrary ? "library {\n" : "");
    for (GeneralProgram.Entry entry : entries) {
      out.append(entry.name().isEmpty() ? "" : indent + comment(entry.name()))
          .append(indent + keyword + entry.source() + "\n");
    }
    out.append(isLibrary ? "}\n" : "");
  }

  private static String comment(String text) {
    return "// " + Comments.oneLine(text) + "\n";
  }
}
