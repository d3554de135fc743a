package dev.acq.export.html;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Network;
import dev.acq.analysis.explain.ExplainedNearMiss;
import dev.acq.analysis.explain.ExplainedRepair;
import dev.acq.analysis.explain.Explainer;
import dev.acq.analysis.explain.Explanation;
import dev.acq.analysis.rules.BoundLine;
import dev.acq.analysis.rules.NetworkRule;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Label;
import dev.acq.grounder.general.General;
import dev.acq.grounder.general.RuleConstraint;
import dev.acq.learner.Learned;
import dev.acq.learner.Status;
import dev.acq.learner.reduce.Member;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Chooses what the report says of a model, and in which order: what needs mending comes first. */
public final class HtmlReport {
  private static final int MOST_FINDINGS = 50;
  private static final int MOST_MEMBERS = 2_000;

  /** Of each list, since an explanation may take a solver. */
  private static final int MOST_EXPLAINED = 100;

  /** Full evidence takes a pass over the library for each example that it may name. */
  private static final int LARGEST_EXPLAINED_LIBRARY = 30_000;

  private final Analysis analysis;
  private final Learned learned;
  private final Explainer explainer;
  private final Vocabulary vocabulary;
  private final Cancellation cancellation;
  private final Page page;

  private HtmlReport(Analysis analysis, Cancellation cancellation) {
    this.analysis = analysis;
    this.learned = analysis.learned();
    this.explainer = analysis.explainer();
    this.vocabulary = learned.problem().vocabulary();
    this.cancellation = cancellation;
    this.page = new Page(analysis.model().file(), learned.state().word());
  }

  public static String write(Analysis analysis, Network network, Cancellation cancellation) {
    HtmlReport report = new HtmlReport(analysis, cancellation);
    report.summary();
    report.troubles();
    if (!report.learned.problem().candidates().isEmpty()
        || !report.learned.problem().givens().isEmpty()) {

      if (analysis
          .model()
          .general()
          .filter(each -> each.hasInputs() || each.hasBuiltIns())
          .isEmpty()) {
        report.page.heading("Scopes");
        report.page.matrix(new MatrixPicture(report.learned, cancellation));
      }
      report.page.heading(
          network.name().charAt(0)
              + network.word().substring(1)
              + " network"
              + (report.learned.state().isBroken() && network != Network.LIKELY
                  ? " (provisional)"
                  : ""));
      if (network == Network.LIKELY || analysis.model().general().isPresent()) {
        report.rules(network);
      } else {
        report.network(network);
      }
      report.bounds();
      report.candidates();
    }
    report.conjectures();
    return report.page.finish();
  }

  private void summary() {
    Map<String, Integer> figures = new LinkedHashMap<>();
    analysis
        .model()
        .general()
        .filter(General::hasInputs)
        .ifPresentOrElse(
            general -> figures.put("instances", general.copies().instances().size()),
            () -> figures.put("variables", vocabulary.size()));
    figures.put("positive", learned.problem().count(Label.POSITIVE));
    figures.put("negative", learned.problem().count(Label.NEGATIVE));
    figures.put("candidates", learned.problem().candidates().size());
    Arrays.stream(Status.values())
        .forEach(status -> figures.put(status.word(), learned.count(status)));
    page.figures(figures);
    page.finding(explainer.summary(cancellation));
  }

  private void troubles() {
    findings(
        "No known solution",
        explainer
            .core(cancellation)
            .or(() -> explainer.learnedNetworkWarning(cancellation))
            .stream()
            .toList(),
        core -> core);
    if (explainer.contradiction(cancellation).isPresent()) {
      return;
    }
    findings(
        "How to mend it",
        explainer.repair(cancellation).stream().toList(),
        ExplainedRepair::explanation);
    findings(
        "Conflicts",
        learned.space().conflicts(),
        example -> explainer.conflict(example, cancellation).explanation());
    findings("Near misses", explainer.nearMisses(cancellation), ExplainedNearMiss::explanation);
  }

