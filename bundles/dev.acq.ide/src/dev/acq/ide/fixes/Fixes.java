package dev.acq.ide.fixes;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.predict.SuspiciousCell;
import dev.acq.core.problem.Candidate;
import dev.acq.core.source.Diagnostic;
import dev.acq.grounder.examples.Expectation;
import dev.acq.grounder.library.LibraryEntry;
import dev.acq.ide.Document;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.findings.Forecast;
import dev.acq.ide.findings.OpenScopes;
import dev.acq.ide.findings.Results;
import dev.acq.ide.rules.RuleRow;
import dev.acq.ide.text.Shift;
import dev.acq.ide.text.Span;
import dev.acq.ide.text.Tone;
import dev.acq.language.Codes;
import dev.acq.language.parsing.Segment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Offers the quick fixes that suit a place or a problem. Offering calls no solver. */
public final class Fixes {
  private static final int MOST_CANDIDATES = 4;
  private static final int MOST_RULES = 12;

  private Fixes() {}

  /** What a model that has collapsed or converged needs next. */
  public static List<Fix> nextSteps(Findings findings) {
    List<Fix> fixes = new ArrayList<>();
    findings.fresh().ifPresent(results -> addForModel(findings, results, fixes));
    return fixes;
  }

  /** The fixes for the problems and the statement at a caret, the most specific first. */
  public static List<Fix> at(Document document, Findings findings, int caret) {
    Optional<Segment> statement = document.statementAt(caret);
    List<Fix> fixes = new ArrayList<>();
    statement.ifPresent(found -> fixes.addAll(ExampleFixes.labels(document, found)));
    Optional<Results> results = findings.fresh();
    boolean canAsk = results.filter(Results::hasExampleQuestions).isPresent();
    if (canAsk && statement.filter(found -> found.kind().isEntry()).isPresent()) {
      fixes.add(QuestionFixes.mostUseful(findings));
    }
    problemsAt(document, findings, caret)
        .forEach(each -> fixes.addAll(of(findings.document(), findings, each)));
    if (results.isPresent()) {
      Shift back = new Shift(document.text(), findings.document().text());
      statement
          .map(found -> back.follow(document.span(found).offset()))
          .ifPresent(
              start ->
                  start.ifPresent(
                      offset -> addForStatement(findings, results.get(), offset, fixes)));
      rulesAt(document, results.get(), caret).stream()
          .filter(row -> row.undecided().isPresent())
          .limit(MOST_RULES)
          .forEach(row -> fixes.addAll(RuleFix.of(row)));
      addForModel(findings, results.get(), fixes);
    }
    Set<String> labels = new HashSet<>();
    return fixes.stream().filter(fix -> labels.add(fix.label())).toList();
  }

  /** The fixes for a marker of this model, located in the present text of its file. */
  public static List<Fix> of(Document model, Diagnostic diagnostic) {
    Findings findings = Findings.none(model);
    List<Fix> fixes = new ArrayList<>(of(model, findings, diagnostic));
    if (diagnostic.code().equals(OpenScopes.CODE)) {
      fixes.add(QuestionFixes.mostUseful(findings));
      fixes.add(QuestionFixes.partial(findings));
    } else if (diagnostic.code().equals(Analysis.CONFLICT)) {
      fixes.add(ConflictFixes.all(findings));
    }
    return fixes;
  }

  private static List<Fix> of(Document model, Findings findings, Diagnostic diagnostic) {
    if (diagnostic.code().equals(OpenScopes.CODE)) {
      List<String> data = diagnostic.data();
      return List.of(QuestionFixes.forScope(findings, data.get(0), data.subList(1, data.size())));
    }
    if (diagnostic.code().equals(SuspiciousCell.CODE)) {
      return CellFix.of(model, diagnostic);
    }
    return Anchor.at(model, diagnostic.location())
        .map(
            anchor ->
                diagnostic.code().equals(Analysis.CONFLICT)
                    ? ConflictFixes.suspect(findings, anchor)
                    : MistakeFixes.of(model, diagnostic, anchor))
        .orElse(List.of());
  }

