package dev.acq.analysis.explain;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Rung;
import dev.acq.grounder.general.RuleConstraint;
import dev.acq.learner.Clause;
import dev.acq.learner.Learned;
import dev.acq.learner.Status;
import dev.acq.learner.explain.NearMiss;
import dev.acq.learner.explain.Reason;
import dev.acq.learner.explain.Reasons;
import dev.acq.learner.inference.CandidateSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Puts into words why a candidate has its status. */
final class CandidateWording {
  private final Words words;
  private final Learned learned;
  private final Reasons reasons;

  CandidateWording(Words words, Learned learned, Reasons reasons) {
    this.words = words;
    this.learned = learned;
    this.reasons = reasons;
  }

  Explanation of(int id, Reason reason, Optional<NearMiss> miss, Cancellation cancellation) {
    Explanation plain;
    if (reason instanceof Reason.Excluded excluded) {
      plain = excluded(id, excluded.violators(), miss);
    } else if (reason instanceof Reason.Fixed fixed) {
      plain =
          new EvidenceWording(words, reasons.exclusions())
              .fixed(id, fixed.evidence(), cancellation);
    } else {
      plain = open(id, (Reason.Open) reason);
    }
    List<Sentence> sentences = new ArrayList<>();
    Constraint constraint = words.constraintOf(id);
    if (RuleConstraint.isBuiltIn(constraint)
        || (words.problem().candidates().get(id).name() != null
            && (constraint instanceof RuleConstraint || constraint.partCount() == 1))) {
      sentences.add(Sentence.of("It stands for ", words.source(constraint), "."));
    }
    sentences.addAll(plain.reasons());
    words.problem().candidates().get(id).rung().flatMap(this::ladder).ifPresent(sentences::add);
    if (learned.state().isBroken()) {
      sentences.add(
          Sentence.of("This is provisional while the model is ", learned.state().word(), "."));
    }
    return new Explanation(plain.headline(), sentences);
  }

  /** Where the true bound lies, which is what a reader of one rung wants to know. */
  private Optional<Sentence> ladder(Rung rung) {
    List<Integer> tightestFirst =
        words.problem().candidates().stream()
            .filter(each -> each.family().equals(rung.ladder().family()))
            .filter(each -> each.rung().map(Rung::ladder).equals(Optional.of(rung.ladder())))
            .sorted(Rung.TIGHTEST_FIRST)
            .map(Candidate::id)
            .toList();
    Optional<Integer> left = first(tightestFirst, id -> learned.status(id) != Status.EXCLUDED);
    Optional<Integer> fixed = first(tightestFirst, id -> learned.status(id) == Status.FIXED);
    if (tightestFirst.size() == 1 || left.isEmpty()) {
      return Optional.empty();
    }
    Object proved =
        fixed.equals(left)
            ? "it is fixed"
            : fixed
                .<Object>map(id -> Sentence.of("the tightest fixed one is ", words.candidate(id)))
                .orElse("none is fixed");
    return Optional.of(
        Sentence.of(
            "Of these bounds, the tightest that no positive violates is ",
            words.candidate(left.get()),
            ", and ",
            proved,
            "."));
  }

  private static Optional<Integer> first(List<Integer> ids, Predicate<Integer> test) {
    return ids.stream().filter(test).findFirst();
  }

  Sentence brief(int id) {
    return Sentence.capitalised(learned.status(id).word(), ": ", because(id));
  }

  Sentence because(int id) {
    return switch (learned.status(id)) {
      case EXCLUDED -> violator(id, learned.space().excludedBy(id).orElseThrow());
      case FIXED -> Sentence.of(fixer(id), ".");
      case OPEN ->
          Sentence.of(
              learned.undecided().get(id)
                  ? "the budget left it undecided."
                  : "no positive example violates it, and nothing forces it.");
    };
  }

  private Sentence fixer(int id) {
    Optional<Clause> unit = reasons.credits().clauses().shortestWithin(CandidateSet.of(id));
    if (unit.isPresent()) {
      return Sentence.of("nothing else can reject ", words.labelled(unit.get().example()));
    }
    return learned
        .ruleFor(id)
        .map(
            rule ->
                Sentence.of(
                    "it follows from ",
                    words.candidates(rule.premises()),
                    " by the rule ",
                    words.rule(rule.name())))
        .orElse(Sentence.of("it follows from ", sources()));
  }

  private String sources() {
    if (learned.space().clauses().isEmpty()) {
      return "the givens";
    }
    return words.problem().givens().isEmpty() ? "the examples" : "the examples and givens";
  }

  private Sentence violator(int id, int example) {
    return Sentence.of(
        words.labelled(example),
        " violates it ",
        words.violation(words.constraintOf(id), words.exampleAt(example).values()),
        ".");
  }

