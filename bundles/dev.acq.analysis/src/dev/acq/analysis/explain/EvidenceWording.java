package dev.acq.analysis.explain;

import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.problem.GroundRule;
import dev.acq.learner.Clause;
import dev.acq.learner.explain.Core;
import dev.acq.learner.explain.Evidence;
import dev.acq.learner.explain.Exclusions;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Puts into words what fixes a candidate, or leaves a model without solutions. */
final class EvidenceWording {
  private static final Sentence NOT_MINIMAL =
      Sentence.of("The budget ran out while shortening this, so some of it may not be needed.");

  private final Words words;
  private final Exclusions exclusions;

  EvidenceWording(Words words, Exclusions exclusions) {
    this.words = words;
    this.exclusions = exclusions;
  }

  Explanation fixed(int candidate, Evidence evidence, Cancellation cancellation) {
    Span subject = words.candidate(candidate);
    List<Sentence> reasons = premises(evidence, cancellation);
    if (reasons.isEmpty()) {
      return Explanation.of(Sentence.of(subject, " is fixed: no values violate it."));
    }
    boolean cases = evidence.clauses().stream().anyMatch(each -> each.candidates().size() > 1);
    boolean direct =
        !cases && evidence.clauses().stream().anyMatch(c -> c.candidates().contains(candidate));
    evidence.steps().stream().limit(Words.MANY).map(this::step).forEach(reasons::add);
    if (evidence.steps().size() > Words.MANY) {
      String more = Numerals.count(evidence.steps().size() - Words.MANY, "more step");
      reasons.add(Sentence.of("And so on, for ", more, "."));
    }
    if (evidence.steps().isEmpty() && !direct) {
      reasons.add(implication(evidence, subject));
    } else if (cases) {
      reasons.add(Sentence.of("So in every case ", subject, " holds."));
    }
    return explanation(
        Sentence.of(subject, " is fixed by ", members(evidence), "."), reasons, evidence.minimal());
  }

  private static Sentence implication(Evidence evidence, Span subject) {
    String premises = "Together, these imply ";
    if (evidence.clauses().size() + evidence.givens().size() == 1) {
      boolean cases = evidence.clauses().stream().anyMatch(each -> each.candidates().size() > 1);
      premises = cases ? "Each of them implies " : "That implies ";
    }
    return Sentence.of(premises, subject, ", for all values in the domains.");
  }

  Explanation unsatisfiable(Evidence evidence, Cancellation cancellation) {
    List<Sentence> reasons = premises(evidence, cancellation);
    reasons.add(Sentence.of("No values in the domains meet all of this."));
    return explanation(
        Sentence.of("The model has no solution, because of ", members(evidence), "."),
        reasons,
        evidence.minimal());
  }

  Explanation core(Core core) {
    List<Sentence> reasons = new ArrayList<>();
    if (!core.givens().isEmpty()) {
      reasons.add(givens(core.givens()));
    }
    if (!core.candidates().isEmpty()) {
      Sentence candidates = Words.list(core.candidates(), words::candidate, "and", Words.MANY);
      reasons.add(Sentence.of("No positive example excludes ", candidates, "."));
    }
    reasons.add(Sentence.of("No values in the domains meet all of this."));
    Sentence headline =
        core.candidates().isEmpty()
            ? Sentence.of("The model has no solution, because of ", theGivens(core.givens()), ".")
            : Sentence.of(
                "The learned network has no solution yet. A complete positive example gives it one.");
    return explanation(headline, reasons, core.minimal());
  }

  private static Explanation explanation(
      Sentence headline, List<Sentence> reasons, boolean minimal) {
    if (!minimal) {
      reasons.add(NOT_MINIMAL);
    }
    return new Explanation(headline, reasons);
  }

  private Sentence members(Evidence evidence) {
    List<Integer> examples = evidence.examples();
    if (examples.size() + evidence.givens().size() + evidence.rules().size() > 2 * Words.FEW) {
      return Words.list(tallies(evidence), tally -> tally, "and", Words.FEW);
    }
    List<Object> others = new ArrayList<>();
    if (!evidence.givens().isEmpty()) {
      others.add(theGivens(evidence.givens()));
    }
    evidence.rules().forEach(name -> others.add(Sentence.of("the rule ", words.rule(name))));
    Sentence rest = Words.list(others, other -> other, "and", others.size());
    Sentence named = words.examples(examples, examples.size());
    return Sentence.of(named, examples.isEmpty() || others.isEmpty() ? "" : ", with ", rest);
  }

