package dev.acq.grounder.examples;

import dev.acq.core.Vocabulary;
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
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the examples that {@code ignore} statements name. */
public final class Ignores {
  static final Pattern LINE = Pattern.compile("line ([0-9]+)");

  private final List<SourcedExample> examples;
  private final Vocabulary vocabulary;
  private final Report report;
  private final Map<String, List<SourcedExample>> byName = new HashMap<>();

  public Ignores(List<SourcedExample> examples, Vocabulary vocabulary, Report report) {
    this.examples = examples;
    this.vocabulary = vocabulary;
    this.report = report;
  }

  /** The examples that the statements leave out, by identity. */
  public Set<SourcedExample> find(List<IgnoreStatement> statements) {
    Set<SourcedExample> ignored = Collections.newSetFromMap(new IdentityHashMap<>());
    for (SourcedExample example : statements.isEmpty() ? List.<SourcedExample>of() : examples) {
      for (String name : List.of(example.example().name(), example.rowName())) {
        byName.computeIfAbsent(name, unused -> new ArrayList<>(2)).add(example);
      }
    }
    for (IgnoreStatement statement : statements) {
      for (ExampleReference reference : statement.getExamples()) {
        report.attempt(() -> ignored.addAll(find(reference)));
      }
    }
    return ignored;
  }

  private List<SourcedExample> find(ExampleReference reference) {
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
    }
    List<SourcedExample> found = byName.get(name);
    Optional<Pin> pin = found == null ? Pin.parse(name, vocabulary) : Optional.empty();
    if (pin.isPresent()) {
      found = examples.stream().filter(pin.get()::matches).toList();
      if (found.isEmpty()) {
        throw Fault.at(
            reference,
            Codes.UNKNOWN_EXAMPLE,
            "no row is " + Spelling.code(name) + "; if it was mended or deleted, remove this too");
      }
    } else if (found == null) {
      // The rows beside a missing one are no likelier than any other.
      String row = name.substring(name.lastIndexOf(':') + 1);
      List<String> near =
          Spelling.nearest(
              name,
              byName.keySet().stream()
                  .filter(each -> !name.contains(":") || each.endsWith(":" + row))
                  .toList());
      String message = "no example is called " + Spelling.code(name) + Spelling.didYouMean(near);
      throw Fault.of(
          new Diagnostic(Severity.ERROR, location, message, Codes.UNKNOWN_EXAMPLE, near));
    }
    return found;
  }
}
