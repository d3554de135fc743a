package dev.acq.predictor.mining;

import dev.acq.predictor.conjectures.Condition;
import dev.acq.predictor.conjectures.MiningSettings;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The variable that conjectures are about, in some examples. Its values fall into classes: those
 * that meet the same conclusions. The examples are sorted by class, so one pass over a bit set
 * counts every class.
 */
public final class Target {
  private final Column column;
  private final List<Condition> conclusions;
  private final boolean exhaustive;
  private final double effort;
  private final int[] counts;
  private final int[] classOfCode;
  private final int[][] classesOfConclusion;
  private final int[] rows;
  private final int[] classEnds;
  private final double[] timesLog;

  /**
   * For examples that all have a value in the column.
   *
   * @param subjects how many variables conjectures may be about, which share the budget
   */
  public Target(Column column, int[] examples, MiningSettings settings, int subjects) {
    effort = MiningLimits.effort(column, subjects);
    this.column = column;
    Conditions conditions = Conditions.forConclusions(column, examples, settings);
    boolean asked = settings.about().test(column.variable());
    conclusions = asked ? conditions.list() : List.of();
    exhaustive = !asked || conditions.isExhaustive();
    counts = column.count(examples);
    Map<BitSet, Integer> classes = new LinkedHashMap<>();
    classOfCode = new int[column.size()];
    for (int code = 0; code < classOfCode.length; code++) {
      classOfCode[code] = classes.computeIfAbsent(metBy(column.value(code)), key -> classes.size());
    }
    List<BitSet> met = List.copyOf(classes.keySet());
    classesOfConclusion = new int[conclusions.size()][];
    Arrays.setAll(
        classesOfConclusion,
        conclusion ->
            IntStream.range(0, met.size()).filter(each -> met.get(each).get(conclusion)).toArray());
    rows =
        Arrays.stream(examples)
            .mapToLong(row -> (long) classOfCode[column.code(row)] << 32 | row)
            .sorted()
            .mapToInt(key -> (int) key)
            .toArray();
    timesLog =
        IntStream.rangeClosed(0, rows.length)
            .mapToDouble(n -> n == 0 ? 0 : n * StrictMath.log(n))
            .toArray();
    classEnds = new int[met.size()];
    for (int code = 0; code < counts.length; code++) {
      classEnds[classOfCode[code]] += counts[code];
    }
    for (int each = 1; each < classEnds.length; each++) {
      classEnds[each] += classEnds[each - 1];
    }
  }

  private BitSet metBy(int value) {
    BitSet met = new BitSet();
    for (int i = 0; i < conclusions.size(); i++) {
      met.set(i, conclusions.get(i).allows(value));
    }
    return met;
  }

  public Column column() {
    return column;
  }

  /** Its part of one of the {@link MiningLimits}. */
  public int share(int limit) {
    return (int) (effort * limit);
  }

  public List<Condition> conclusions() {
    return conclusions;
  }

  /** How many examples there are. */
  public int size() {
    return rows.length;
  }

  public int classes() {
    return classEnds.length;
  }

  public int classSize(int index) {
    return classEnds[index] - (index == 0 ? 0 : classEnds[index - 1]);
  }

  public int classOf(int code) {
    return classOfCode[code];
  }

  /** The class of the example at a position in this target's order. */
  public int classAt(int position) {
    return classOfCode[column.code(rows[position])];
  }

  /** How many examples have the value with this code. */
  public int count(int code) {
    return counts[code];
  }

  /** The classes that meet a conclusion. The array must not be changed. */
  public int[] classesOf(int conclusion) {
    return classesOfConclusion[conclusion];
  }

  /** For each n up to the size, n log n. */
  double[] timesLog() {
    return timesLog;
  }

  int[] rows() {
    return rows;
  }

  boolean isExhaustive() {
    return exhaustive;
  }

  /** Counts some positions by class, and returns their number. */
  int countByClass(long[] positions, int[] into) {
    int word = 0;
    int inWholeWords = 0;
    int before = 0;
    for (int each = 0; each < classEnds.length; each++) {
      int end = classEnds[each];
      for (int last = end >> 6; word < last; word++) {
        inWholeWords += Long.bitCount(positions[word]);
      }
      int upToEnd =
          inWholeWords + (end % 64 == 0 ? 0 : Long.bitCount(positions[word] & ((1L << end) - 1)));
      into[each] = upToEnd - before;
      before = upToEnd;
    }
    return before;
  }

  int hits(int conclusion, int[] byClass) {
    int hits = 0;
    for (int each : classesOfConclusion[conclusion]) {
      hits += byClass[each];
    }
    return hits;
  }
}
