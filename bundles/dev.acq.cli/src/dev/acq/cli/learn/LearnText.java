package dev.acq.cli.learn;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Network;
import dev.acq.analysis.TestedExpectation;
import dev.acq.analysis.explain.Explanation;
import dev.acq.analysis.rules.BoundLine;
import dev.acq.analysis.rules.NetworkRule;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Candidate;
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

  void write(boolean byScope) {
    if (analysis.problem().candidates().isEmpty() && !learned.state().isBroken()) {
      out.println(
          "The model has no candidates. 'acq conjectures "
              + file
              + "' lists what is mined from its examples.");
      return;
    }
    analysis
        .explainer()
        .summary(Cancellation.NEVER)
        .sentences()
        .forEach(sentence -> out.println(sentence.text()));
    if (learned.state().isBroken()) {
      out.println("Next: 'acq explain " + file + "' says why, and how to mend it.");
      if (analysis.explainer().contradiction(Cancellation.NEVER).isPresent()) {
        return;
      }
    }
    if (byScope) {
      size();
      scopes();
    } else if (network == Network.LIKELY) {
      likely();
    } else {
      network();
    }
    closing();
  }

  private void likely() {
    List<NetworkRule> rules = analysis.rules(network, Cancellation.NEVER);
    out.println();
    out.println(
        rules.isEmpty()
            ? "The likely network is empty: nothing in the examples is too regular to be chance."
            : "The likely network:");
    for (NetworkRule rule : rules) {
      out.printf(
          "  %-9s%s%n", rule.standing().word(), rule.sentence() + (rule.isWorded() ? "." : ""));
      if (rule.isWorded()) {
        out.printf("%11s%s%n", "", rule.source());
      }
      out.printf("%11s%s%n", "", analysis.rules().support(rule).text());
    }
    List<BoundLine> bounds = analysis.rules().bounds();
    if (!bounds.isEmpty()) {
      out.println();
      out.println("The bounds:");
      bounds.forEach(line -> out.println("  " + line.title() + ": " + line.text() + "."));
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
        network == Network.LEARNED && analysis.model().general().isEmpty()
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
          for (Status status : Status.values()) {
            for (Candidate candidate : candidates) {
              if (learned.status(candidate.id()) == status) {
                out.println(
                    "  "
                        + status.word()
                        + " ".repeat(10 - status.word().length())
                        + candidate.title(vocabulary));
              }
            }
          }
        });
  }

  private String heading(int[] scope) {
    return scope.length == 0
        ? "no variable"
        : Numerals.some(
            Arrays.stream(scope).boxed().toList(), MOST_NAMED_VARIABLES, vocabulary::source);
  }

  private void closing() {
    List<TestedExpectation> expectations = analysis.expectations();
    if (!expectations.isEmpty() || learned.state() == State.OPEN) {
      out.println();
    }
    if (!expectations.isEmpty()) {
      long held = expectations.stream().filter(TestedExpectation::holds).count();
      out.println("Expectations met: " + held + " of " + expectations.size() + ".");
    }
    if (learned.state() == State.OPEN) {
      out.println("Next: 'acq suggest " + file + "' gives the example that would settle the most.");
    }
  }
}
