package dev.acq.analysis;

import dev.acq.analysis.explain.Explainer;
import dev.acq.analysis.rules.DraftReport;
import dev.acq.analysis.rules.Verifier;
import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Given;
import dev.acq.core.problem.Problem;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.grounder.examples.Expectation;
import dev.acq.learner.Learned;
import dev.acq.learner.State;
import dev.acq.learner.Status;
import dev.acq.learner.Verdict;
import dev.acq.learner.compare.Membership;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Holds a model's expectations against what was learned, and says why one fails. */
final class ExpectationTester {
  /**
   * Finding the candidate to blame costs a pass over the library, too much for every row of a large
   * table.
   */
  private static final int MOST_BLAMED = 100;

  private final Learned learned;
  private final Problem problem;
  private final Explainer explainer;
  private final Supplier<Verifier> verifier;
  private final Cancellation cancellation;
  private int blamed;

  ExpectationTester(
      Learned learned,
      Explainer explainer,
      Supplier<Verifier> verifier,
      Cancellation cancellation) {
    this.verifier = verifier;
    this.learned = learned;
    this.problem = learned.problem();
    this.explainer = explainer;
    this.cancellation = cancellation;
  }

  List<TestedExpectation> test(List<Expectation> expectations) {
    List<Assignment> cases = new ArrayList<>();
    for (Expectation expectation : expectations) {
      if (expectation instanceof Expectation.Verdict verdict) {
        cases.add(verdict.values());
      }
    }
    Iterator<Verdict> verdicts =
        (cases.isEmpty() ? List.<Verdict>of() : learned.verdicts(cases, cancellation)).iterator();
    List<TestedExpectation> tested = new ArrayList<>();
    for (Expectation expectation : expectations) {
      cancellation.check();
      if (expectation instanceof Expectation.Verdict verdict) {
        String title = (verdict.accepts() ? "accepts " : "rejects ") + verdict.name();
        tested.add(result(verdict, title, complaint(verdict, verdicts.next())));
      } else if (expectation instanceof Expectation.Status status) {
        tested.add(result(status, status.word() + " " + status.title(), complaint(status)));
      } else if (expectation instanceof Expectation.Member member) {
        tested.add(
            result(
                member,
                "member at line " + member.location().line(),
                complaint(member.constraints())));
      } else if (expectation instanceof Expectation.Verified drafts) {
        tested.add(verified(drafts));
      } else if (expectation instanceof Expectation.Unmet unmet) {
        String title = "table at line " + unmet.location().line();
        tested.add(result(unmet, title, Optional.of(unmet.reason())));
      } else {
        tested.add(result(expectation, "converged", notConverged()));
      }
    }
    return List.copyOf(tested);
  }

  private static TestedExpectation result(
      Expectation expectation, String title, Optional<String> complaint) {
    return result(expectation, title, complaint, List.of());
  }

  private static TestedExpectation result(
      Expectation expectation,
      String title,
      Optional<String> complaint,
      List<Diagnostic> inDrafts) {
    return new TestedExpectation(
        expectation,
        title,
        complaint.map(
            text ->
                Diagnostic.error(expectation.location(), text)
                    .withCode(Analysis.FAILED_EXPECTATION)),
        inDrafts);
  }

  private TestedExpectation verified(Expectation.Verified expected) {
    List<Diagnostic> errors = new ArrayList<>();
    List<String> failures = new ArrayList<>();
    try {
      for (DraftReport report :
          verifier.get().verify(expected.file(), expected.sources(), remark -> {}, cancellation)) {
        if (!report.passes()) {
          failures.add(report.name() + ": " + report.summary());
          report.findings().forEach(finding -> errors.add(finding.asError()));
        }
      }
    } catch (InvalidInputException e) {
      failures.add(expected.file().path() + ": cannot be read as a draft.");
      errors.addAll(e.diagnostics());
    }
    return result(
        expected,
        "verified " + expected.file().path(),
        failures.stream()
            .reduce((first, second) -> first + " " + second)
            .map(text -> "expected no finding in " + text),
        errors.stream().limit(MOST_BLAMED).toList());
  }

