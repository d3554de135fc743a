package dev.acq.grounder.instances;

import dev.acq.core.ArrayShape;
import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.Symbols;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.problem.Label;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.grounder.examples.InlineValues;
import dev.acq.grounder.expression.Declarer;
import dev.acq.grounder.expression.Environment;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.grounder.expression.Report;
import dev.acq.grounder.expression.Scalar;
import dev.acq.grounder.expression.Work;
import dev.acq.language.Spelling;
import dev.acq.language.acq.Declarator;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Setting;
import dev.acq.language.acq.Values;
import dev.acq.language.parsing.Syntax;
import dev.acq.patterns.instances.Instance;
import dev.acq.patterns.instances.Plan;
import dev.acq.patterns.instances.Schema;
import dev.acq.tables.layouts.Faults;
import dev.acq.tables.plans.Cell;
import dev.acq.tables.plans.Entry;
import dev.acq.tables.plans.PlanText;
import dev.acq.tables.plans.TableCell;
import dev.acq.tables.text.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;

/** Finds the instance of each example or draft, making each once. Thread-safe. */
public final class Instances {
  private final Signature signature;
  private final Symbols symbols;
  private final Map<String, Scalar> symbolsInDomains = new ConcurrentSkipListMap<>();
  private final Map<Object, GroundInstance> byText = new HashMap<>();
  private final Map<Object, GroundInstance> byInputs = new LinkedHashMap<>();
  private final Map<Instance, GroundInstance> byInstance = new ConcurrentHashMap<>();
  private @Nullable Schema schema;

  /** For a model with inputs. */
  public Instances(Signature signature) {
    this.signature = signature;
    this.symbols = new Symbols();
  }

  /** For a model without, which is its own only instance. */
  public Instances(Signature signature, Environment environment, Constraints constraints) {
    this.signature = signature;
    this.symbols = environment.vocabulary().symbols();
    add(environment, constraints);
  }

  public Signature signature() {
    return signature;
  }

  /** Once there is an instance. */
  public synchronized Schema schema() {
    return Objects.requireNonNull(schema);
  }

  /** Those found so far, in that order. */
  public synchronized List<GroundInstance> all() {
    return List.copyOf(byInputs.values());
  }

  public GroundInstance of(Instance instance) {
    return Objects.requireNonNull(byInstance.get(instance));
  }

  /**
   * A plan from a table.
   *
   * @param fillsBlanks whether the option {@code blank} applies
   * @throws InvalidInputException if it does not fit the declarations
   */
  public Draft draft(PlanText text, boolean fillsBlanks, Cancellation cancellation) {
    return draft(text, fillsBlanks, null, cancellation);
  }

  /** The same; with a list for them, cells outside their variables' domains count as empty. */
  Draft draft(
      PlanText text,
      boolean fillsBlanks,
      @Nullable List<DraftFile.Stray> strays,
      Cancellation cancellation) {
    GroundInstance instance = instance(text, cancellation);
    Vocabulary vocabulary = instance.vocabulary();
    int[] values = Assignment.blank(vocabulary.size());
    List<@Nullable Cell> cells = new ArrayList<>();
    for (ArrayShape shape : vocabulary.shapes()) {
      Entry entry = text.entries().get(shape.name());
      cells.addAll(
          entry == null
              ? Collections.nCopies(shape.size(), null)
              : Entries.placed(shape.name(), entry, shape.axes(), symbols));
    }
    Report report = new Report();
    for (int at = 0; at < values.length && report.diagnostics().size() < Faults.MOST; at++) {
      int variable = at;
      Cell cell = cells.get(variable);
      if (cell != null) {
        report.attempt(
            () -> {
              OptionalInt blank =
                  fillsBlanks && cell instanceof TableCell own
                      ? own.blank(vocabulary, variable)
                      : OptionalInt.empty();
              try {
                values[variable] = blank.orElseGet(() -> cell.read(vocabulary, variable));
              } catch (InvalidInputException e) {
                if (strays == null) {
                  throw e;
                }
                strays.add(new DraftFile.Stray(cell, e.diagnostics().get(0).message()));
              }
            });
      }
    }
    if (report.hasErrors()) {
      throw new InvalidInputException(report.diagnostics());
    }
    return new Draft(
        new Plan(text.name(), instance.instance(), values),
        text.label(),
        text.location(),
        instance,
        cells);
  }