  private <T> void findings(String heading, List<T> findings, Function<T, Explanation> words) {
    if (!findings.isEmpty()) {
      page.heading(heading);
      list(findings, MOST_FINDINGS, each -> page.finding(words.apply(each)));
    }
  }

  private void rules(Network network) {
    List<NetworkRule> rules = analysis.rules(network, cancellation);
    if (rules.isEmpty()) {
      page.aside("It has no rule.");
    }
    list(
        rules,
        MOST_MEMBERS,
        rule ->
            page.sentence(
                rule.standing().word(),
                rule.sentence(),
                analysis.rules().support(rule).text(),
                Optional.of(rule.source())
                    .filter(source -> !source.equals(rule.sentence()))
                    .map(Explanation::ofSource)));
  }

  private void bounds() {
    List<BoundLine> bounds = analysis.rules().bounds();
    if (!bounds.isEmpty()) {
      page.heading("Bounds");
      list(bounds, MOST_MEMBERS, line -> page.aside(line.title() + ": " + line.text() + "."));
    }
  }

  private void network(Network network) {
    List<Member> members = analysis.network(network, cancellation);
    if (members.isEmpty()) {
      page.aside("It has no constraint.");
    }
    Set<Member> explained =
        members.stream()
            .filter(Member.Single.class::isInstance)
            .limit(MOST_EXPLAINED)
            .collect(Collectors.toSet());
    list(
        members,
        MOST_MEMBERS,
        member ->
            page.row(
                member.standing().word(),
                explainer.line(member),
                member instanceof Member.Single single
                    ? Optional.of(why(single.candidate(), explained.contains(member)))
                    : Optional.empty()));
  }

  private void candidates() {
    page.heading("Candidates, and why");
    for (Status status : List.of(Status.OPEN, Status.FIXED, Status.EXCLUDED)) {
      List<Candidate> candidates =
          learned.candidates(status).stream()
              .mapToObj(learned.problem().candidates()::get)
              .toList();
      if (!candidates.isEmpty()) {
        page.folded(
            Numerals.number(candidates.size()) + " " + status.word(),
            () -> list(candidates, MOST_EXPLAINED, candidate -> candidate(candidate, status)));
      }
    }
  }

  /**
   * The evidence for a built-in candidate would ground it and its rivals, so it has the one
   * sentence.
   */
  private void candidate(Candidate candidate, Status status) {
    if (candidate.constraint() instanceof RuleConstraint general
        && RuleConstraint.isBuiltIn(general)) {
      page.sentence(
          status.word(), general.rule().sentence(), "", Optional.of(why(candidate, false)));
    } else {
      page.row(status.word(), candidate.title(vocabulary), Optional.of(why(candidate, true)));
    }
  }

  private Explanation why(Candidate candidate, boolean inFull) {
    return inFull && learned.problem().candidates().size() <= LARGEST_EXPLAINED_LIBRARY
        ? explainer.candidate(candidate.id(), cancellation)
        : new Explanation(explainer.brief(candidate.id()), List.of());
  }

  private void conjectures() {
    if (analysis.predictions().hasConjectures() && !learned.state().isBroken()) {
      var exact = analysis.predictions().conjectures(cancellation).exact();
      page.heading("Exact conjectures");
      page.aside(
          exact.isEmpty()
              ? "None was found."
              : "They hold in every positive example, but a new case may break one.");
      list(
          exact,
          MOST_MEMBERS,
          conjecture -> page.row("open", conjecture.source(vocabulary), Optional.empty()));
    }
  }

  private <T> void list(List<T> items, int most, Consumer<T> show) {
    for (T item : items.subList(0, Math.min(most, items.size()))) {
      cancellation.check();
      show.accept(item);
    }
    if (items.size() > most) {
      page.aside(Numerals.number(items.size() - most) + " more are not shown.");
    }
  }
}