  /** Those that touch the caret, then the others on its line. */
  private static Stream<Diagnostic> problemsAt(Document document, Findings findings, int caret) {
    Shift shift = new Shift(findings.document().text(), document.text());
    Span line =
        Span.between(
            document.lines().start(document.lines().lineOf(caret)), document.endOfLine(caret));
    Map<Diagnostic, Span> near = new LinkedHashMap<>();
    for (Diagnostic problem : findings.problems()) {
      if (problem.location().file().equals(document.file())) {
        shift
            .follow(Span.of(problem.location()))
            .filter(span -> span.offset() <= line.end() && span.end() >= line.offset())
            .ifPresent(span -> near.put(problem, span));
      }
    }
    Stream<Diagnostic> here =
        near.entrySet().stream()
            .sorted(Comparator.comparing(entry -> !entry.getValue().touches(caret)))
            .map(Map.Entry::getKey);
    return Stream.concat(here, inTableAt(document, findings, caret));
  }

  /**
   * A table is not open in this editor, so its values are mended from the statement that reads it.
   */
  private static Stream<Diagnostic> inTableAt(Document document, Findings findings, int caret) {
    Optional<Path> table =
        document
            .statementAt(caret)
            .map(statement -> document.layout().find(statement, "from"))
            .filter(from -> from >= 0)
            .flatMap(from -> document.resolve(document.layout().token(from + 1).value()));
    return findings.problems().stream()
        .filter(
            each ->
                List.of(Codes.OUTSIDE_DOMAIN, SuspiciousCell.CODE).contains(each.code())
                    && table.equals(Optional.of(each.location().file())))
        .limit(MOST_CANDIDATES);
  }

  /** The rules on the name at a caret, or else those of its library or entry. */
  private static List<RuleRow> rulesAt(Document document, Results results, int caret) {
    if (!results.rules().areOffered()) {
      return List.of();
    }
    Optional<Segment> statement = document.statementAt(caret);
    if (statement.filter(found -> found.kind() == Segment.Kind.LIBRARY).isPresent()) {
      return results.rules().knownRows();
    }
    if (statement.filter(found -> found.kind().isEntry()).isPresent()) {
      return results.rulesAt(
          new Shift(document.text(), results.document().text())
              .follow(document.span(statement.get()).offset()).stream().boxed().toList());
    }
    return document.definitionAt(caret).map(name -> results.rulesOn(name.name())).orElse(List.of());
  }

  private static void addForStatement(
      Findings findings, Results results, int start, List<Fix> fixes) {
    if (results.forecast().at(results.document().file(), start).stream()
        .anyMatch(each -> each.source().isInline() && !Forecast.valuesOf(each).isEmpty())) {
      fixes.add(PredictionFix.of(findings, start));
    }
    fixes.addAll(DraftFixes.at(findings, results, start));
    IntStream expected =
        results.model().expectations().stream()
            .filter(each -> results.startsAt(each.location(), start))
            .flatMapToInt(
                each ->
                    each instanceof Expectation.Status status
                        ? status.candidate().stream()
                        : IntStream.empty());
    IntStream listed =
        results.entries().stream()
            .filter(entry -> entry.location().offset() == start)
            .flatMapToInt(LibraryEntry::candidates);
    List<Candidate> open =
        results
            .candidates(IntStream.concat(expected, listed))
            .filter(each -> results.status(each) == Tone.OPEN)
            .limit(MOST_CANDIDATES + 1)
            .toList();
    if (results.hasExampleQuestions() && open.size() <= MOST_CANDIDATES) {
      open.forEach(
          each -> fixes.add(QuestionFixes.forCandidate(findings, each, results.vocabulary())));
    }
  }

  private static void addForModel(Findings findings, Results results, List<Fix> fixes) {
    results
        .repair()
        .ifPresent(
            repair -> {
              fixes.add(ConflictFixes.all(findings));
              repair.steps().stream()
                  .limit(MOST_CANDIDATES)
                  .map(step -> results.model().trace().example(step.example()))
                  .flatMap(place -> Anchor.at(results.document(), place).stream())
                  .forEach(anchor -> fixes.addAll(ConflictFixes.suspect(findings, anchor)));
            });
    if (results.hasExampleQuestions()) {
      fixes.add(QuestionFixes.mostUseful(findings));
      fixes.add(QuestionFixes.partial(findings));
    }
    if (PinFix.unpinned(results).findAny().isPresent()) {
      fixes.add(PinFix.of(findings));
    }
  }
}
