package dev.acq.ide.learned;

import dev.acq.analysis.explain.Explainer;
import dev.acq.analysis.scopes.ScopeMatrix;
import dev.acq.analysis.scopes.ScopeMatrix.Mark;
import dev.acq.core.Cancellation;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Candidate;
import dev.acq.ide.findings.ConjectureRow;
import dev.acq.ide.findings.Counts;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.findings.Results;
import dev.acq.ide.findings.Scope;
import dev.acq.ide.fixes.Fix;
import dev.acq.ide.fixes.QuestionFixes;
import dev.acq.ide.rules.LearnedRules;
import dev.acq.ide.text.Sentences;
import dev.acq.ide.text.StyledLine;
import dev.acq.ide.text.Tone;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** The candidates of one result as a table and as a matrix. Immutable, and quick to read. */
public final class LearnedModel {
  /** The matrix puts a part on more variables on its diagonal. */
  private static final int WIDEST_PART = 4;

  private final Findings findings;
  private final Results results;
  private final List<ConjectureRow> conjectures;
  private final List<CandidateRow> rows = new ArrayList<>();
  private final Optional<ScopeMatrix> matrix;

  private LearnedModel(Findings findings, Results results) {
    this.findings = findings;
    conjectures = results.forecast().conjectures();
    this.results = results;
    matrix =
        isOfPairs(results)
            ? Optional.of(results.analysis().scopes(Cancellation.NEVER))
            : Optional.empty();
    Vocabulary vocabulary = results.vocabulary();
    for (Candidate candidate : results.model().problem().candidates()) {
      CandidateRow row =
          new CandidateRow(
              candidate.id(),
              LearnedRules.ruleOf(candidate).isPresent()
                  ? "all"
                  : Scope.of(candidate).title(vocabulary),
              candidate
                  .asWritten(vocabulary)
                  .filter(unused -> LearnedRules.ruleOf(candidate).isEmpty())
                  .orElseGet(() -> candidate.constraint().source(vocabulary)),
              Objects.requireNonNullElse(candidate.name(), ""),
              results.status(candidate),
              results.model().trace().candidate(candidate.id()));
      rows.add(row);
    }
  }

  /**
   * Where candidates are of whole rows, most are wide, or few join two variables, a matrix is a
   * stripe or a blank.
   */
  private static boolean isOfPairs(Results results) {
    if (results.isGeneral() || results.analysis().rules().listsFamilies()) {
      return false;
    }
    int[] widths =
        results.model().problem().candidates().stream()
            .mapToInt(
                each ->
                    each.constraint().parts().stream()
                        .mapToInt(part -> part.scope().length)
                        .max()
                        .orElse(0))
            .toArray();
    long joining =
        results.model().problem().candidates().stream()
            .flatMap(each -> each.constraint().parts().stream())
            .filter(part -> part.scope().length > 1 && part.scope().length <= WIDEST_PART)
            .count();
    return 2 * joining >= results.vocabulary().size()
        && 2 * IntStream.of(widths).filter(width -> width <= WIDEST_PART).count() >= widths.length;
  }

  /** Prints every candidate, so it belongs on a background thread. Empty if nothing was learned. */
  public static Optional<LearnedModel> of(Findings findings) {
    return findings.results().map(results -> new LearnedModel(findings, results));
  }

  /** Every candidate, at the position of its index. */
  public List<CandidateRow> rows() {
    return Collections.unmodifiableList(rows);
  }

  /**
   * The candidates in a cell of the matrix. The diagonal has those on one variable, and those with
   * a part on more than four.
   */
  public List<CandidateRow> rows(int a, int b) {
    return matrix.orElseThrow().cell(a, b).candidates().mapToObj(rows::get).toList();
  }

  public Counts counts(int a, int b) {
    ScopeMatrix.Cell cell = matrix.orElseThrow().cell(a, b);
    return new Counts(cell.count(Mark.FIXED), cell.count(Mark.EXCLUDED), cell.count(Mark.OPEN));
  }

  /** The names along either side of the matrix; none where a matrix would not help. */
  public List<String> variables() {
    return matrix.isEmpty()
        ? List.of()
        : results.vocabulary().variables().stream().map(Variable::name).toList();
  }

  public List<ConjectureRow> conjectures() {
    return conjectures;
  }

  /** The full reason for a status. It may call a solver, so it belongs on a background thread. */
  public List<StyledLine> explain(CandidateRow row, Cancellation cancellation) {
    Explainer explainer = results.analysis().explainer();
    // The full reason would ground a rule on every instance.
    return results.isGeneral()
        ? List.of(
            StyledLine.of(
                0,
                results
                    .analysis()
                    .rules()
                    .of(results.model().problem().candidates().get(row.index()))
                    .sentence(),
                StyledLine.Style.HEADING),
            Sentences.line(0, explainer.because(row.index())))
        : Sentences.lines(explainer.candidate(row.index(), cancellation));
  }

  /** For an open candidate, the fix that adds an example which tests it. */
  public Optional<Fix> discriminate(CandidateRow row) {
    Candidate candidate = results.model().problem().candidates().get(row.index());
    return row.status() == Tone.OPEN && (!results.isGeneral() || results.hasExampleQuestions())
        ? Optional.of(QuestionFixes.forCandidate(findings, candidate, results.vocabulary()))
        : Optional.empty();
  }
}
