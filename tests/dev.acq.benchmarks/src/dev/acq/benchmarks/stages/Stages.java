package dev.acq.benchmarks.stages;

import static dev.acq.core.Cancellation.NEVER;

import dev.acq.analysis.predict.Predictions;
import dev.acq.benchmarks.workloads.Workload;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Problem;
import dev.acq.grounder.GroundModel;
import dev.acq.learner.Learned;
import dev.acq.learner.Learner;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.questions.Questioner;
import dev.acq.learner.questions.Request;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Times each stage between a file and an answer, in a warm process. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
@State(Scope.Benchmark)
public class Stages {
  /** The level of inference to learn at. */
  @State(Scope.Benchmark)
  public static class Level {
    @Param public Inference inference;
  }

  private Workload sudoku;
  private Problem problem;
  private VersionSpace allButLast;
  private Example last;
  private VersionSpace early;
  private GroundModel table;
  private Learned tableLearned;

  @Setup
  public void prepare() {
    sudoku = Workload.sudoku(2000);
    problem = sudoku.ground().problem();
    last = problem.examples().get(1999);
    allButLast = VersionSpace.of(problem.withExamples(problem.examples().subList(0, 1999)), NEVER);
    early = VersionSpace.of(problem.withExamples(problem.examples().subList(0, 200)), NEVER);
    table = Workload.noisyTable().ground();
    tableLearned = Learner.learn(table.problem(), Inference.DEFAULT, NEVER);
  }

  @Benchmark
  public Object grounding() {
    return sudoku.ground();
  }

  @Benchmark
  public Object learning(Level level) {
    return Learner.learn(problem, level.inference, NEVER);
  }

  @Benchmark
  public Object update() {
    return allButLast.with(last, NEVER);
  }

  /** With nothing cached from an earlier question, as in {@code acq suggest}. */
  @Benchmark
  public Object question() {
    return new Questioner().next(early, Request.PARTIAL, NEVER);
  }

  @Benchmark
  public Object mining() {
    return new Predictions(table, tableLearned).conjectures(NEVER);
  }
}
