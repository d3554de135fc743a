package dev.acq.ide.findings;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.TestedExpectation;
import dev.acq.analysis.explain.Sentence;
import dev.acq.analysis.predict.PredictedCase;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.source.Location;
import dev.acq.grounder.Trace;
import dev.acq.grounder.general.General;
import dev.acq.grounder.general.Written;
import dev.acq.grounder.library.LibraryEntry;
import dev.acq.ide.rules.LearnedRules;
import dev.acq.ide.rules.RuleRow;
import dev.acq.ide.text.Sentences;
import dev.acq.ide.text.Tone;
import dev.acq.learner.Learned;
import dev.acq.learner.Status;
import dev.acq.patterns.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The annotations of one analysis, by the offset of their statement in the analysed text. */
public final class Notes {
  /** An annotation that is not yet placed. */
  public record Note(String text, Tone tone) {}

  /** An entry with more scopes or candidates than these gets its counts alone. */
  private static final int MOST_SCOPES = 6;

  private static final int MOST_CANDIDATES = 36;
  private static final int LONGEST_LINE = 140;
  private static final String GAP = "   ";

  private final Analysis analysis;
  private final Note top;
  private final Map<Integer, List<Note>> byOffset = new HashMap<>();
  private final Map<Integer, Sentence> contributions = new HashMap<>();

  Notes(Analysis analysis, Forecast forecast, LearnedRules rules, Cancellation cancellation) {
    this.analysis = analysis;
    top = summarize(analysis, forecast, rules);
    analysis.model().trace().entries().forEach(entry -> entry(entry, rules));
    examples(cancellation);
    analysis.expectations().stream()
        .collect(Collectors.groupingBy(tested -> tested.expectation().location()))
        .forEach(this::expectation);
    forecast.cases().forEach((statement, cases) -> prediction(statement, cases, forecast));
  }

  /** The state, and the counts of candidates and examples. */
  public Note top() {
    return top;
  }

  public List<Note> at(int offset) {
    return byOffset.getOrDefault(offset, List.of());
  }

  /** What an example that is written in the model's own file teaches. */
  public Optional<Sentence> contribution(int position) {
    return Optional.ofNullable(contributions.get(position));
  }

  private static Note summarize(Analysis analysis, Forecast forecast, LearnedRules rules) {
    Learned learned = analysis.learned();
    StringJoiner line = new StringJoiner(" · ");
    boolean hasCandidates = !analysis.problem().candidates().isEmpty();
    // Of built-in candidates, most are open for ever, and their count tells a planner nothing.
    boolean byRules =
        !learned.state().isBroken()
            && analysis.model().general().filter(General::hasBuiltIns).isPresent();
    if (byRules) {
      line.add(
          standings(rules.knownRows().stream().filter(row -> row.rule().isPresent()).toList()));
    } else if (hasCandidates || learned.state().isBroken()) {
      int undecided = learned.undecided().cardinality();
      line.add(learned.state().word());
      line.add(
          Counts.of(learned).text()
              + (undecided > 0
                  ? " (" + Numerals.number(undecided) + " undecided in the budget)"
                  : "")
              + (learned.state().isBroken() ? ", provisionally" : ""));
    }
    if (analysis.model().conjectures().isPresent()) {
      line.add(Numerals.count(forecast.conjectureCount(), "conjecture"));
    }
    line.add(labels(analysis.problem().examples().stream()));
    Tone tone =
        switch (learned.state()) {
          case OPEN ->
              byRules
                      && !rules.knownRows().isEmpty()
                      && rules.knownRows().stream().allMatch(row -> row.undecided().isEmpty())
                  ? Tone.PASSED
                  : Tone.OPEN;
          case CONVERGED -> Tone.PASSED;
          case COLLAPSED, UNSATISFIABLE -> Tone.FAILED;
        };
    return new Note(line.toString(), tone);
  }

  private static String labels(Stream<Example> examples) {
    Map<Label, Long> counts =
        examples.collect(
            Collectors.groupingBy(Example::label, TreeMap::new, Collectors.counting()));
    StringJoiner text = new StringJoiner(", ").setEmptyValue("no examples");
    counts.forEach(
        (label, count) ->
            text.add(Numerals.number(count) + " " + label.name().toLowerCase(Locale.ROOT)));
    return text.toString();
  }

