package dev.acq.cli.learn;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Network;
import dev.acq.analysis.TestedExpectation;
import dev.acq.analysis.explain.Explanation;
import dev.acq.analysis.rules.NetworkRule;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Candidate;
import dev.acq.grounder.general.General;
import dev.acq.learner.Learned;
import dev.acq.learner.State;
import dev.acq.learner.Status;
import dev.acq.learner.count.ModelCount;
import dev.acq.learner.reduce.Member;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Shows a result for a person to read. */
final class LearnText {
  private static final int MOST_NAMED_VARIABLES = 6;
  private static final int MOST_DIGITS = 15;

  private final Analysis analysis;
  private final Learned learned;
  private final Network network;
  private final Vocabulary vocabulary;
  private final String file;
  private final PrintWriter out;

  LearnText(Analysis analysis, Network network, String file, PrintWriter out) {
    this.analysis = analysis;
    this.network = network;
    this.learned = analysis.learned();
    this.vocabulary = analysis.vocabulary();
    this.file = file;
    this.out = out;
  }

  void write(boolean byScope, boolean withExpressions) {
    boolean hasCandidates = !analysis.problem().candidates().isEmpty();
    if (!hasCandidates && !learned.state().isBroken() && network != Network.LIKELY) {
      out.println(
          "The model has no candidates. 'acq conjectures "
              + file
              + "' lists what is mined from its examples.");
      return;
    }
    if (hasCandidates || learned.state().isBroken()) {
      analysis
          .explainer()
          .summary(Cancellation.NEVER)
          .sentences()
          .forEach(sentence -> out.println(sentence.text()));
    } else {
      out.println("The model has no candidates, so its rules are those found in its table.");
    }
    if (learned.state().isBroken()) {
      out.println(
          (network == Network.LIKELY ? "" : "Next: ")
              + "'acq explain "
              + file
              + "' says why, and how to mend it.");
      if (analysis.explainer().contradiction(Cancellation.NEVER).isPresent()) {
        return;
      }
    }
    if (byScope) {
      size();
      scopes();
    } else if (network == Network.LIKELY || !analysis.rules().isListed()) {
      rules(withExpressions);
    } else {
      network();
    }
    closing(next(!byScope && network == Network.LIKELY));
  }

  private void rules(boolean withExpressions) {
    List<NetworkRule> rules = analysis.rules(network, Cancellation.NEVER);
    RuleText text = new RuleText(analysis.rules(), withExpressions, out);
    text.write(network, rules);
    if (network == Network.LIKELY && !rules.isEmpty()) {
      // A plan with an exception is not thereby a bad plan.
      text.disputed(rules, analysis.rules().isListed() && learned.state().isBroken());
    }
  }

  private void network() {
    List<Member> members = analysis.network(network, Cancellation.NEVER);
    out.println();
    if (members.isEmpty()) {
      out.println("The " + network.word() + " network is empty: it accepts everything.");
      return;
    }
    Optional<Explanation> unsolvable =
        network == Network.LEARNED
            ? analysis.explainer().learnedNetworkWarning(Cancellation.NEVER)
            : Optional.empty();
    unsolvable.ifPresent(
        core -> {
          core.text().lines().forEach(out::println);
          out.println();
        });
    out.println(
        learned.state().isBroken() || unsolvable.isPresent()
            ? "The " + network.word() + " network, provisional:"
            : "The " + network.word() + " network:");
    for (Member member : members) {
      String standing = member.standing().word();
      out.println(
          "  " + standing + " ".repeat(7 - standing.length()) + analysis.explainer().line(member));
    }
  }

  private void size() {
    ModelCount count = analysis.size(Cancellation.NEVER);
    String digits = count.models().toString();
    boolean isShort = digits.length() <= MOST_DIGITS;
    out.println(
        "Models in the version space: "
            + (isShort
                ? (count.exact() ? "" : "at most ") + digits
                : "fewer than 10^" + digits.length())
            + ".");
  }

  private void scopes() {
    if (!analysis.rules().isListed()) {
      // Each of these spans whole arrays, so a scope tells nothing.
      out.println();
      byStatus(analysis.problem().candidates());
      return;
    }
    Map<int[], List<Candidate>> byScope =
        analysis.problem().candidates().stream()
            .collect(
                Collectors.groupingBy(
                    candidate -> candidate.constraint().scope(),
                    () -> new TreeMap<>(Arrays::compare),
                    Collectors.toList()));
    byScope.forEach(
        (scope, candidates) -> {
          out.println();
          out.println(heading(scope));
          byStatus(candidates);
        });
  }

  private void byStatus(List<Candidate> candidates) {
    for (Status status : Status.values()) {
      for (Candidate candidate : candidates) {
        if (learned.status(candidate.id()) == status) {
          out.printf("  %-10s%s%n", status.word(), candidate.title(vocabulary));
        }
      }
    }
  }

  private String heading(int[] scope) {
    return scope.length == 0
        ? "no variable"
        : Numerals.some(
            Arrays.stream(scope).boxed().toList(), MOST_NAMED_VARIABLES, vocabulary::source);
  }

  private void closing(Optional<String> next) {
    List<TestedExpectation> expectations = analysis.expectations();
    if (!expectations.isEmpty() || next.isPresent()) {
      out.println();
    }
    if (!expectations.isEmpty()) {
      long held = expectations.stream().filter(TestedExpectation::holds).count();
      out.println("Expectations met: " + held + " of " + expectations.size() + ".");
    }
    next.ifPresent(text -> out.println("Next: " + text + "."));
  }

  private Optional<String> next(boolean showedLikely) {
    List<NetworkRule> rules =
        showedLikely ? analysis.rules(network, Cancellation.NEVER) : List.of();
    boolean isDefault = analysis.defaultNetwork() == Network.LIKELY;
    String verify =
        "'acq verify "
            + file
            + " DRAFT"
            + (analysis.draftNetwork() == Network.LIKELY ? "" : " --network likely")
            + "' checks a draft";
    if (rules.stream().anyMatch(rule -> rule.standing() == Member.Standing.LIKELY)) {
      return Optional.of(
          "'acq ask " + file + " --rules' confirms or rejects the likely rules; " + verify);
    } else if (!rules.isEmpty() && isDefault) {
      return Optional.of(verify + "; 'acq solve " + file + " --from DRAFT' fills one in");
    } else if (learned.state() != State.OPEN) {
      return Optional.empty();
    }
    return Optional.of(
        hasBuiltIns(analysis)
            ? "add examples, or let 'acq ask " + file + " --rules' ask about the best guesses"
            : "'acq suggest " + file + "' gives the example that would settle the most");
  }

  static boolean hasBuiltIns(Analysis analysis) {
    return analysis.model().general().filter(General::hasBuiltIns).isPresent();
  }
}
