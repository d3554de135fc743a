package dev.acq.benchmarks.paper;

import dev.acq.core.problem.Inference;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Rebuilds Table 3 of Bessiere et al. 2005, with entailment as a fourth level. It writes a table
 * for each kind of {@link Negatives}, and convergence.svg. Every figure but the times follows from
 * the seed.
 */
public final class PaperExperiment {
  private static final int DEFAULT_RUNS = 100;
  private static final int WARM_UP_RUNS = 2;
  private static final long DEFAULT_SEED = 2005;

  private PaperExperiment() {}

  public static void main(String[] arguments) throws IOException {
    if (arguments.length < 1 || arguments.length > 3) {
      System.err.println("Usage: PaperExperiment FOLDER [RUNS [SEED]]");
      System.exit(2);
    }
    Path folder = Files.createDirectories(Path.of(arguments[0]));
    int runs = arguments.length > 1 ? Integer.parseInt(arguments[1]) : DEFAULT_RUNS;
    long seed = arguments.length > 2 ? Long.parseLong(arguments[2]) : DEFAULT_SEED;
    Library library = new Library();
    // Lets the compiler warm up, or the first row would have to pay for it.
    measure(library, Negatives.STATED, WARM_UP_RUNS, ~seed);
    List<Series> stated = measure(library, Negatives.STATED, runs, seed);
    Files.writeString(folder.resolve("stated.md"), Table.of(stated));
    Files.writeString(folder.resolve("convergence.svg"), Plot.of(stated));
    List<Series> implied = measure(library, Negatives.IMPLIED, runs, seed);
    Files.writeString(folder.resolve("implied.md"), Table.of(implied));
  }

  /** One seed gives the same targets for both kinds of negative. */
  private static List<Series> measure(Library library, Negatives negatives, int runs, long seed) {
    SplittableRandom seeds = new SplittableRandom(seed);
    List<Series> all = new ArrayList<>();
    for (Pattern pattern : Pattern.values()) {
      SplittableRandom own = seeds.split();
      List<Map<Inference, Run.Result>> results = new ArrayList<>();
      while (results.size() < runs) {
        results.add(new Run(library, pattern, negatives, own.nextLong()).measure());
      }
      all.add(new Series(pattern, results));
      System.err.println(pattern.title() + ": " + runs + " runs done");
    }
    return all;
  }
}
