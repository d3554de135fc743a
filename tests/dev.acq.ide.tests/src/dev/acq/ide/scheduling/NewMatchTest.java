package dev.acq.ide.scheduling;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Sources;
import dev.acq.ide.Document;
import dev.acq.ide.findings.Findings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A model follows the files that come to match a path with {@code *}. */
class NewMatchTest implements Scheduler.Host {
  private static final String TEXT =
      "var a, b : 1..3  library { relations < }  positive from \"good-*.csv\"\n";

  @Override
  public Document document(Path model) {
    return new Document(model, TEXT, Sources.DISK);
  }

  @Override
  public void start(Path model, Consumer<Cancellation> work) {
    work.accept(Cancellation.NEVER);
  }

  @Override
  public void learned(Findings findings) {}

  @Test
  void aNewFileIsLearnedFromOnlyIfItMatches(@TempDir Path folder) throws IOException {
    Path model = folder.resolve("m.acq");
    Files.writeString(folder.resolve("good-1.csv"), "a,b\n1,2\n");
    Scheduler scheduler =
        new Scheduler(new Analyses(file -> List.of(), (file, e) -> fail(e)), this, task -> {});
    scheduler.open(model);
    assertEquals(1, scheduler.findings(model).results().orElseThrow().counts().excluded());

    scheduler.changed(List.of(Files.writeString(folder.resolve("bad-2.csv"), "a,b\n2,1\n")));
    assertTrue(scheduler.isCurrent(model));

    scheduler.changed(List.of(Files.writeString(folder.resolve("good-2.csv"), "a,b\n2,1\n")));
    scheduler.learnNow(model);
    assertEquals(2, scheduler.findings(model).results().orElseThrow().counts().excluded());
  }
}
