package dev.acq.grounder;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Symbols;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.grounder.examples.Expectation;
import dev.acq.grounder.examples.Ignores;
import dev.acq.grounder.examples.SourcedExample;
import dev.acq.grounder.examples.TableReader;
import dev.acq.grounder.expression.Declarer;
import dev.acq.grounder.expression.Fault;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.grounder.expression.Report;
import dev.acq.grounder.instances.Copies;
import dev.acq.grounder.instances.Draft;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.grounder.instances.Instances;
import dev.acq.grounder.instances.Signature;
import dev.acq.language.Codes;
import dev.acq.language.Limits;
import dev.acq.language.acq.ConjecturesStatement;
import dev.acq.language.acq.ExampleStatement;
import dev.acq.language.acq.ExamplesStatement;
import dev.acq.language.acq.ExpectStatement;
import dev.acq.language.acq.IgnoreStatement;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Options;
import dev.acq.language.acq.RuleStatement;
import dev.acq.language.acq.Statement;
import dev.acq.language.acq.Text;
import dev.acq.language.acq.Values;
import dev.acq.language.acq.VariablesStatement;
import dev.acq.language.names.Program;
import dev.acq.language.parsing.Syntax;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The part of grounding that gives a model with inputs its examples, instances and expectations.
 */
final class GeneralRun {
  private final Program program;
  private final Instances instances;
  private final TableReader tables;
  private final Report report;
  private final Cancellation cancellation;
  private final Map<Statement, List<Draft>> read = new LinkedHashMap<>();
  private final Interpreter forOptions;

  GeneralRun(Signature signature, TableReader tables, Report report, Cancellation cancellation) {
    this.program = signature.resolver().program();
    this.instances = new Instances(signature);
    this.tables = tables;
    this.report = report;
    this.cancellation = cancellation;
    this.forOptions = new Declarer(signature.resolver(), report, cancellation).interpreter();
  }

  Instances instances() {
    return instances;
  }

  /** Reads all examples, and tells whether there is an instance and no error. */
  boolean read() {
    for (Statement statement : program.statements()) {
      report.attempt(() -> read(statement));
    }
    if (instances.all().isEmpty() && !report.hasErrors()) {
      report.error(
          instances.signature().firstInput(),
          Codes.SHAPE,
          "this is an input, so the model needs an example that gives it; or give it a value with"
              + " `=`");
    }
    long variables = instances.all().stream().mapToLong(each -> each.vocabulary().size()).sum();
    long examples = read.values().stream().mapToLong(List::size).sum();
    if (variables > Limits.VARIABLES || variables * examples > Limits.EXAMPLE_CELLS) {
      report.attempt(
          () -> {
            throw variables > Limits.VARIABLES
                ? Fault.limit(
                    instances.signature().firstInput(),
                    "the examples' instances together have more than",
                    Limits.VARIABLES,
                    "variables")
                : Fault.limit(
                    instances.signature().firstInput(),
                    "the examples pass",
                    Limits.EXAMPLE_CELLS,
                    "examples times variables of all instances");
          });
    }
    return !report.hasErrors();
  }

  private void read(Statement statement) {
    if (statement instanceof VariablesStatement
        || statement instanceof ConjecturesStatement
        || (statement instanceof ExampleStatement example
            && example.getLabel().equals("predict"))) {
      throw Fault.at(
          statement,
          Codes.SHAPE,
          "this is for tables with one example a row, and so for models without inputs");
    } else if (statement instanceof RuleStatement) {
      report.warning(
          statement,
          Codes.NO_EFFECT,
          "a model with inputs uses no rules; the level `entailment` finds what they say");
    } else if (statement instanceof ExampleStatement example) {
      Label label = Label.valueOf(example.getLabel().toUpperCase(Locale.ROOT));
      read(
          example,
          example.getName(),
          example.getValues(),
          example.getPath(),
          example.getOptions(),
          label,
          Optional.empty());
    } else if (statement instanceof ExamplesStatement labelled) {
      read(
          labelled,
          null,
          null,
          labelled.getPath(),
          labelled.getOptions(),
          Label.UNLABELLED,
          Optional.of(labelled.getColumn().getText()));
    } else if (statement instanceof ExpectStatement expect
        && List.of("accepts", "rejects").contains(expect.getKind())) {
      read(
          expect,
          null,
          expect.getValues(),
          expect.getPath(),
          expect.getOptions(),
          Label.UNLABELLED,
          Optional.empty());
    }
  }

  private void read(
      Statement statement,
      @Nullable Name name,
      @Nullable Values values,
      Text path,
      @Nullable Options options,
      Label label,
      Optional<String> labels) {
    if (values != null) {
      String title = name == null ? "line " + Syntax.locate(statement).line() : name.getText();
      read.put(statement, List.of(instances.draft(values, title, label, report, cancellation)));
    } else {
      read.put(
          statement,
          tables.plans(
              path,
              options,
              instances.signature().declared(),
              label,
              labels,
              forOptions,
              text -> instances.draft(text, true, cancellation)));
    }
  }

  /** Each example with its statement, in order and less the ignored. */
  Map<Draft, Statement> examples() {
    IdentityHashMap<SourcedExample, Draft> all = new IdentityHashMap<>();
    List<SourcedExample> inOrder = new ArrayList<>();
    read.forEach(
        (statement, drafts) -> {
          for (Draft draft : statement instanceof ExpectStatement ? List.<Draft>of() : drafts) {
            inOrder.add(sourced(draft, statement, draft.values()));
            all.put(inOrder.get(inOrder.size() - 1), draft);
          }
        });
    Vocabulary nameless = new Vocabulary.Builder(new Symbols()).build();
    Set<Draft> ignored = new HashSet<>();
    new Ignores(inOrder, nameless, report)
        .find(program.all(IgnoreStatement.class))
        .forEach(each -> ignored.add(all.get(each)));
    Map<Draft, Statement> kept = new LinkedHashMap<>();
    read.forEach(
        (statement, drafts) ->
            drafts.stream()
                .filter(
                    draft -> !(statement instanceof ExpectStatement) && !ignored.contains(draft))
                .forEach(draft -> kept.put(draft, statement)));
    return kept;
  }

  /** A plan is ignored by its name, and not by its many values. */
  static SourcedExample sourced(Draft draft, Statement statement, Assignment values) {
    return new SourcedExample(
        new Example(draft.name(), draft.label(), values),
        draft.location(),
        Syntax.locate(statement),
        "");
  }

  /** Of the instances of these examples, and of those that expectations are about. */
  Copies copies(Collection<Draft> examples) {
    Set<GroundInstance> solved =
        examples.stream()
            .filter(draft -> draft.label() == Label.POSITIVE && draft.plan().isComplete())
            .map(Draft::instance)
            .collect(Collectors.toSet());
    Stream<Draft> expected =
        read.entrySet().stream()
            .filter(each -> each.getKey() instanceof ExpectStatement)
            .flatMap(each -> each.getValue().stream());
    List<GroundInstance> used =
        Stream.concat(examples.stream(), expected).map(Draft::instance).distinct().toList();
    return new Copies(used.isEmpty() ? instances.all() : used, solved::contains);
  }

  List<Expectation> verdicts(ExpectStatement statement, Copies copies) {
    return read.getOrDefault(statement, List.of()).stream()
        .<Expectation>map(
            draft ->
                new Expectation.Verdict(
                    Syntax.locate(statement),
                    statement.getKind().equals("accepts"),
                    draft.name(),
                    copies.lift(draft.instance(), draft.plan().values()),
                    draft.location()))
        .toList();
  }
}
