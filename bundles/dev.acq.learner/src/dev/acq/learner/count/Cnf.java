package dev.acq.learner.count;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * Clauses over the atoms 1 to {@link #atoms()}, as in DIMACS: a negative number is a negated atom.
 * No clause mentions an atom twice. Equal formulas have equal counts, which makes this the key of
 * the counter's cache.
 */
final class Cnf {
  private final int atoms;
  private final int[][] clauses;

  Cnf(int atoms, List<int[]> clauses) {
    this.atoms = atoms;
    this.clauses = clauses.toArray(int[][]::new);
  }

  int atoms() {
    return atoms;
  }

  int[][] clauses() {
    return clauses;
  }

  long literals() {
    long literals = 0;
    for (int[] clause : clauses) {
      literals += clause.length;
    }
    return literals;
  }

  /** Where a literal stands in {@link #occurrences}. */
  int slot(int literal) {
    return atoms + literal;
  }

  /** For each literal, the positions of the clauses that have it. */
  int[][] occurrences() {
    int[] counts = new int[2 * atoms + 1];
    for (int[] clause : clauses) {
      for (int literal : clause) {
        counts[slot(literal)]++;
      }
    }
    int[][] occurrences = new int[counts.length][];
    Arrays.setAll(occurrences, slot -> new int[counts[slot]]);
    for (int position = 0; position < clauses.length; position++) {
      for (int literal : clauses[position]) {
        occurrences[slot(literal)][--counts[slot(literal)]] = position;
      }
    }
    return occurrences;
  }

  /**
   * Splits the clauses into groups that share no atom. Each numbers its atoms afresh and sorts its
   * clauses, so that groups of the same shape are equal. No clause may be empty.
   */
  List<Cnf> components() {
    int[] root = roots();
    int[] component = new int[atoms + 1];
    List<List<int[]>> groups = new ArrayList<>();
    int[] sizes = new int[clauses.length];
    int[] renamed = new int[atoms + 1];
    for (int atom = 1; atom <= atoms; atom++) {
      if (root[atom] == atom) {
        component[atom] = groups.size();
        groups.add(new ArrayList<>());
      }
      if (root[atom] != 0) {
        renamed[atom] = ++sizes[component[root[atom]]];
      }
    }
    for (int[] clause : clauses) {
      int[] copy = new int[clause.length];
      Arrays.setAll(copy, i -> Integer.signum(clause[i]) * renamed[Math.abs(clause[i])]);
      groups.get(component[root[Math.abs(clause[0])]]).add(copy);
    }
    List<Cnf> components = new ArrayList<>();
    for (int i = 0; i < groups.size(); i++) {
      components.add(new Cnf(sizes[i], sortedWithoutRepeats(groups.get(i))));
    }
    return components;
  }

  /** For each atom the least atom of its component, or 0 if no clause mentions it. */
  private int[] roots() {
    int[] parent = new int[atoms + 1];
    for (int[] clause : clauses) {
      int joined = find(parent, Math.abs(clause[0]));
      for (int literal : clause) {
        int other = find(parent, Math.abs(literal));
        parent[Math.max(joined, other)] = Math.min(joined, other);
        joined = Math.min(joined, other);
      }
    }
    for (int atom = 1; atom <= atoms; atom++) {
      parent[atom] = parent[parent[atom]];
    }
    return parent;
  }

  private static int find(int[] parent, int start) {
    if (parent[start] == 0) {
      parent[start] = start;
    }
    int atom = start;
    while (parent[atom] != atom) {
      parent[atom] = parent[parent[atom]];
      atom = parent[atom];
    }
    return atom;
  }

  private static List<int[]> sortedWithoutRepeats(List<int[]> clauses) {
    clauses.sort(Comparator.<int[]>comparingInt(c -> c.length).thenComparing(Arrays::compare));
    List<int[]> distinct = new ArrayList<>();
    for (int[] clause : clauses) {
      if (distinct.isEmpty() || !Arrays.equals(distinct.get(distinct.size() - 1), clause)) {
        distinct.add(clause);
      }
    }
    return distinct;
  }

  /** The count of as many clauses as share no atom, shortest first: the rest can only lower it. */
  ModelCount upperBound() {
    BitSet used = new BitSet();
    int[] packedByLength = new int[atoms + 1];
    int packed = 0;
    for (int[] clause : clauses) {
      if (Arrays.stream(clause).noneMatch(literal -> used.get(Math.abs(literal)))) {
        Arrays.stream(clause).forEach(literal -> used.set(Math.abs(literal)));
        packedByLength[clause.length]++;
        packed++;
      }
    }
    BigInteger models = BigInteger.ONE.shiftLeft(atoms - used.cardinality());
    for (int length = 1; length <= atoms; length++) {
      if (packedByLength[length] > 0) {
        models = models.multiply(waysToSatisfy(length).pow(packedByLength[length]));
      }
    }
    return new ModelCount(models, packed == clauses.length);
  }

  static BigInteger waysToSatisfy(int literals) {
    return BigInteger.ONE.shiftLeft(literals).subtract(BigInteger.ONE);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Cnf that
        && atoms == that.atoms
        && Arrays.deepEquals(clauses, that.clauses);
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(clauses);
  }
}