  private void entry(LibraryEntry entry, LearnedRules rules) {
    Counts counts = countsOf(entry.candidates());
    List<Candidate> candidates =
        entry.candidates().mapToObj(analysis.problem().candidates()::get).toList();
    Optional<Rule> general = candidates.stream().findFirst().flatMap(LearnedRules::ruleOf);
    String text =
        general.filter(rule -> !(rule.statistic() instanceof Written)).isPresent()
            ? standings(rules.knownRows(candidates.stream()))
                + ", of "
                + Numerals.count(counts.total(), "candidate")
            : Bounds.of(candidates, analysis.learned())
                .orElse(counts.total() == 0 ? "no candidates" : counts.text());
    add(entry.location(), text, counts.tone());
    boolean isOfWholes =
        candidates.stream()
            .allMatch(each -> each.rung().isPresent() && !each.family().places().isEmpty());
    if (general.isPresent()
        || isOfWholes
        || counts.total() < 2
        || counts.total() > MOST_CANDIDATES) {
      return;
    }
    List<Scope> scopes = Scope.group(candidates.stream());
    if (scopes.size() == 1
        || (scopes.size() <= MOST_SCOPES && scopes.stream().allMatch(Scope::isNarrow))) {
      for (Scope scope : scopes) {
        Tone tone = countsOf(scope.candidates().stream().mapToInt(Candidate::id)).tone();
        add(entry.location(), lineOf(scope), tone);
      }
    }
  }

  /** Such as {@code 2 accepted and 7 likely rules}. */
  private static String standings(List<RuleRow> rows) {
    StringJoiner text = new StringJoiner(" and ").setEmptyValue("no");
    rows.stream()
        .collect(Collectors.groupingBy(RuleRow::status, TreeMap::new, Collectors.counting()))
        .forEach((status, count) -> text.add(Numerals.number(count) + " " + status));
    return text + (rows.size() == 1 ? " rule" : " rules");
  }

  private Counts countsOf(IntStream candidates) {
    return Counts.of(candidates.mapToObj(analysis.learned()::status).map(Tone::of));
  }

  private String lineOf(Scope scope) {
    Vocabulary vocabulary = analysis.vocabulary();
    StringJoiner line = new StringJoiner(GAP).add(scope.title(vocabulary));
    for (Status status : List.of(Status.FIXED, Status.EXCLUDED, Status.OPEN)) {
      List<String> forms =
          scope.candidates().stream()
              .filter(candidate -> analysis.learned().status(candidate.id()) == status)
              .map(candidate -> scope.shortForm(candidate, vocabulary))
              .toList();
      String listed = String.join(", ", forms);
      if (listed.length() > LONGEST_LINE / 2) {
        line.add(forms.size() + " " + status.word());
      } else if (!forms.isEmpty()) {
        line.add(status.word() + " " + listed);
      }
    }
    return line.toString();
  }

  private void examples(Cancellation cancellation) {
    Trace trace = analysis.model().trace();
    Set<Integer> conflicts = Set.copyOf(analysis.learned().space().conflicts());
    Map<Location, List<Integer>> tables = new LinkedHashMap<>();
    for (int position = 0; position < analysis.problem().examples().size(); position++) {
      Location statement = trace.exampleStatement(position);
      if (!statement.equals(trace.example(position))) {
        tables.computeIfAbsent(statement, key -> new ArrayList<>()).add(position);
      } else if (statement.file().equals(analysis.model().file())) {
        Sentence contribution = analysis.explainer().contribution(position, cancellation);
        contributions.put(position, contribution);
        String words =
            contribution.spans().stream().map(span -> span.text()).collect(Collectors.joining());
        add(statement, words, conflicts.contains(position) ? Tone.FAILED : Tone.PLAIN);
      }
    }
    tables.forEach(
        (statement, rows) -> {
          long inConflict = rows.stream().filter(conflicts::contains).count();
          String counts = labels(rows.stream().map(analysis.problem().examples()::get));
          add(
              statement,
              inConflict == 0 ? counts : counts + " · " + Numerals.count(inConflict, "conflict"),
              inConflict == 0 ? Tone.PLAIN : Tone.FAILED);
        });
  }

  private void expectation(Location statement, List<TestedExpectation> tests) {
    long failed = tests.stream().filter(tested -> !tested.holds()).count();
    String all = Numerals.number(tests.size());
    if (failed == 0) {
      add(statement, tests.size() == 1 ? "passes" : "all " + all + " pass", Tone.PASSED);
    } else {
      add(
          statement,
          tests.size() == 1 ? "fails" : "fails in " + Numerals.number(failed) + " of " + all,
          Tone.FAILED);
    }
  }

  private void prediction(Location statement, List<PredictedCase> cases, Forecast forecast) {
    long failed = cases.stream().filter(each -> forecast.problem(each).isPresent()).count();
    String text =
        cases.size() == 1
            ? forecast.summary(cases.get(0))
            : Numerals.number(cases.size() - failed)
                + " of "
                + Numerals.count(cases.size(), "case")
                + " predicted";
    add(statement, text, failed == 0 ? Tone.PLAIN : Tone.FAILED);
  }

  private void add(Location statement, String text, Tone tone) {
    if (statement.file().equals(analysis.model().file())) {
      Note note = new Note(Sentences.shortened(text, LONGEST_LINE), tone);
      byOffset.computeIfAbsent(statement.offset(), key -> new ArrayList<>()).add(note);
    }
  }
}
