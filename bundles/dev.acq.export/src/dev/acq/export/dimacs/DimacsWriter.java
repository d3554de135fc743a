package dev.acq.export.dimacs;

import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.GroundRule;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Problem;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.export.program.Comments;
import dev.acq.learner.Clause;
import dev.acq.learner.Learned;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes the version space as clauses with one atom per candidate. They have as many models as Acq
 * counts.
 */
public final class DimacsWriter {
  /** Rules are ground lazily elsewhere, and can have far more instances than a file should. */
  static final int MOST_CLAUSES = 2_000_000;

  private final Learned learned;
  private final Location origin;
  private final Set<String> written = new HashSet<>();
  private final StringBuilder clauses = new StringBuilder();

  private DimacsWriter(Learned learned, Location origin) {
    this.learned = learned;
    this.origin = origin;
  }

  public static String write(Learned learned, Location origin, Cancellation cancellation) {
    return new DimacsWriter(learned, origin).theory(cancellation);
  }

  private String theory(Cancellation cancellation) {
    Problem problem = learned.problem();
    learned.excluded().stream().forEach(id -> add(IntStream.of(-(id + 1))));
    for (Clause clause : learned.space().clauses()) {
      cancellation.check();
      add(clause.candidates().stream().map(id -> id + 1));
    }
    if (learned.space().isCollapsed()) {
      add(IntStream.empty());
    }
    if (learned.level() != Inference.CLAUSES && !problem.rules().isEmpty()) {
      BitSet alive = learned.space().alive();
      alive.stream()
          .forEach(
              premise ->
                  problem.rules().withPremise(premise, alive, alive, cancellation, this::add));
    }
    learned.fixed().stream().forEach(id -> add(IntStream.of(id + 1)));
    StringBuilder out =
        new StringBuilder(
            comment(
                "The version space of "
                    + origin.file().getFileName()
                    + ", exported by Acq. An atom is true if its candidate is in the network."));
    for (Candidate candidate : problem.candidates()) {
      cancellation.check();
      out.append(comment((candidate.id() + 1) + " " + candidate.title(problem.vocabulary())));
    }
    return out.append("p cnf " + problem.candidates().size() + " " + written.size() + "\n")
        .append(clauses)
        .toString();
  }

  private void add(GroundRule rule) {
    add(
        IntStream.concat(
            rule.premises().stream().mapToInt(id -> -(id + 1)).sorted(),
            IntStream.of(rule.conclusion() + 1)));
  }

  private void add(IntStream literals) {
    String clause =
        literals.mapToObj(literal -> literal + " ").collect(Collectors.joining("", "", "0\n"));
    if (written.add(clause)) {
      clauses.append(clause);
    }
    if (written.size() > MOST_CLAUSES) {
      throw new InvalidInputException(
          origin,
          "cannot export more than "
              + Numerals.count(MOST_CLAUSES, "clause")
              + " to dimacs; with 'inference clauses' the rules are left out");
    }
  }

  private static String comment(String text) {
    return "c " + Comments.oneLine(text) + "\n";
  }
}
