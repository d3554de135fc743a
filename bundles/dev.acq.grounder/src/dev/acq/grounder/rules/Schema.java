package dev.acq.grounder.rules;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A rule with parameters, under one binding of its generators. An instance is a row from the {@link
 * Matches} of each atom, such that the rows agree on the parameters. Immutable.
 */
final class Schema {
  private static final int UNBOUND = -1;

  /**
   * Gets the candidate of each atom, the conclusion's last, and tells whether to go on. It must not
   * keep the array.
   */
  interface Visitor {
    boolean visit(int[] candidates);
  }

  private final String name;
  private final int parameterCount;
  private final int[][] parameters;
  private final List<Matches> matches;
  private final Groups groups;
  private final Set<List<Integer>> combinations;
  private final int[] mentioned;

  /**
   * For atoms with the conclusion last, that are valid where the parameters have one of these
   * combinations of groups.
   */
  Schema(
      String name,
      List<Atom> atoms,
      List<Matches> matches,
      Groups groups,
      Set<List<Integer>> combinations) {
    this.name = name;
    this.parameterCount = combinations.iterator().next().size();
    this.parameters =
        atoms.stream()
            .map(atom -> atom.parameters().stream().mapToInt(each -> each).toArray())
            .toArray(int[][]::new);
    this.matches = matches;
    this.groups = groups;
    List<Integer> used =
        atoms.stream().flatMap(atom -> atom.parameters().stream()).distinct().toList();
    this.mentioned = used.stream().mapToInt(each -> each).toArray();
    this.combinations = project(combinations, used);
  }

  /** The combinations as far as they concern these parameters. */
  static Set<List<Integer>> project(Set<List<Integer>> combinations, List<Integer> parameters) {
    Set<List<Integer>> projected = new LinkedHashSet<>();
    combinations.forEach(each -> projected.add(parameters.stream().map(each::get).toList()));
    return projected;
  }

  String name() {
    return name;
  }

  int premiseCount() {
    return matches.size() - 1;
  }

  Matches matches(int atom) {
    return matches.get(atom);
  }

  /**
   * Visits the instances that have this row of a premise and whose candidates are in the sets,
   * until told to stop.
   */
  boolean join(
      int premise, int row, BitSet premises, BitSet conclusions, Runnable poll, Visitor visitor) {
    return new Join(premises, conclusions, poll, visitor).take(premise, row, matches.size());
  }

  /** One search for instances. */
  private final class Join {
    private final BitSet premises;
    private final BitSet conclusions;
    private final Runnable poll;
    private final Visitor visitor;
    private final int[] binding = new int[parameterCount];
    private final int[] chosen = new int[matches.size()];
    private int rowsTried;

    Join(BitSet premises, BitSet conclusions, Runnable poll, Visitor visitor) {
      this.premises = premises;
      this.conclusions = conclusions;
      this.poll = poll;
      this.visitor = visitor;
      Arrays.fill(binding, UNBOUND);
      Arrays.fill(chosen, UNBOUND);
    }

    /** Tries a row for one of so many atoms that have none yet. */
    boolean take(int atom, int row, int left) {
      if (++rowsTried % RuleGrounder.ROWS_PER_POLL == 0) {
        poll.run();
      }
      Matches table = matches.get(atom);
      int candidate = table.candidate(row);
      if (!(atom == premiseCount() ? conclusions : premises).get(candidate)) {
        return true;
      }
      int fresh = 0;
      boolean agrees = true;
      for (int column = 0; column < parameters[atom].length && agrees; column++) {
        int parameter = parameters[atom][column];
        int variable = table.variable(row, column);
        agrees =
            binding[parameter] == variable || (binding[parameter] == UNBOUND && isFree(variable));
        if (agrees && binding[parameter] == UNBOUND) {
          binding[parameter] = variable;
          fresh |= 1 << parameter;
        }
      }
      chosen[atom] = candidate;
      boolean goOn = !agrees || (left == 1 ? finish() : extend(left - 1));
      chosen[atom] = UNBOUND;
      for (; fresh != 0; fresh &= fresh - 1) {
        binding[Integer.numberOfTrailingZeros(fresh)] = UNBOUND;
      }
      return goOn;
    }

    private boolean isFree(int variable) {
      for (int bound : binding) {
        if (bound == variable) {
          return false;
        }
      }
      return true;
    }

    private boolean finish() {
      boolean valid =
          groups.count() == 1
              || combinations.contains(
                  IntStream.of(mentioned).mapToObj(each -> groups.of(binding[each])).toList());
      return !valid || visitor.visit(chosen);
    }

    /**
     * Goes on with an atom that is fully bound, else with one that is partly bound, else with any.
     */
    private boolean extend(int left) {
      int next = UNBOUND;
      int nextColumn = UNBOUND;
      for (int atom = 0; atom < chosen.length; atom++) {
        if (chosen[atom] != UNBOUND) {
          continue;
        }
        int bound = 0;
        for (int column = 0; column < parameters[atom].length; column++) {
          if (binding[parameters[atom][column]] != UNBOUND) {
            bound++;
            next = nextColumn == UNBOUND ? atom : next;
            nextColumn = nextColumn == UNBOUND ? column : nextColumn;
          }
        }
        if (bound == parameters[atom].length) {
          int row = matches.get(atom).find(binding, parameters[atom]);
          return row < 0 || take(atom, row, left);
        }
        next = next == UNBOUND ? atom : next;
      }
      return nextColumn == UNBOUND
          ? scan(next, matches.get(next).byCandidate(), 0, matches.get(next).size(), left)
          : follow(next, nextColumn, left);
    }

    private boolean follow(int atom, int column, int left) {
      RowIndex index = matches.get(atom).byColumn(column);
      int variable = binding[parameters[atom][column]];
      return scan(atom, index, index.start(variable), index.start(variable + 1), left);
    }

    private boolean scan(int atom, RowIndex index, int start, int end, int left) {
      for (int position = start; position < end; position++) {
        if (!take(atom, index.row(position), left)) {
          return false;
        }
      }
      return true;
    }
  }
}
