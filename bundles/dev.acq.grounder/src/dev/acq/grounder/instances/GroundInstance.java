package dev.acq.grounder.instances;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.Names;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.term.ConstantArray;
import dev.acq.core.term.Term;
import dev.acq.grounder.expression.Bindings;
import dev.acq.grounder.expression.Environment;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.grounder.expression.Report;
import dev.acq.grounder.expression.Scalar;
import dev.acq.grounder.expression.Work;
import dev.acq.language.parsing.SourceFile;
import dev.acq.patterns.instances.Block;
import dev.acq.patterns.instances.Declaration;
import dev.acq.patterns.instances.Instance;
import dev.acq.patterns.instances.Schema;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One instance, in which expressions can be ground. Thread-safe. */
public final class GroundInstance {
  private static final Path RULE = Path.of("RULE");

  private final Environment environment;
  private final Instance instance;
  private final Constraints constraints;

  GroundInstance(Environment environment, Schema schema, Constraints constraints) {
    this.environment = environment;
    this.constraints = constraints;
    List<Block> blocks = new ArrayList<>();
    environment.vocabulary().shapes().forEach(shape -> blocks.add(Block.of(shape)));
    for (Declaration known : schema.known()) {
      ConstantArray values = environment.constant(known.name()).orElseThrow();
      blocks.add(
          Block.of(
              values.axes(),
              values.sort(),
              values.unit(),
              values.cells().stream().mapToInt(each -> each).toArray()));
    }
    Map<String, Domain> sets = new HashMap<>();
    schema.sets().forEach(name -> sets.put(name, environment.set(name).orElseThrow()));
    this.instance = new Instance(environment.vocabulary(), blocks, sets);
  }

  public Environment environment() {
    return environment;
  }

  public Instance instance() {
    return instance;
  }

  public Vocabulary vocabulary() {
    return environment.vocabulary();
  }

  public Constraints constraints() {
    return constraints;
  }

  /**
   * The result of some work with an interpreter of its own.
   *
   * @throws InvalidInputException if the work meets a fault
   */
  public <T> T evaluate(Function<Interpreter, T> work) {
    Report report = new Report();
    Interpreter interpreter = new Interpreter(environment, new Work(Cancellation.NEVER), report);
    List<T> result = new ArrayList<>();
    if (!report.attempt(() -> result.add(work.apply(interpreter))) || report.hasErrors()) {
      throw new InvalidInputException(
          report.diagnostics().stream().filter(Diagnostic::isError).toList());
    }
    return result.get(0);
  }

  /** A condition that Acq wrote, ground; see {@link #evaluate}. */
  public Term condition(String source) {
    return evaluate(
        interpreter ->
            interpreter.condition(SourceFile.parseExpression(RULE, source), Bindings.NONE).term());
  }

  /** The same for a value of any type. */
  public Scalar scalar(String source) {
    return evaluate(
        interpreter -> interpreter.scalar(SourceFile.parseExpression(RULE, source), Bindings.NONE));
  }

  /** Its inputs as the settings of an example: {@code n = 4}. */
  public List<String> inputs(Schema schema) {
    List<String> settings = new ArrayList<>();
    for (String name : schema.sets()) {
      Domain set = instance.set(name);
      settings.add(Names.quoted(name) + " = " + list(set, set.values().toArray(), List.of(set), 0));
    }
    for (Declaration input : schema.known()) {
      if (input.role() == Declaration.Role.INPUT) {
        Block block = instance.block(input);
        settings.add(input.source() + " = " + list(block.domain(), block.cells(), block.axes(), 0));
      }
    }
    return settings;
  }

  /** The constants that are inputs, as if they were variables, with their values. */
  public record Constants(Vocabulary vocabulary, Assignment values) {}

  public Constants constants(Schema schema) {
    Vocabulary.Builder names = new Vocabulary.Builder(vocabulary().symbols());
    IntStream.Builder values = IntStream.builder();
    for (Declaration input : schema.known()) {
      if (input.role() == Declaration.Role.INPUT) {
        Block block = instance.block(input);
        names.declare(input.name(), block.axes(), block.domain());
        IntStream.of(block.cells()).forEach(values);
      }
    }
    return new Constants(names.build(), Assignment.of(values.build().toArray()));
  }

  private String list(Domain kind, int[] cells, List<Domain> axes, int offset) {
    if (axes.isEmpty()) {
      return vocabulary().source(kind, cells[offset]);
    }
    int length = axes.get(0).size();
    return IntStream.range(0, length)
        .mapToObj(at -> list(kind, cells, axes.subList(1, axes.size()), offset * length + at))
        .collect(Collectors.joining(", ", "[", "]"));
  }
}
