package dev.acq.ide.scheduling;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Sources;
import dev.acq.core.source.UnreadableException;
import dev.acq.ide.Document;
import dev.acq.ide.findings.Findings;
import dev.acq.language.Codes;
import dev.acq.tables.options.Wildcards;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The last analysis of a few models, so that saving what an editor has learned does not learn it
 * again. One is reused only while every file that it read still has the same text.
 */
public final class Analyses {
  private static final int MODELS = 8;
  private static final int POLL_MILLIS = 10;

  /** A reading of a file, to tell whether the file would still read the same. */
  private record Reading(Path file, int megabytes, Optional<String> text) {
    boolean holds(Sources sources) {
      try {
        return text.equals(Optional.of(sources.read(file, megabytes)));
      } catch (UnreadableException e) {
        return text.isEmpty();
      }
    }
  }

  private static final class Run {
    final String text;
    final Collection<Reading> readings = new ConcurrentLinkedQueue<>();
    final CountDownLatch ended = new CountDownLatch(1);
    volatile boolean finished;

    /** Until it has finished, those of an earlier run, whose grounding it reuses. */
    volatile SoftReference<@Nullable Findings> findings;

    Run(String text, SoftReference<@Nullable Findings> earlier) {
      findings = earlier;
      this.text = text;
    }
  }

  private final Map<Path, Run> runs = new LinkedHashMap<>();
  private final Function<Path, ? extends Collection<Path>> modelsAround;
  private final BiConsumer<Path, Throwable> log;

  /**
   * Thread-safe.
   *
   * @param modelsAround the models that might import a file
   * @param log is told of a fault of Acq's own, for which the model also gets an error
   */
  public Analyses(
      Function<Path, ? extends Collection<Path>> modelsAround, BiConsumer<Path, Throwable> log) {
    this.modelsAround = modelsAround;
    this.log = log;
  }

  /** Analyses a text, or waits for the thread that is doing so. */
  public Findings of(Path file, String text, Sources others, Cancellation cancellation) {
    Document document = new Document(file, text, others);
    return of(document, Findings.none(document), cancellation);
  }

  /** The same, going on from {@code shown} if the model's last analysis is forgotten. */
  Findings of(Document document, Findings shown, Cancellation cancellation) {
    return analyse(document, shown, true, cancellation);
  }

  /** The same for a caller that wants only the problems, which spares mining conjectures. */
  public Findings check(Path file, String text, Sources others, Cancellation cancellation) {
    Document document = new Document(file, text, others);
    return analyse(document, Findings.none(document), false, cancellation);
  }

  private Findings analyse(
      Document wanted, Findings shown, boolean mines, Cancellation cancellation) {
    Path file = wanted.file();
    String text = wanted.text();
    Sources others = wanted.sources();
    Run last = last(file);
    if (last != null && last.text.equals(text)) {
      await(last, cancellation);
      Findings known = last.findings.get();
      if (last.finished
          && known != null
          && !(mines && known.hasProblemsOnly())
          && !lacksImporter(known.problems())
          && !hasNewMatch(known.files())
          && last.readings.stream().allMatch(reading -> reading.holds(others))) {
        return known;
      }
    }
    var run = new Run(text, last == null ? new SoftReference<>(null) : last.findings);
    remember(file, run);
    try {
      Findings earlier = Objects.requireNonNullElse(run.findings.get(), shown);
      Document document = earlier.document().edited(text, recording(others, run));
      Findings findings = update(earlier, document, mines, cancellation);
      run.findings = new SoftReference<>(findings);
      run.finished = true;
      return findings;
    } finally {
      run.ended.countDown();
    }
  }

  /** Whether a path with {@code *} among the files of an analysis now stands for a further one. */
  private static boolean hasNewMatch(Collection<Path> files) {
    return files.stream()
        .filter(Wildcards::hasWildcard)
        .anyMatch(named -> !files.containsAll(Wildcards.files(named)));
  }

  /** Whether any new model could mend these problems, by importing the one that has them. */
  public static boolean lacksImporter(List<Diagnostic> problems) {
    return problems.stream().anyMatch(problem -> problem.code().equals(Codes.NOTHING_TO_LEARN));
  }

  /** A model that defeats the analysis gets an error, and keeps no other from being learned. */
  private Findings update(
      Findings earlier, Document document, boolean mines, Cancellation cancellation) {
    Supplier<Collection<Path>> models = () -> modelsAround.apply(document.file());
    try {
      return mines
          ? earlier.update(document, models, cancellation)
          : earlier.check(document, models, cancellation);
    } catch (CancellationException e) {
      throw e;
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
      log.accept(document.file(), e);
      return earlier.failed(document, e);
    }
  }

  /** Lets the next analysis of a model start from nothing. */
  public synchronized void forget(Path file) {
    runs.remove(file);
  }

  private synchronized @Nullable Run last(Path file) {
    return runs.get(file);
  }

  private synchronized void remember(Path file, Run run) {
    runs.remove(file);
    runs.put(file, run);
    if (runs.size() > MODELS) {
      runs.remove(runs.keySet().iterator().next());
    }
  }

  private static Sources recording(Sources sources, Run run) {
    return (file, megabytes) -> {
      Optional<String> read = Optional.empty();
      try {
        read = Optional.of(sources.read(file, megabytes));
        return read.get();
      } finally {
        if (run.ended.getCount() > 0) {
          run.readings.add(new Reading(file, megabytes, read));
        }
      }
    };
  }

  private static void await(Run run, Cancellation cancellation) {
    try {
      while (!run.ended.await(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        cancellation.check();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }
}
