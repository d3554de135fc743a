package dev.acq.predictor;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.predictor.cleaning.Inspector;
import dev.acq.predictor.conjectures.MiningSettings;
import dev.acq.predictor.discovery.Discovery;
import dev.acq.predictor.mining.Column;
import dev.acq.predictor.rules.TableRules;
import dev.acq.predictor.weights.VariableModel;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The constraint program that is learned from examples: the table's rules, weighted conjectures,
 * and hard constraints. It learns each part when that is first asked for, and keeps the result.
 * Thread-safe.
 */
public final class PredictiveProgram {
  /** No more variables are learned at once, so that memory does not grow with the cores. */
  private static final int WORKERS = 4;

  private final Vocabulary vocabulary;
  private final List<Assignment> examples;
  private final MiningSettings settings;
  private final List<HardConstraint> hard;
  private final Function<Cancellation, List<Constraint>> network;
  private final BitSet constrained = new BitSet();
  private final Map<Integer, VariableModel> models = new ConcurrentHashMap<>();
  private final Lazy<List<Column>> columns = new Lazy<>();
  private final Lazy<TableRules> rules = new Lazy<>();
  private final Lazy<Inspector> inspector = new Lazy<>();
  private final Lazy<LikelyConstraints> likely = new Lazy<>();

  /** Two threads may both work a value out: then neither waits on what the other can cancel. */
  private static final class Lazy<T> {
    private volatile @Nullable T value;

    T get(Supplier<T> work) {
      T known = value;
      if (known == null) {
        known = work.get();
        value = known;
      }
      return known;
    }
  }

  /**
   * Learns nothing yet.
   *
   * @param examples the positive ones, which may be partial
   * @param network the likely network, which predictions keep where the case allows. It is asked
   *     for only once a value has to be guessed
   */
  public PredictiveProgram(
      Vocabulary vocabulary,
      List<Assignment> examples,
      MiningSettings settings,
      List<HardConstraint> hard,
      Function<Cancellation, List<Constraint>> network) {
    this.vocabulary = vocabulary;
    this.examples = List.copyOf(examples);
    this.settings = settings;
    this.hard = List.copyOf(hard);
    this.network = network;
    hard.forEach(each -> Arrays.stream(each.constraint().scope()).forEach(constrained::set));
  }

  public PredictiveProgram(
      Vocabulary vocabulary,
      List<Assignment> examples,
      MiningSettings settings,
      List<HardConstraint> hard) {
    this(vocabulary, examples, settings, hard, cancellation -> List.of());
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  public List<Assignment> examples() {
    return examples;
  }

  public MiningSettings settings() {
    return settings;
  }

  public List<HardConstraint> hard() {
    return hard;
  }

  /** What the examples obey but for a few exceptions, whatever the settings are. */
  public TableRules rules(Cancellation cancellation) {
    return rules.get(() -> Discovery.of(vocabulary, examples, columns(cancellation), cancellation));
  }

  /** Finds wrong cells by those rules. */
  public Inspector inspector(Cancellation cancellation) {
    return inspector.get(
        () ->
            new Inspector(
                rules(cancellation),
                vocabulary,
                examples,
                columns(cancellation),
                this::canTake,
                cancellation));
  }

  /** A number that is worked out may be new to a table, but never leaves a declared domain. */
  boolean canTake(int variable, int value) {
    return vocabulary.domain(variable).contains(value)
        || (vocabulary.isObserved(variable) && !constrained.get(variable));
  }

  /** Fills in every variable that a case leaves out. */
  public Prediction predict(Assignment values, Cancellation cancellation) {
    return predictor(variable -> true, cancellation).apply(values);
  }

  public Predictor predictor(IntPredicate wanted, Cancellation cancellation) {
    return new Predictor(this, wanted, cancellation);
  }

  /**
   * As {@link #predictor}, after learning side by side about the variables that these cases need.
   *
   * @param progress told what is being done, from any thread
   */
  public Predictor predictorFor(
      List<Assignment> cases,
      IntPredicate wanted,
      Consumer<String> progress,
      Cancellation cancellation) {
    Predictor predictor = predictor(wanted, cancellation);
    BitSet needed = new BitSet();
    cases.forEach(each -> predictor.addOpen(each, needed));
    models(needed::get, progress, cancellation);
    return predictor;
  }

  /** Learns about some variables side by side, which is quicker than one by one. */
  List<VariableModel> models(
      IntPredicate variables, Consumer<String> progress, Cancellation cancellation) {
    int[] wanted = IntStream.range(0, vocabulary.size()).filter(variables).toArray();
    AtomicInteger next = new AtomicInteger();
    IntStream.range(0, Math.min(WORKERS, wanted.length))
        .parallel()
        .forEach(
            worker -> {
              for (int i = next.getAndIncrement(); i < wanted.length; i = next.getAndIncrement()) {
                progress.accept(
                    "Mining conjectures about column " + (i + 1) + " of " + wanted.length);
                model(wanted[i], cancellation);
              }
            });
    return Arrays.stream(wanted).mapToObj(variable -> model(variable, cancellation)).toList();
  }

  VariableModel model(int variable, Cancellation cancellation) {
    VariableModel model = models.get(variable);
    if (model == null) {
      model =
          VariableModel.learn(columns(cancellation), variable, examples, settings, cancellation);
      models.put(variable, model);
    }
    return model;
  }

  /** Without those that restate a rule of the table, which needs no solver to be kept. */
  LikelyConstraints likely(Cancellation cancellation) {
    return likely.get(
        () -> {
          Set<List<Integer>> ruled =
              (settings.asksForAny() ? rules(cancellation) : TableRules.NONE)
                  .all().stream()
                      .filter(rule -> rule.source(vocabulary).isPresent())
                      .map(rule -> Arrays.stream(rule.scope()).sorted().boxed().toList())
                      .collect(Collectors.toSet());
          return new LikelyConstraints(
              network.apply(cancellation).stream()
                  .filter(each -> !ruled.contains(Arrays.stream(each.scope()).boxed().toList()))
                  .toList(),
              examples);
        });
  }

  List<Column> columns(Cancellation cancellation) {
    return columns.get(
        () ->
            vocabulary.variables().stream()
                .map(
                    variable -> {
                      cancellation.check();
                      return new Column(variable, examples);
                    })
                .toList());
  }
}
