package dev.acq.patterns.likely;

import dev.acq.patterns.Readings;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A plan that is being changed, and how badly it breaks some rules. What the plan broke to begin
 * with does not count. For one thread.
 */
final class Draft {
  private final int[] values;
  private final Watch[] watches;
  private final int[][] allowed;
  private final int[][] penalties;
  private final int[][] visits;
  // The rules that often turn a move down come first.
  private final int[] order;
  private final Readings scratch = new Readings();
  // Triples of a watch, or -1 for a value; the place or variable; and what it was before.
  private int[] journal = new int[96];
  private int length;
  private int visit;
  private long work;
  private int penalty;

  Draft(int[] start, List<Watch> rules) {
    this.values = start.clone();
    this.watches = rules.toArray(Watch[]::new);
    this.order = IntStream.range(0, watches.length).toArray();
    this.allowed = new int[watches.length][];
    this.penalties = new int[watches.length][];
    this.visits = new int[watches.length][];
    for (int rule = 0; rule < watches.length; rule++) {
      allowed[rule] = new int[watches[rule].places()];
      for (int place = 0; place < allowed[rule].length; place++) {
        allowed[rule][place] = watches[rule].penalty(place, values, scratch);
      }
      penalties[rule] = new int[allowed[rule].length];
      visits[rule] = new int[allowed[rule].length];
    }
  }

  int[] values() {
    return values;
  }

  Watch[] watches() {
    return watches;
  }

  int penalty() {
    return penalty;
  }

  /** How many cells have been read so far. */
  long work() {
    return work;
  }

  /** A point to which {@link #undo} can go back. */
  int mark() {
    return length;
  }

  void set(int variable, int value) {
    if (values[variable] != value) {
      log(-1, variable, values[variable]);
      values[variable] = value;
    }
  }

  void swap(int one, int other) {
    int value = values[one];
    set(one, values[other]);
    set(other, value);
  }

  private void log(int rule, int at, int old) {
    if (length == journal.length) {
      journal = Arrays.copyOf(journal, 2 * length);
    }
    journal[length++] = rule;
    journal[length++] = at;
    journal[length++] = old;
  }

  /** Takes in the values set since a mark. It may stop, and must be undone, at the first breach. */
  void judge(int mark, boolean stopAtBreach) {
    int end = length;
    visit++;
    for (int turn = 0; turn < order.length; turn++) {
      int rule = order[turn];
      for (int entry = mark; entry < end; entry += 3) {
        for (int place : watches[rule].placesOf(journal[entry + 1])) {
          if (visits[rule][place] != visit) {
            visits[rule][place] = visit;
            work += watches[rule].work(place);
            int now =
                Math.max(0, watches[rule].penalty(place, values, scratch) - allowed[rule][place]);
            if (now != penalties[rule][place]) {
              log(rule, place, penalties[rule][place]);
              penalty += now - penalties[rule][place];
              penalties[rule][place] = now;
              if (stopAtBreach) {
                order[turn] = order[Math.max(0, turn - 1)];
                order[Math.max(0, turn - 1)] = rule;
                return;
              }
            }
          }
        }
      }
    }
  }

  void undo(int mark) {
    while (length > mark) {
      int old = journal[--length];
      int at = journal[--length];
      int rule = journal[--length];
      if (rule < 0) {
        values[at] = old;
      } else {
        penalty += old - penalties[rule][at];
        penalties[rule][at] = old;
      }
    }
  }

  /** For a draft that has been kept: what it no longer breaks may not be broken again. */
  void tighten() {
    for (int rule = 0; rule < watches.length; rule++) {
      for (int place = 0; place < allowed[rule].length; place++) {
        if (allowed[rule][place] > 0) {
          allowed[rule][place] = watches[rule].penalty(place, values, scratch);
        }
      }
    }
  }

  /** For a draft that breaks nothing. */
  void keep() {
    length = 0;
  }

  /** The variables of some breach since the draft was last kept; there must be one. */
  int[] culprits(SplittableRandom random) {
    int entries = length / 3;
    for (int entry = random.nextInt(entries); ; entry = (entry + 1) % entries) {
      int rule = journal[3 * entry];
      if (rule >= 0 && penalties[rule][journal[3 * entry + 1]] > 0) {
        return watches[rule].culprits(journal[3 * entry + 1], values, scratch);
      }
    }
  }
}
