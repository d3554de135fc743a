package dev.acq.predictor;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import dev.acq.predictor.conjectures.Conclusions;
import dev.acq.predictor.conjectures.Condition;
import dev.acq.predictor.conjectures.Conjecture;
import dev.acq.predictor.conjectures.ConjectureList;
import dev.acq.predictor.conjectures.ImplicationFilter;
import dev.acq.predictor.conjectures.MiningSettings;
import dev.acq.predictor.mining.Column;
import dev.acq.predictor.weights.VariableModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The constraint program that is learned from examples: weighted conjectures, and hard constraints.
 * It learns about a variable when that is first asked for, and keeps the result. Thread-safe.
 */
public final class PredictiveProgram {
  /** The solver's steps for one case. */
  public static final long STEPS_PER_CASE = 500_000;

  private static final double LEAST_LISTED_WEIGHT = 0.05;

  /** No more variables are learned at once, so that memory does not grow with the cores. */
  private static final int WORKERS = 4;

  /**
   * The filter meets short premises first, then broad ones, and of their conclusions the narrow
   * ones.
   */
  private static final Comparator<Conjecture> GENERAL_FIRST =
      Comparator.<Conjecture>comparingInt(each -> each.premise().size())
          .thenComparingInt(each -> -each.support())
          .thenComparingInt(each -> breadth(each.conclusion().get(0)));

  private final Vocabulary vocabulary;
  private final List<Assignment> examples;
  private final MiningSettings settings;
  private final List<HardConstraint> hard;
  private final Map<Integer, VariableModel> models = new ConcurrentHashMap<>();
  private volatile @Nullable List<Column> columns;
  private volatile @Nullable ConjectureList list;

  /**
   * Learns nothing yet.
   *
   * @param examples the positive ones, which may be partial
   */
  public PredictiveProgram(
      Vocabulary vocabulary,
      List<Assignment> examples,
      MiningSettings settings,
      List<HardConstraint> hard) {
    this.vocabulary = vocabulary;
    this.examples = List.copyOf(examples);
    this.settings = settings;
    this.hard = List.copyOf(hard);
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

  /**
   * The near-conjectures, and the exact ones that no others imply. The first call learns about
   * every variable.
   */
  public ConjectureList conjectures(Cancellation cancellation) {
    ConjectureList known = list;
    if (known == null) {
      known = listConjectures(cancellation);
      list = known;
    }
    return known;
  }

  /**
   * Learns about some variables side by side, which is quicker than one by one as cases come to
   * need them.
   */
  public void prepare(IntPredicate variables, Cancellation cancellation) {
    int[] wanted = IntStream.range(0, vocabulary.size()).filter(variables).toArray();
    AtomicInteger next = new AtomicInteger();
    IntStream.range(0, Math.min(WORKERS, wanted.length))
        .parallel()
        .forEach(
            worker -> {
              for (int i = next.getAndIncrement(); i < wanted.length; i = next.getAndIncrement()) {
                model(wanted[i], cancellation);
              }
            });
  }

  private ConjectureList listConjectures(Cancellation cancellation) {
    prepare(settings.about(), cancellation);
    List<VariableModel> all =
        IntStream.range(0, vocabulary.size())
            .filter(settings.about())
            .mapToObj(variable -> model(variable, cancellation))
            .toList();
    List<Conjecture> mined = all.stream().flatMap(model -> model.conjectures().stream()).toList();
    List<Conjecture> exact =
        mined.stream().filter(Conjecture::isExact).sorted(GENERAL_FIRST).toList();
    List<Conjecture> kept = ImplicationFilter.filter(exact, cancellation);
    List<Conjecture> listed =
        Stream.concat(
                Conclusions.join(kept, settings, examples, cancellation).stream(),
                mined.stream().filter(this::isNearAndWanted))
            .sorted(
                Comparator.comparingInt(Conjecture::subject)
                    .thenComparingDouble(each -> -each.weight()))
            .toList();
    return new ConjectureList(
        listed, exact.size() - kept.size(), all.stream().allMatch(VariableModel::isExhaustive));
  }

  /**
   * A near-conjecture of next to no weight is of interest only where a confidence was asked for.
   */
  private boolean isNearAndWanted(Conjecture conjecture) {
    return !conjecture.isExact()
        && (settings.confidence() > 0 || conjecture.weight() >= LEAST_LISTED_WEIGHT);
  }

  /** Fills in every variable that a case leaves out. */
  public Prediction predict(Assignment values, Cancellation cancellation) {
    return predictor(variable -> true, cancellation).apply(values);
  }

  /**
   * Fills in the wanted variables of one case after another, which spares translating the hard
   * constraints for each. For one thread. The unwanted variables stay missing, but a completion of
   * them always exists.
   */
  public Function<Assignment, Prediction> predictor(
      IntPredicate wanted, Cancellation cancellation) {
    Completions completions = new Completions(vocabulary, hard);
    return values -> {
      cancellation.check();
      int[] missing =
          IntStream.range(0, values.size())
              .filter(variable -> !values.has(variable) && wanted.test(variable))
              .toArray();
      return new Filling(completions, values, Budget.of(STEPS_PER_CASE, cancellation))
          .fill(missing, variable -> model(variable, cancellation).vote(values));
    };
  }

  /** Two threads may both learn a model: then neither waits on work that the other can cancel. */
  private VariableModel model(int variable, Cancellation cancellation) {
    VariableModel model = models.get(variable);
    if (model == null) {
      model =
          VariableModel.learn(columns(cancellation), variable, examples, settings, cancellation);
      models.put(variable, model);
    }
    return model;
  }

  private List<Column> columns(Cancellation cancellation) {
    List<Column> known = columns;
    if (known == null) {
      known = new ArrayList<>();
      for (Variable variable : vocabulary.variables()) {
        cancellation.check();
        known.add(new Column(variable, examples));
      }
      columns = known;
    }
    return known;
  }

  /** Orders the conditions on one variable so that each comes before those that it implies. */
  private static int breadth(Condition condition) {
    Domain domain = condition.domain();
    int least = domain.sort() == Sort.SYMBOL ? 0 : domain.min();
    int most = domain.sort() == Sort.SYMBOL ? domain.size() - 1 : domain.max();
    int rank = Condition.rank(domain, condition.values().get(0));
    return switch (condition.kind()) {
      case AMONG -> condition.values().size();
      case OTHER_THAN -> domain.size() - 1;
      case AT_MOST -> rank - least + 1;
      case AT_LEAST -> most - rank + 1;
    };
  }
}