  private Sentence theGivens(List<Integer> ids) {
    return Sentence.of(
        Words.agree(ids, "the given ", "the givens "),
        Words.list(ids, words::given, "and", 2 * Words.FEW));
  }

  private static List<String> tallies(Evidence evidence) {
    return List.of(
            Numerals.count(evidence.clauses().size(), "negative example"),
            Numerals.count(evidence.positives().size(), "positive example"),
            Numerals.count(evidence.givens().size(), "given"),
            Numerals.count(evidence.rules().size(), "rule"))
        .stream()
        .filter(tally -> !tally.startsWith("0"))
        .toList();
  }

  private List<Sentence> premises(Evidence evidence, Cancellation cancellation) {
    List<Sentence> sentences = new ArrayList<>();
    if (!evidence.givens().isEmpty()) {
      sentences.add(givens(evidence.givens()));
    }
    List<Clause> clauses = evidence.clauses();
    clauses.stream()
        .limit(Words.MANY)
        .forEach(clause -> sentences.add(negative(clause, evidence.positives(), cancellation)));
    if (clauses.size() > Words.MANY) {
      List<Integer> rest = clauses.stream().skip(Words.MANY).map(Clause::example).toList();
      sentences.add(Sentence.of("Likewise for ", words.examples(rest, rest.size()), "."));
    }
    return sentences;
  }

  private Sentence givens(List<Integer> ids) {
    return Sentence.of(
        Words.list(ids, words::given, "and", Words.MANY),
        Words.agree(ids, " is", " are"),
        " given.");
  }

  private Sentence negative(Clause clause, List<Integer> positives, Cancellation cancellation) {
    BitSet struck = exclusions.violatedBy(clause.example(), cancellation);
    int violated = struck.cardinality();
    struck.andNot(clause.candidates().toBitSet());
    Sentence subject = Sentence.capitalised(words.labelled(clause.example()), " violates ");
    if (violated == 1) {
      int only = clause.candidates().first();
      Sentence how =
          words.violation(words.constraintOf(only), words.exampleAt(clause.example()).values());
      return Sentence.of(
          subject, "only ", words.candidate(only), ", ", how, ", so that must hold.");
    }
    String candidates = Numerals.count(violated, "candidate");
    if (struck.isEmpty()) {
      return Sentence.of(subject, candidates, ", so ", words.demand(clause), ".", aside(clause));
    }
    List<Integer> striking = exclusions.cover(struck, positives, cancellation);
    return Sentence.of(
        subject,
        candidates,
        ". ",
        Sentence.capitalised(words.labelled(striking)),
        Words.agree(striking, " excludes ", " exclude "),
        struck.cardinality() <= Words.FEW
            ? words.candidates(struck.stream().boxed().toList())
            : Numerals.number(struck.cardinality()) + " of them",
        ", so ",
        words.demand(clause),
        ".",
        aside(clause));
  }

  /**
   * Minimal evidence leaves out a positive that it can do without, which would look like a slip.
   */
  private Sentence aside(Clause clause) {
    List<Integer> excluded =
        clause.candidates().stream().filter(exclusions.space()::isExcluded).boxed().toList();
    return excluded.isEmpty()
        ? Sentence.of()
        : Sentence.of(
            " (",
            excluded.size() <= 2
                ? words.candidates(excluded)
                : Numerals.number(excluded.size()) + " of these",
            Words.agree(excluded, " is", " are"),
            " in fact excluded, but the argument does not need that.)");
  }

  private Sentence step(GroundRule rule) {
    return Sentence.of(
        "By the rule ",
        words.rule(rule.name()),
        ", ",
        Words.list(rule.premises(), words::candidate, "and", Words.MANY),
        Words.agree(rule.premises(), " gives ", " give "),
        words.candidate(rule.conclusion()),
        ".");
  }
}
