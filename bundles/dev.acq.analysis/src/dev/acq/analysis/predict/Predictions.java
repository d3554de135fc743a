package dev.acq.analysis.predict;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.core.source.Sources;
import dev.acq.grounder.GroundModel;
import dev.acq.grounder.examples.ConjectureSettings;
import dev.acq.grounder.examples.PredictionCase;
import dev.acq.grounder.general.RuleConstraint;
import dev.acq.learner.Learned;
import dev.acq.learner.Learner;
import dev.acq.patterns.listed.ListedChoice;
import dev.acq.patterns.listed.Listing;
import dev.acq.predictor.ConjectureLister;
import dev.acq.predictor.HardConstraint;
import dev.acq.predictor.PredictiveProgram;
import dev.acq.predictor.Predictor;
import dev.acq.predictor.conjectures.ConjectureList;
import dev.acq.predictor.conjectures.MiningSettings;
import dev.acq.predictor.evaluation.CrossValidation;
import dev.acq.predictor.evaluation.Evaluation;
import dev.acq.tables.layouts.CaseTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The way to a model's conjectures and predictions. Nothing is mined until it is asked for.
 * Thread-safe.
 */
public final class Predictions {
  private final GroundModel model;
  private final Learned learned;
  private final PredictiveProgram program;
  private volatile @Nullable List<PredictedCase> cases;
  private volatile @Nullable ConjectureList conjectures;

  /** With a likely network that is chosen among the ground candidates alone. */
  public Predictions(GroundModel model, Learned learned) {
    this(model, learned, cancellation -> likelyOf(learned, cancellation));
  }

  /**
   * Mines nothing yet.
   *
   * @param likely the likely network. It may call {@link #rules}
   */
  public Predictions(
      GroundModel model, Learned learned, Function<Cancellation, List<Constraint>> likely) {
    this.model = model;
    this.learned = learned;
    this.program =
        programOf(
            learned,
            model.conjectures().map(Predictions::settings).orElse(MiningSettings.NONE),
            likely);
  }

  /**
   * Without a {@code conjectures} statement, predictions rest on the hard constraints and on
   * frequency alone.
   */
  public boolean hasConjectures() {
    return model.conjectures().isPresent();
  }

  public PredictiveProgram program() {
    return program;
  }

  /** How many positive examples there are. */
  public int exampleCount() {
    return program.examples().size();
  }

  /** How many of them have a value for a variable. */
  public int examplesWith(int variable) {
    return (int) program.examples().stream().filter(example -> example.has(variable)).count();
  }

  /** Whether the model asks for conjectures about a variable. */
  public boolean isAbout(int variable) {
    return program.settings().about().test(variable);
  }

  public PredictionWording wording() {
    return new PredictionWording(model.vocabulary());
  }

  /** The first call learns about every variable, which takes seconds on a large table. */
  public ConjectureList conjectures(Cancellation cancellation) {
    ConjectureList known = conjectures;
    if (known == null) {
      known = lister(activity -> {}, cancellation).all();
      conjectures = known;
    }
    return known;
  }

  /**
   * Makes other lists of the conjectures.
   *
   * @param progress told what is being done, from any thread
   */
  public ConjectureLister lister(Consumer<String> progress, Cancellation cancellation) {
    return new ConjectureLister(program, progress, cancellation);
  }

  /**
   * What the positive examples obey but for a few exceptions, in the order of the columns, and
   * without those that follow from others. It needs no {@code conjectures} statement.
   */
  public List<FoundRule> rules(Cancellation cancellation) {
    Vocabulary vocabulary = model.vocabulary();
    List<Integer> positions = positives().boxed().toList();
    return program.rules(cancellation).listed().stream()
        .map(
            rule ->
                new FoundRule(
                    rule.words(vocabulary),
                    rule.evidence(),
                    rule.source(vocabulary),
                    Arrays.stream(rule.scope()).boxed().toList(),
                    rule.support(),
                    rule.exceptions().stream().map(positions::get).toList()))
        .toList();
  }

  private IntStream positives() {
    List<Example> examples = learned.problem().examples();
    return IntStream.range(0, examples.size())
        .filter(position -> examples.get(position).label() == Label.POSITIVE);
  }

  /**
   * The cells of a table that are probably wrong by those rules, the surest first.
   *
   * @param table read with {@link CaseTable.Strays#MISSING}
   */
  public List<SuspiciousCell> suspiciousCells(CaseTable table, Cancellation cancellation) {
    return new TableInspection(program, table, 0, cancellation).cells();
  }