  private Optional<String> notConverged() {
    if (learned.state() == State.CONVERGED) {
      return Optional.empty();
    }
    BitSet open = learned.open();
    String found;
    if (learned.state().isBroken()) {
      found = "it is " + learned.state().word();
    } else if (open.isEmpty() && !learned.space().undecidedExamples().isEmpty()) {
      found =
          "the budget left " + mention(learned.space().undecidedExamples().get(0)) + " undecided";
    } else if (open.isEmpty()) {
      found = "the budget did not suffice to show that it has a solution";
    } else {
      int others = open.cardinality() - 1;
      found =
          title(open.nextSetBit(0))
              + (others == 0 ? " is open" : " " + Numerals.andMore(others) + " are open");
    }
    return Optional.of("expected the model to converge, but " + found);
  }

  private Optional<String> complaint(Expectation.Status expected) {
    String start = "expected `" + expected.title() + "` to be " + expected.word() + ", but it is ";
    if (expected.candidate().isEmpty()) {
      return Optional.of(start + "no candidate of the library");
    }
    int id = expected.candidate().getAsInt();
    Status status = learned.status(id);
    return status.word().equals(expected.word())
        ? Optional.empty()
        : Optional.of(start + status.word() + ": " + explainer.because(id).text());
  }

  private Optional<String> complaint(Expectation.Verdict expected, Verdict verdict) {
    if (problem.candidates().isEmpty() && verdict != Verdict.NEGATIVE) {
      return Optional.of("the model has no candidates, so it gives no verdicts; add a `library`");
    }
    if (verdict == (expected.accepts() ? Verdict.POSITIVE : Verdict.NEGATIVE)) {
      return Optional.empty();
    }
    String subject =
        expected.source().equals(expected.location()) ? "this example" : expected.name();
    String cause = ++blamed > MOST_BLAMED ? "" : ": " + cause(expected.values(), verdict);
    return Optional.of(
        "expected "
            + subject
            + " to be "
            + (expected.accepts() ? "accepted" : "rejected")
            + ", but its verdict is "
            + verdict.word()
            + cause);
  }

  private String cause(Assignment values, Verdict verdict) {
    if (verdict == Verdict.POSITIVE) {
      return "it violates only excluded candidates";
    }
    for (Given given : problem.givens()) {
      if (given.constraint().isViolatedBy(values)) {
        return "it violates the given `" + given.title(problem.vocabulary()) + "`";
      }
    }
    BitSet violated = learned.space().violatedBy(values);
    if (verdict == Verdict.UNKNOWN) {
      return violated.isEmpty()
          ? "the budget did not suffice to tell whether the givens reject it"
          : "it violates " + title(violated.nextSetBit(0)) + ", which is open";
    }
    BitSet fixed = learned.fixed();
    fixed.and(violated);
    if (!fixed.isEmpty()) {
      return "it violates " + title(fixed.nextSetBit(0)) + ", which is fixed";
    }
    return learned.space().clauses().stream()
        .filter(clause -> clause.candidates().stream().allMatch(violated::get))
        .findFirst()
        .map(clause -> "it violates every candidate that could reject " + mention(clause.example()))
        .orElse("it cannot be completed without violating a given");
  }

  private Optional<String> complaint(List<Constraint> network) {
    Membership membership =
        Membership.test(problem, network, learned.space()::isExplainedByGivens, cancellation);
    String found;
    if (membership instanceof Membership.Inadmissible item) {
      found =
          source(network.get(item.item()))
              + " is neither a candidate nor an intersection of candidates";
    } else if (membership instanceof Membership.TooLarge item) {
      found =
          source(network.get(item.item()))
              + " is no candidate, and too large to compare with them; list the candidates";
    } else if (membership instanceof Membership.RejectsPositive rejects) {
      found = "it rejects " + mention(rejects.example());
    } else if (membership instanceof Membership.AcceptsNegative accepts) {
      found = "it accepts " + mention(accepts.example());
    } else {
      return Optional.empty();
    }
    return Optional.of("expected this network to be in the version space, but " + found);
  }

  private String mention(int position) {
    return explainer.mention(position).text();
  }

  private String title(int candidate) {
    return "`" + problem.candidates().get(candidate).title(problem.vocabulary()) + "`";
  }

  private String source(Constraint constraint) {
    return "`" + constraint.source(problem.vocabulary()) + "`";
  }
}