  /** An example in braces. What is wrong with its variables' values goes to the report. */
  public Draft draft(
      Values values, String name, Label label, Report report, Cancellation cancellation) {
    PlanText text = InlinePlan.of(values, name, label, signature);
    GroundInstance instance = instance(text, cancellation);
    List<Setting> ofVariables =
        values.getSettings().stream()
            .filter(
                each ->
                    !(each.getTarget() instanceof Name target
                        && signature.isInput(target.getText())))
            .toList();
    Assignment assigned =
        new InlineValues(new Interpreter(instance.environment(), new Work(cancellation), report))
            .evaluate(ofVariables, false);
    return new Draft(
        new Plan(name, instance.instance(), assigned.toArray()),
        label,
        Syntax.locate(values.eContainer()),
        instance,
        Collections.nCopies(assigned.size(), null));
  }

  private synchronized GroundInstance instance(PlanText text, Cancellation cancellation) {
    if (!signature.hasInputs()) {
      return all().get(0);
    }
    Object key = key(text);
    GroundInstance known = byText.get(key);
    if (known == null) {
      Report report = new Report();
      PlanInputs inputs = new PlanInputs(signature, text);
      Declarer declarer =
          new Declarer(
              signature.resolver(), symbols, symbolsInDomains, inputs, report, cancellation);
      inputs.evaluateWith(declarer.interpreter());
      declarer.declareWrittenVariables();
      Environment environment = declarer.finish();
      if (report.hasErrors()) {
        throw new InvalidInputException(
            report.diagnostics().stream().filter(Diagnostic::isError).toList());
      }
      checkTypes(environment, text);
      known = add(environment, new Constraints(environment.vocabulary()));
      byText.put(key, known);
    }
    return known;
  }

  /** All of a plan's text on which its instance can depend. */
  private Object key(PlanText text) {
    Map<String, Object> key = new HashMap<>();
    text.entries()
        .forEach(
            (name, entry) -> {
              Declarator declarator = signature.declarators().get(name);
              boolean givesValues =
                  signature.isInput(name)
                      || (declarator != null
                          && signature.isInput(
                              Signature.domain(declarator).replaceAll("^'|'$", "")));
              key.put(
                  name,
                  List.of(
                      entry.shape(),
                      entry.keys().stream()
                          .map(axis -> axis.stream().map(Cell::text).toList())
                          .toList(),
                      givesValues
                          ? entry.cells().stream()
                              .map(cell -> cell == null ? "" : cell.text())
                              .toList()
                          : ""));
            });
    return key;
  }

  private void checkTypes(Environment environment, PlanText text) {
    if (schema == null) {
      return;
    }
    Instance first = all().get(0).instance();
    for (String name : schema.sets()) {
      Domain here = environment.set(name).orElseThrow();
      Domain there = first.set(name);
      if (here.sort() != there.sort() || !here.unit().equals(there.unit())) {
        throw new InvalidInputException(
            text.location(),
            Spelling.code(name)
                + " has "
                + Texts.shown(symbols.text(here, here.value(0)))
                + " here, but another kind of value, such as "
                + Texts.shown(symbols.text(there, there.value(0)))
                + ", in the first example");
      }
    }
  }

  private GroundInstance add(Environment environment, Constraints constraints) {
    Schema known = schema == null ? signature.schema(environment) : schema;
    schema = known;
    List<Object> inputs = new ArrayList<>();
    known.sets().forEach(name -> inputs.add(environment.set(name)));
    known.known().forEach(each -> inputs.add(environment.constant(each.name())));
    GroundInstance instance =
        byInputs.computeIfAbsent(
            inputs, key -> new GroundInstance(environment, known, constraints));
    byInstance.put(instance.instance(), instance);
    return instance;
  }
}