  /** The same for the positive examples in the model's own tables. */
  public List<SuspiciousCell> ownSuspiciousCells(Sources sources, Cancellation cancellation) {
    return OwnTables.suspiciousCells(
        program,
        model.drafts().ownFiles(),
        positives().mapToObj(model.trace()::source),
        sources,
        cancellation);
  }

  /**
   * Fills in a table's blank cells.
   *
   * @param progress told what is being done, from any thread
   */
  public FilledTable fill(
      CaseTable table, FillOptions options, Consumer<String> progress, Cancellation cancellation) {
    return new FilledTable(program, table, options, progress, cancellation);
  }

  /** The model's own cases, in the order written. */
  public List<PredictedCase> cases(Cancellation cancellation) {
    List<PredictedCase> known = cases;
    if (known == null) {
      Predictor predictor =
          program.predictorFor(
              model.cases().stream().map(PredictionCase::values).toList(),
              variable -> true,
              activity -> {},
              cancellation);
      known =
          model.cases().stream()
              .map(each -> new PredictedCase(each, predictor.apply(each.values())))
              .toList();
      cases = known;
    }
    return known;
  }

  /**
   * Each fold learns its fixed candidates afresh too, so that nothing is known from the held-out
   * examples.
   */
  public Evaluation evaluate(
      CrossValidation validation, Consumer<String> progress, Cancellation cancellation) {
    AtomicInteger fold = new AtomicInteger();
    return validation.run(
        model.vocabulary(),
        program.examples(),
        heldOut -> {
          progress.accept("Fold " + fold.incrementAndGet() + " of " + validation.folds());
          Learned fewer = Learner.learn(without(heldOut), learned.level(), cancellation);
          return programOf(fewer, program.settings(), each -> likelyOf(fewer, each));
        },
        cancellation);
  }

  private Problem without(BitSet positives) {
    List<Example> kept = new ArrayList<>();
    int position = 0;
    for (Example example : learned.problem().examples()) {
      if (example.label() != Label.POSITIVE || !positives.get(position++)) {
        kept.add(example);
      }
    }
    return learned.problem().withExamples(kept);
  }

  private static PredictiveProgram programOf(
      Learned learned, MiningSettings settings, Function<Cancellation, List<Constraint>> likely) {
    Problem problem = learned.problem();
    List<Assignment> positives =
        problem.examples().stream()
            .filter(example -> example.label() == Label.POSITIVE)
            .map(Example::values)
            .toList();
    return new PredictiveProgram(
        problem.vocabulary(), positives, settings, hardOf(learned), likely);
  }

  private static List<HardConstraint> hardOf(Learned learned) {
    Problem problem = learned.problem();
    Stream<HardConstraint> givens =
        problem.givens().stream()
            .map(given -> new HardConstraint(given.constraint(), given.name()));
    Stream<HardConstraint> fixed =
        learned.fixed().stream()
            .mapToObj(problem.candidates()::get)
            .map(candidate -> new HardConstraint(candidate.constraint(), candidate.name()));
    return Stream.concat(givens, fixed).toList();
  }

  private static List<Constraint> likelyOf(Learned learned, Cancellation cancellation) {
    Problem problem = learned.problem();
    if (problem.candidates().isEmpty()
        || problem.candidates().stream()
            .anyMatch(each -> each.constraint() instanceof RuleConstraint)) {
      return List.of();
    }
    List<Constraint> sure = hardOf(learned).stream().map(HardConstraint::constraint).toList();
    return ListedChoice.of(
            new Listing(problem, List.of(), new BitSet()), sure, List.of(), 0, cancellation)
        .likely()
        .keySet()
        .stream()
        .map(id -> problem.candidates().get(id).constraint())
        .toList();
  }

  private static MiningSettings settings(ConjectureSettings written) {
    MiningSettings defaults = MiningSettings.DEFAULTS;
    Set<Integer> about = Set.copyOf(written.about());
    return new MiningSettings(
        written.premises().orElse(defaults.premises()),
        written.conclusions().orElse(defaults.conclusions()),
        written.values().orElse(defaults.values()),
        written.values().isEmpty(),
        written.support().orElse(defaults.support()),
        written.confidence().orElse(defaults.confidence()),
        about.isEmpty() ? defaults.about() : about::contains);
  }
}
