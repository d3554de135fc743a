package dev.acq.analysis;

import static dev.acq.core.Cancellation.NEVER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Sources;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TimeZone;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AnalyzerTest {
  private static final Path FILE = Path.of("model.acq").toAbsolutePath();
  private static final List<String> STATEMENTS =
      List.of(
          "const n = 4",
          "domain Kind = {Idle, busy}",
          "var x[1..n] : 1..n",
          "var kind : Kind",
          "given x[1] + x[2] <= 7",
          "relation apart(a, b) = abs(a - b) > 1",
          "library { relations <=, != over x }",
          "library { relations apart  candidate kind == busy -> x[i] > 1 for i in 1..n }",
          "rule transitive(a, b, c): a <= b and b <= c -> a <= c",
          "positive p { x = [1, 2, 2, 4], kind = Idle }",
          "positive from \"rows.csv\" { columns = [x, kind] }",
          "negative a { x[1] = 3, x[2] = 2 }",
          "negative b { x[2] = 3, x[3] = 2 }",
          "negative c { x = [1, 2, 4, 3] }",
          "expect fixed x[1] <= x[3]");
  private static final String MODEL = String.join("\n", STATEMENTS);

  private static Analysis analyze(Analyzer analyzer, String text, Cancellation cancellation) {
    Sources sources =
        Sources.DISK.overlaid(
            Map.of(FILE, text, FILE.resolveSibling("rows.csv"), "2,2,3,4,BUSY\n1,3,3,3,IDLE\n"));
    return analyzer.learn(analyzer.ground(sources, cancellation).orThrow(), cancellation);
  }

  private static Analysis analyze(String text) {
    return analyze(new Analyzer(FILE), text, NEVER);
  }

  private static Set<String> statuses(Analysis analysis) {
    Set<String> lines = new TreeSet<>();
    analysis
        .problem()
        .candidates()
        .forEach(
            each ->
                lines.add(
                    each.title(analysis.vocabulary())
                        + " "
                        + analysis.learned().status(each.id())));
    return lines;
  }

  private static List<String> explanations(Analysis analysis) {
    return IntStream.range(0, analysis.problem().candidates().size())
        .mapToObj(id -> analysis.explainer().candidate(id, NEVER).text())
        .toList();
  }

  @Test
  void theOrderOfStatementsChangesNoStatus() {
    Set<String> expected = statuses(analyze(MODEL));
    for (int seed = 0; seed < 30; seed++) {
      List<String> shuffled = new ArrayList<>(STATEMENTS);
      Collections.shuffle(shuffled, new Random(seed));
      assertEquals(expected, statuses(analyze(String.join("\n", shuffled))), shuffled::toString);
    }
  }

  @Test
  void anAddedExampleReusesTheLibraryAndGivesWhatAFirstRunWould() {
    Analyzer analyzer = new Analyzer(FILE);
    Analysis before = analyze(analyzer, MODEL, NEVER);
    String longer = MODEL + "\npositive late { x[1] = 2, x[3] = 1 }";
    Analysis after = analyze(analyzer, longer, NEVER);
    assertSame(before.problem().candidates().get(0), after.problem().candidates().get(0));
    assertEquals(explanations(analyze(longer)), explanations(after));
    assertTrue(before.passes() && !after.passes());
  }

  @Test
  void theRunAfterACancelledOneIsRight() {
    AtomicInteger polls = new AtomicInteger();
    Set<String> expected =
        statuses(analyze(new Analyzer(FILE), MODEL, () -> polls.incrementAndGet() < 0));
    int cancelled = 0;
    for (int stop = 0; stop < polls.get(); stop += 1 + polls.get() / 150) {
      Analyzer analyzer = new Analyzer(FILE);
      AtomicInteger left = new AtomicInteger(stop);
      try {
        analyze(analyzer, MODEL, () -> left.decrementAndGet() < 0);
      } catch (CancellationException e) {
        cancelled++;
      }
      assertEquals(expected, statuses(analyze(analyzer, MODEL, NEVER)));
    }
    assertTrue(cancelled > 20);
  }

  @Test
  void aThousandAnalysesLeaveNoThreadAndNoEarlierResultBehind() {
    Analyzer analyzer = new Analyzer(FILE);
    var first = new WeakReference<>(analyze(analyzer, MODEL, NEVER).vocabulary());
    Set<Thread> threads = Thread.getAllStackTraces().keySet();
    for (int run = 0; run < 1000; run++) {
      assertTrue(analyze(analyzer, MODEL + "\nvar extra" + run + " : bool", NEVER).passes());
    }
    Set<Thread> added = new HashSet<>(Thread.getAllStackTraces().keySet());
    added.removeAll(threads);
    assertEquals(Set.of(), added);
    System.gc();
    assertNull(first.get());
    Reference.reachabilityFence(analyzer);
  }

  @Test
  void localeAndTimeZoneChangeNothing() {
    List<String> expected = explanations(analyze(MODEL));
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    try {
      TimeZone.setDefault(TimeZone.getTimeZone("Asia/Kathmandu"));
      for (String tag : List.of("tr-TR", "ar-EG")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        assertEquals(expected, explanations(analyze(MODEL)));
      }
    } finally {
      Locale.setDefault(locale);
      TimeZone.setDefault(zone);
    }
  }
}
