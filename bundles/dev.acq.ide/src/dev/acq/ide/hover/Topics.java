package dev.acq.ide.hover;

import dev.acq.analysis.TestedExpectation;
import dev.acq.core.Numerals;
import dev.acq.core.Variable;
import dev.acq.core.problem.Candidate;
import dev.acq.grounder.library.LibraryEntry;
import dev.acq.ide.Document;
import dev.acq.ide.findings.Results;
import dev.acq.ide.names.Cells;
import dev.acq.ide.rules.RuleRow;
import dev.acq.ide.text.Sentences;
import dev.acq.ide.text.Shift;
import dev.acq.ide.text.StyledLine;
import dev.acq.ide.text.StyledLine.Style;
import dev.acq.language.names.Definition;
import dev.acq.language.parsing.Layout;
import dev.acq.language.parsing.Segment;
import dev.acq.language.parsing.Token;
import dev.acq.learner.Learned;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What was learned about a variable, a relation, or the statement that a token is in. */
final class Topics {
  private static final int MOST_ROWS = 8;

  private final Document document;
  private final Layout layout;
  private final Results results;
  private final Segment statement;

  /** Where the statement started in the analysed text; -1 if it is newer. */
  private final int start;

  Topics(Document document, Results results, Segment statement) {
    this.document = document;
    this.results = results;
    this.statement = statement;
    layout = document.layout();
    start =
        new Shift(document.text(), results.document().text())
            .follow(document.span(statement).offset())
            .orElse(-1);
  }

  /** Empty if the token has nothing to do with learning. */
  List<StyledLine> about(int index) {
    Token token = layout.token(index);
    // The variables of a general model are copies, one for each instance, and are never shown.
    List<Variable> cells =
        results.isGeneral() ? List.of() : Cells.at(document, token, results.vocabulary());
    if (!cells.isEmpty()) {
      return variables(cells);
    }
    Optional<Definition> definition = document.definitionAt(token.offset());
    boolean lists =
        statement.kind() == Segment.Kind.RELATIONS || statement.kind() == Segment.Kind.PATTERNS;
    if (lists && token.text().matches("[<>!=≠≤≥]=?")) {
      return headed("relation " + token.text(), Relations.listed(results, document, index));
    }
    if (definition.isEmpty()) {
      boolean isCall = token.isName() && layout.token(index + 1).is("(");
      return isCall ? List.of() : statement();
    }
    return switch (definition.get().kind()) {
      case RELATION ->
          join(
              List.of(Hovers.declaration(definition.get())),
              Listing.of(results, Relations.named(results, token.value())));
      case CANDIDATE ->
          statement.kind() == Segment.Kind.EXPECT
              ? join(statement(), captioned(token))
              : statement();
      case EXAMPLE, RULE, LIBRARY -> statement();
      case VARIABLE, CONSTANT, DOMAIN -> rulesOn(definition.get());
      default -> List.of();
    };
  }

  private List<StyledLine> rulesOn(Definition name) {
    List<RuleRow> rules = results.isGeneral() ? results.rulesOn(name.name()) : List.of();
    return rules.isEmpty() ? List.of() : join(List.of(Hovers.declaration(name)), Listing.of(rules));
  }

  private List<StyledLine> variables(List<Variable> cells) {
    Variable first = cells.get(0);
    int end = first.index() + cells.size();
    String name =
        cells.size() == 1
            ? first.name()
            : first.shape().name() + " (" + Numerals.count(cells.size(), "cell") + ")";
    String domain = Sentences.shortened(results.vocabulary().source(first.domain()), 80);
    return headed(
        name + " : " + domain,
        results.analysis().problem().candidates().stream()
            .filter(
                each ->
                    Arrays.stream(each.constraint().scope())
                        .anyMatch(v -> v >= first.index() && v < end)));
  }

  private List<StyledLine> captioned(Token caption) {
    return Listing.of(
        results,
        results.analysis().problem().candidates().stream()
            .filter(
                each ->
                    each.name() != null && (each.name() + "[").startsWith(caption.value() + "[")));
  }

  private List<StyledLine> statement() {
    if (start < 0) {
      return List.of();
    }
    return switch (statement.kind()) {
      case RELATIONS, CANDIDATE, PATTERNS -> entries(List.of(start));
      case LIBRARY -> library();
      case RULE -> rule();
      case ACCEPT -> accepted();
      case POSITIVE, NEGATIVE, UNLABELLED, EXAMPLES -> ExampleTopic.at(results, start);
      case EXPECT -> expectations();
      case PREDICT -> results.forecast().explain(results.forecast().at(document.file(), start));
      default -> List.of();
    };
  }

  private List<StyledLine> library() {
    Layout earlier = results.document().layout();
    return entries(
        earlier.statementOf(earlier.indexAt(start)).stream()
            .flatMap(library -> library.entries().stream())
            .map(entry -> earlier.token(entry.first()).offset())
            .toList());
  }

  private List<StyledLine> accepted() {
    List<String> sources =
        results.model().general().stream()
            .flatMap(general -> general.decisions().stream())
            .filter(decision -> results.startsAt(decision.location(), start))
            .map(decision -> decision.rule().source())
            .toList();
    return results.rules().knownRows().stream()
        .filter(row -> row.rule().filter(rule -> sources.contains(rule.source())).isPresent())
        .map(RuleRow::line)
        .toList();
  }

  private List<StyledLine> entries(List<Integer> starts) {
    List<RuleRow> rules = results.rules().areOffered() ? results.rulesAt(starts) : List.of();
    if (!rules.isEmpty() && results.isGeneral()) {
      return Listing.of(rules);
    }
    IntStream ids =
        results.entries().stream()
            .filter(entry -> starts.contains(entry.location().offset()))
            .flatMapToInt(LibraryEntry::candidates);
    List<StyledLine> candidates = Listing.of(results, results.candidates(ids.distinct()));
    return rules.isEmpty() ? candidates : join(Listing.of(rules), candidates);
  }

  private List<StyledLine> rule() {
    String name = layout.token(statement.first() + 1).value();
    Learned learned = results.learned();
    int[] derived =
        learned.fixed().stream()
            .filter(id -> learned.ruleFor(id).filter(rule -> rule.name().equals(name)).isPresent())
            .toArray();
    String heading =
        "rule "
            + name
            + " fixes "
            + Numerals.count(derived.length, "candidate")
            + " by forward chaining";
    return join(
        List.of(StyledLine.of(0, heading, Style.HEADING)),
        Listing.of(results, results.candidates(Arrays.stream(derived))));
  }

  private List<StyledLine> expectations() {
    List<TestedExpectation> tests =
        results.analysis().expectations().stream()
            .filter(tested -> results.startsAt(tested.expectation().location(), start))
            .toList();
    List<StyledLine> lines = new ArrayList<>();
    results
        .notes()
        .at(start)
        .forEach(
            note -> lines.add(Listing.heading("This expectation: " + note.text(), note.tone())));
    List<String> failures =
        tests.stream()
            .flatMap(tested -> tested.failure().stream())
            .map(failure -> failure.message())
            .toList();
    failures.stream()
        .limit(MOST_ROWS)
        .forEach(message -> lines.add(StyledLine.of(1, message, Style.PLAIN)));
    lines.addAll(Sentences.more(failures.size() - MOST_ROWS));
    return lines;
  }

  private List<StyledLine> headed(String heading, Stream<Candidate> candidates) {
    return join(List.of(StyledLine.of(0, heading, Style.CODE)), Listing.of(results, candidates));
  }

  private static List<StyledLine> join(List<StyledLine> first, List<StyledLine> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
