package dev.acq.analysis;

import dev.acq.analysis.explain.Explainer;
import dev.acq.analysis.explain.Explanation;
import dev.acq.analysis.predict.Predictions;
import dev.acq.analysis.questions.Questions;
import dev.acq.analysis.rules.NetworkRule;
import dev.acq.analysis.rules.RuleBook;
import dev.acq.analysis.rules.Verifier;
import dev.acq.analysis.scopes.ScopeMatrix;
import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Problem;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.grounder.GroundModel;
import dev.acq.learner.Learned;
import dev.acq.learner.Verdict;
import dev.acq.learner.count.ModelCount;
import dev.acq.learner.count.ModelCounter;
import dev.acq.learner.questions.Questioner;
import dev.acq.learner.reduce.Member;
import dev.acq.learner.reduce.Reducer;
import dev.acq.solver.Solutions;
import dev.acq.tables.Tables;
import dev.acq.tables.layouts.CaseTable;
import dev.acq.tables.options.TableSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A valid model and what was learned from it. Immutable and thread-safe; the costly parts are
 * worked out on demand.
 */
public final class Analysis {
  /** The code of an error on an example in conflict. Its data is the example's position. */
  public static final String CONFLICT = "conflict";

  public static final String UNSATISFIABLE = "unsatisfiable";
  public static final String FAILED_EXPECTATION = "failed-expectation";

  /**
   * Conflicts past this many are counted in one error, since a mislabelled column makes one for
   * every row.
   */
  private static final int MOST_CONFLICTS = 100;

  private final GroundModel model;
  private final Learned learned;
  private final Explainer explainer;
  private final Predictions predictions;
  private final RuleBook rules;
  private final Questions questions;
  private final List<TestedExpectation> expectations;

  Analysis(
      GroundModel model,
      Learned learned,
      long steps,
      Questioner questioner,
      Cancellation cancellation) {
    this.model = model;
    this.learned = learned;

    this.explainer = new Explainer(model, learned, steps);
    this.predictions =
        new Predictions(
            model,
            learned,
            later -> rules(Network.LIKELY, later).stream().map(NetworkRule::constraint).toList());
    this.rules = new RuleBook(model, learned, predictions);
    this.questions = new Questions(model, learned.space(), questioner);
    this.expectations =
        new ExpectationTester(
                learned, explainer, () -> verifier(draftNetwork(), cancellation), cancellation)
            .test(model.expectations());
  }

  public GroundModel model() {
    return model;
  }

  public Problem problem() {
    return model.problem();
  }

  public Vocabulary vocabulary() {
    return model.vocabulary();
  }

  public Learned learned() {
    return learned;
  }

  public Explainer explainer() {
    return explainer;
  }

  public Predictions predictions() {
    return predictions;
  }

  /** What is left to ask. */
  public Questions questions() {
    return questions;
  }

  /** One for each of the model's ground expectations, in order. */
  public List<TestedExpectation> expectations() {
    return expectations;
  }

  /** Whether it is neither collapsed nor unsatisfiable, and every expectation holds. */
  public boolean passes() {
    return !learned.state().isBroken() && expectations.stream().allMatch(TestedExpectation::holds);
  }

  /** A network, reduced. */
  public List<Member> network(Network network, Cancellation cancellation) {
    return network == Network.LIKELY || !rules.isListed()
        ? rules(network, cancellation).stream().map(NetworkRule::member).toList()
        : Reducer.reduce(problem(), network.candidates(learned), learned.fixed(), cancellation);
  }

  /**
   * The likely network where the library is too large to take all that survives, and else the
   * learned.
   */
  public Network defaultNetwork() {
    return model.general().isPresent() ? Network.LIKELY : Network.LEARNED;
  }

  /**
   * The network that drafts are held against unless another is named: the default one, but the
   * likely one also for a collapsed model and for a table with {@code conjectures}, where most of
   * what survives is chance.
   */
  public Network draftNetwork() {
    return learned.state().isBroken() || model.conjectures().isPresent()
        ? Network.LIKELY
        : defaultNetwork();
  }

  /** For checking drafts. Name their files to {@link Analyzer#ground} first. */
  public Verifier verifier(Network network, Cancellation cancellation) {
    return new Verifier(
        model,
        network.word(),
        rules(network, cancellation),
        Optional.of(predictions).filter(unused -> network != Network.FIXED && rules.isOfColumns()));
  }

