package dev.acq.grounder.examples;

import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.core.source.Severity;
import dev.acq.grounder.expression.Fault;
import dev.acq.grounder.expression.Report;
import dev.acq.language.Codes;
import dev.acq.language.Spelling;
import dev.acq.language.acq.ExampleReference;
import dev.acq.language.acq.IgnoreStatement;
import dev.acq.language.names.Resolver;
import dev.acq.language.parsing.Syntax;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks the names in {@code ignore} statements. */
final class Ignores {
  private static final Pattern LINE = Pattern.compile("line ([0-9]+)");

  private final List<SourcedExample> examples;
  private final Report report;

  Ignores(List<SourcedExample> examples, Report report) {
    this.examples = examples;
    this.report = report;
  }

  /** The names that the statements leave out. */
  Set<String> names(List<IgnoreStatement> statements) {
    Set<String> ignored = new HashSet<>();
    Set<String> known = new HashSet<>();
    for (SourcedExample example : statements.isEmpty() ? List.<SourcedExample>of() : examples) {
      known.add(example.example().name());
      known.add(example.rowName());
    }
    for (IgnoreStatement statement : statements) {
      for (ExampleReference reference : statement.getExamples()) {
        report.attempt(() -> ignored.add(check(reference, known)));
      }
    }
    return ignored;
  }

  private static String check(ExampleReference reference, Set<String> known) {
    String name =
        Resolver.textOf(reference.getText() == null ? reference.getName() : reference.getText())
            + (reference.getLine() == null ? "" : " " + reference.getLine());
    Location location = Syntax.locate(reference);
    Matcher line = LINE.matcher(name);
    if (line.matches()) {
      String message =
          Spelling.code(name)
              + " would mean another example after the next edit; give the example a name, and"
              + " ignore that";
      throw Fault.of(
          Diagnostic.error(location, message).withCode(Codes.IGNORE_LINE, line.group(1)));
    } else if (!known.contains(name)) {
      // The rows beside a missing one are no likelier than any other.
      String row = name.substring(name.lastIndexOf(':') + 1);
      List<String> near =
          Spelling.nearest(
              name,
              known.stream()
                  .filter(each -> !name.contains(":") || each.endsWith(":" + row))
                  .toList());
      String message = "no example is called " + Spelling.code(name) + Spelling.didYouMean(near);
      throw Fault.of(
          new Diagnostic(Severity.ERROR, location, message, Codes.UNKNOWN_EXAMPLE, near));
    }
    return name;
  }
}
