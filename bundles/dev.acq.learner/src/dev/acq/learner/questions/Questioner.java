package dev.acq.learner.questions;

import dev.acq.core.Cancellation;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Problem;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.questions.belief.CandidateFeatures;
import dev.acq.learner.questions.belief.ClausalTheory;
import dev.acq.learner.questions.search.CompiledLibrary;
import dev.acq.learner.questions.search.SearchDomains;
import dev.acq.learner.questions.settings.Settings;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the next question. The choice depends on the problem and the request alone: what an
 * instance keeps between calls makes the next call on the same library quicker, and never changes
 * its result. Thread-safe.
 */
public final class Questioner {
  /**
   * @param implied what probing has found implied by the problem's examples, in the library's
   *     search domains
   */
  private record Cache(
      Problem problem,
      CandidateFeatures features,
      Ladders ladders,
      CompiledLibrary library,
      BitSet implied) {}

  private final Settings settings;
  private @Nullable Cache cache;

  public Questioner() {
    this(Settings.DEFAULT);
  }

  public Questioner(Settings settings) {
    this.settings = settings;
  }

  /** Reasons at entailment, whatever level the model names. */
  public synchronized Suggestion next(
      VersionSpace space, Request request, Cancellation cancellation) {
    if (space.isCollapsed()) {
      return Suggestion.None.COLLAPSED;
    }
    Problem problem = space.problem();
    Optional<Cache> earlier =
        Optional.ofNullable(cache).filter(each -> hasSameLibrary(each.problem(), problem));
    CandidateFeatures features =
        earlier
            .map(Cache::features)
            .orElseGet(() -> new CandidateFeatures(problem, settings.prior(), cancellation));
    Ladders ladders =
        earlier.map(Cache::ladders).orElseGet(() -> new Ladders(problem.candidates()));
    ClausalTheory theory = theory(space);
    QuestionContext context =
        new QuestionContext(space, theory, features, ladders, request, settings, cancellation);
    SearchDomains domains = ValueSampler.domains(context, context.reference().stream().toList());
    earlier = earlier.filter(each -> each.library().isFor(domains));
    CompiledLibrary library =
        earlier.map(Cache::library).orElseGet(() -> new CompiledLibrary(problem, domains));
    BitSet implied =
        earlier
            .filter(each -> startsWith(problem.examples(), each.problem().examples()))
            .map(Cache::implied)
            .filter(each -> !each.intersects(space.excluded()))
            .orElseGet(BitSet::new);
    cache = new Cache(problem, features, ladders, library, implied);
    Optional<Question> question = new QuestionGenerator(context, library, implied).generate();
    return question.isPresent() ? question.get() : new ExactFallback(context).suggest();
  }

  private ClausalTheory theory(VersionSpace space) {
    List<int[]> clauses =
        space.clauses().stream().map(each -> each.candidates().toArray()).toList();
    return ClausalTheory.of(space.alive(), clauses, settings.estimation());
  }

  private static boolean hasSameLibrary(Problem one, Problem other) {
    return one.constraints() == other.constraints()
        && one.candidates().equals(other.candidates())
        && one.givens().equals(other.givens());
  }

  private static boolean startsWith(List<Example> examples, List<Example> start) {
    return start.size() <= examples.size() && examples.subList(0, start.size()).equals(start);
  }
}