  public RuleBook rules() {
    return rules;
  }

  /** A network as rules that can be worded, and read in a draft of any size. */
  public List<NetworkRule> rules(Network network, Cancellation cancellation) {
    return network == Network.LIKELY
        ? rules.likely(cancellation)
        : rules.of(network.candidates(learned), cancellation);
  }

  /**
   * The solutions of a network, each once. Each is searched for when it is asked for, however long
   * that takes.
   *
   * @param seed draws the order in which values are tried
   */
  public Stream<Assignment> solutions(
      Network network, OptionalLong seed, Cancellation cancellation) {
    Solutions solutions = Search.of(learned, network(network, cancellation), seed, cancellation);
    return Stream.generate(solutions::next)
        .takeWhile(Optional::isPresent)
        .map(Optional::orElseThrow);
  }

  /**
   * Reads a table of cases against the model's variables. Name it to {@link Analyzer#ground} first.
   *
   * @param report gets the warnings
   * @throws InvalidInputException if the table is at fault
   */
  public CaseTable readCases(
      TableSource table,
      CaseTable.Strays strays,
      Consumer<Diagnostic> report,
      Cancellation cancellation) {
    return new Tables(Sources.DISK, cancellation, report)
        .cases(model.drafts().asTheModelReads(table), vocabulary(), strays);
  }

  /**
   * The verdict on each case, which may be partial.
   *
   * @throws InvalidInputException if the model has no candidates, and so would accept anything
   */
  public List<Verdict> verdicts(List<Assignment> cases, Cancellation cancellation) {
    if (problem().candidates().isEmpty()) {
      throw new InvalidInputException(
          Location.startOf(model.file()),
          "the model has no candidates, so it gives no verdicts; add a `library`, or let"
              + " 'acq predict' use its conjectures");
    }
    return learned.verdicts(cases, cancellation);
  }

  /** The size of the version space, or a bound on it. */
  public ModelCount size(Cancellation cancellation) {
    return ModelCounter.count(learned, cancellation);
  }

  /** What is on each pair of variables. It visits every candidate. */
  public ScopeMatrix scopes(Cancellation cancellation) {
    return new ScopeMatrix(learned, cancellation);
  }

  /** The errors that say why it is collapsed or unsatisfiable; none if it is neither. */
  public List<Diagnostic> inconsistencies(Cancellation cancellation) {
    return inconsistencies(MOST_CONFLICTS, cancellation);
  }

  /** The same, with the conflicts past so many counted in one error. */
  public List<Diagnostic> inconsistencies(int most, Cancellation cancellation) {
    List<Diagnostic> errors = new ArrayList<>();
    if (!learned.state().isBroken()) {
      return errors;
    }
    // Under contradictory givens every positive is in conflict, and none is to blame.
    List<Integer> conflicts =
        explainer.contradiction(cancellation).isPresent() ? List.of() : learned.space().conflicts();
    for (int example : conflicts.subList(0, Math.min(conflicts.size(), most))) {
      String message = explainer.conflict(example, cancellation).explanation().headline().text();
      errors.add(
          Diagnostic.error(model.trace().example(example), message)
              .withCode(CONFLICT, Integer.toString(example)));
    }
    if (conflicts.size() > most) {
      int next = conflicts.get(most);
      String message =
          Numerals.count(conflicts.size() - most, "more example is", "more examples are")
              + " in conflict, from this one on";
      errors.add(
          Diagnostic.error(model.trace().example(next), message)
              .withCode(CONFLICT, Integer.toString(next)));
    }
    if (conflicts.isEmpty()) {
      Explanation core =
          explainer.core(cancellation).orElseGet(() -> explainer.summary(cancellation));
      Location place = core.links().stream().findFirst().orElse(Location.startOf(model.file()));
      errors.add(Diagnostic.error(place, core.headline().text()).withCode(UNSATISFIABLE));
    }
    return errors;
  }

  /**
   * The {@link #inconsistencies}, then the failed expectations. Empty exactly if it {@link
   * #passes}.
   */
  public List<Diagnostic> errors(Cancellation cancellation) {
    List<Diagnostic> errors = inconsistencies(cancellation);
    expectations.forEach(tested -> errors.addAll(tested.errors()));
    return errors;
  }
}