  private Explanation excluded(int id, List<Integer> violators, Optional<NearMiss> miss) {
    List<Sentence> sentences = new ArrayList<>();
    List<Integer> others = violators.subList(1, violators.size());
    if (!others.isEmpty()) {
      sentences.add(
          Sentence.of(
              Words.agree(others, "So does ", "So do "), words.examples(others, Words.FEW), "."));
    }
    miss.ifPresent(
        near ->
            sentences.add(
                Sentence.of(
                    "It ",
                    held(near),
                    " positive examples, so it may be a true rule and ",
                    Words.agree(violators, "that example", "those examples"),
                    " wrong.")));
    return new Explanation(
        Sentence.of(words.candidate(id), " is excluded: ", violator(id, violators.get(0))),
        sentences);
  }

  Explanation nearMiss(NearMiss miss) {
    List<Sentence> sentences = new ArrayList<>();
    for (int example : miss.violators()) {
      Assignment values = words.exampleAt(example).values();
      Sentence how = words.violation(words.constraintOf(miss.candidate()), values);
      sentences.add(Sentence.capitalised(words.example(example), " violates it ", how, "."));
    }
    if (miss.conflicts() > 0) {
      String conflicts = Numerals.count(miss.conflicts(), "conflict");
      sentences.add(Sentence.of("As a rule, it would remove ", conflicts, "."));
    }
    Sentence violators = words.examples(miss.violators(), Words.FEW);
    return new Explanation(
        Sentence.of(
            words.candidate(miss.candidate()), " ", held(miss), ", all but ", violators, "."),
        sentences);
  }

  private static String held(NearMiss miss) {
    return "held in " + Numerals.number(miss.held()) + " of " + Numerals.number(miss.tested());
  }

  private Explanation open(int id, Reason.Open open) {
    List<Sentence> sentences = new ArrayList<>();
    int positives = reasons.exclusions().positives().size();
    if (open.tested() > 0) {
      sentences.add(
          Sentence.of(
              switch (open.tested()) {
                case 1 -> "It held in the one positive example";
                case 2 -> "It held in both positive examples";
                default -> "It held in all " + Numerals.count(open.tested(), "positive example");
              },
              open.tested() < positives ? " with values for its variables." : "."));
    } else if (positives > 0) {
      sentences.add(Sentence.of("No positive example has values for all its variables."));
    }
    for (Clause clause : open.clauses().subList(0, Math.min(2, open.clauses().size()))) {
      List<Integer> rivals = clause.candidates().stream().filter(c -> c != id).boxed().toList();
      sentences.add(
          Sentence.of(
              "It would reject ",
              words.labelled(clause.example()),
              ", but so would ",
              Words.list(rivals, words::candidate, "or", Words.FEW),
              "."));
    }
    sentences.add(doubt(id, open.doubt()));
    String headline =
        open.doubt() instanceof Reason.Witness
            ? " is open: no positive example violates it, and nothing forces it."
            : " is open: no positive example violates it, and it was not shown to be forced.";
    return new Explanation(Sentence.of(words.candidate(id), headline), sentences);
  }

  private Sentence doubt(int id, Reason.Doubt doubt) {
    if (doubt instanceof Reason.Witness witness) {
      return Sentence.of(
          "A witness, which violates it and has no known label: ",
          witness(id, witness.values()),
          ". If that is positive, the candidate is excluded.");
    } else if (doubt instanceof Reason.Entailed) {
      return Sentence.of(
          "It has no witness: the level ",
          Span.code(Inference.ENTAILMENT.word()),
          " would fix it, though ",
          Span.code(learned.level().word()),
          " does not.");
    } else if (doubt instanceof Reason.NoSolutions) {
      return Sentence.of("It has no witness, because the model has no solution at all.");
    }
    return Sentence.of("The budget ran out before a witness or a proof was found.");
  }

  /** All its values if they are few, and else how it differs from the nearest positive example. */
  private Sentence witness(int id, Assignment values) {
    int[] variables = words.variablesIn(values);
    if (variables.length <= Words.MAX_VALUES) {
      return Sentence.of(words.inputs(values), words.values(values, variables));
    }
    return reasons.exclusions().positives().stream()
        .filter(
            example ->
                Arrays.equals(variables, words.variablesIn(words.exampleAt(example).values())))
        .filter(example -> differences(example, values).length <= Words.MAX_VALUES)
        .min(Comparator.comparingInt(example -> differences(example, values).length))
        .map(
            example ->
                Sentence.of(
                    words.example(example),
                    " changed to ",
                    words.values(values, differences(example, values))))
        .orElseGet(
            () ->
                Sentence.of(
                    words.inputs(values),
                    "a complete example ",
                    words.violation(words.constraintOf(id), values),
                    RuleConstraint.isBuiltIn(words.constraintOf(id))
                        ? ""
                        : Sentence.of(
                            " (", Span.code("acq suggest --for"), " prints one in full)")));
  }

  /** The variables in which they differ, up to one more than can be shown. */
  private int[] differences(int example, Assignment values) {
    Assignment own = words.exampleAt(example).values();
    return IntStream.of(words.variablesIn(values))
        .filter(v -> own.get(v) != values.get(v))
        .limit(Words.MAX_VALUES + 1L)
        .toArray();
  }
}
