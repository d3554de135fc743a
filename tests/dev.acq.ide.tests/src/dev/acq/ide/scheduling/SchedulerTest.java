package dev.acq.ide.scheduling;

import static dev.acq.ide.Texts.FOLDER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Sources;
import dev.acq.ide.Document;
import dev.acq.ide.findings.Findings;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Plays the editor, the clock and the background thread by hand. */
class SchedulerTest implements Scheduler.Host {
  private static final Path MODEL = FOLDER.resolve("main.acq");
  private static final Path TABLE = FOLDER.resolve("good.csv");
  private static final String TEXT =
      "var a, b : 1..3  library { relations < }  positive from \"good.csv\"\n";

  private final Map<Path, String> texts = new HashMap<>(Map.of(MODEL, TEXT, TABLE, "a,b\n1,2\n"));
  private final Queue<Runnable> pauses = new ArrayDeque<>();
  private final Queue<Consumer<Cancellation>> started = new ArrayDeque<>();
  private final List<Findings> learned = new ArrayList<>();
  private final Scheduler scheduler =
      new Scheduler(new Analyses(file -> List.of(), (file, e) -> fail(e)), this, pauses::add);

  @Override
  public Document document(Path model) {
    return new Document(model, texts.get(model), Sources.DISK.overlaid(texts));
  }

  @Override
  public void start(Path model, Consumer<Cancellation> work) {
    started.add(work);
  }

  @Override
  public void learned(Findings findings) {
    learned.add(findings);
  }

  private void edit(Path file, String text) {
    texts.put(file, text);
    scheduler.changed(List.of(file));
  }

  private void settle() {
    while (!pauses.isEmpty()) {
      pauses.remove().run();
    }
    while (!started.isEmpty()) {
      started.remove().accept(Cancellation.NEVER);
    }
  }

  @BeforeEach
  void open() {
    scheduler.open(MODEL);
    settle();
    learned.clear();
  }

  @Test
  void onlyTheLastOfSeveralEditsIsLearned() {
    edit(MODEL, TEXT + "given a");
    scheduler.learnNow(MODEL);
    edit(MODEL, TEXT + "given a > ");
    edit(MODEL, TEXT + "given a > 0");
    assertFalse(scheduler.isCurrent(MODEL));
    settle();

    assertEquals(
        List.of(TEXT + "given a > 0"), learned.stream().map(f -> f.document().text()).toList());
    assertTrue(scheduler.isCurrent(MODEL));
  }

  @Test
  void aModelFollowsTheFilesThatItReadsAndNoOthers() {
    edit(FOLDER.resolve("other.csv"), "a\n");
    assertTrue(scheduler.isCurrent(MODEL));

    edit(TABLE, "a,b\n1,2\n2,1\n");
    settle();
    assertEquals(2, scheduler.findings(MODEL).results().orElseThrow().counts().excluded());
  }

  @Test
  void savingWhatWasLearnedLearnsNothing() {
    Findings before = scheduler.findings(MODEL);
    edit(MODEL, TEXT);
    settle();

    assertSame(before, scheduler.findings(MODEL));
  }

  @Test
  void aRunThatTheUserCancelledCanBeStartedAgain() {
    edit(MODEL, TEXT + "\n");
    scheduler.learnNow(MODEL);
    started.remove().accept(() -> true);
    settle();
    assertEquals(List.of(), learned);

    scheduler.learnNow(MODEL);
    settle();
    assertEquals(1, learned.size());
  }

  @Test
  void aModelIsOpenUntilItsLastEditorCloses() {
    scheduler.open(MODEL);
    scheduler.close(MODEL);
    assertTrue(scheduler.isCurrent(MODEL));

    edit(MODEL, TEXT + "\n");
    scheduler.learnNow(MODEL);
    scheduler.close(MODEL);
    settle();
    assertEquals(List.of(), learned);
  }
}
