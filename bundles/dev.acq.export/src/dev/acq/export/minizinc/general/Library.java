package dev.acq.export.minizinc.general;

import java.util.Locale;

/** What a model includes or defines for the functions of the language that it uses. */
enum Library {
  ALLDIFFERENT,
  ALL_EQUAL,

  LEX_LESSEQ,
  DISJUNCTIVE,
  DISTINCT(
      """
      include "nvalue.mzn";
      % How many different values there are.
      function var int: distinct(array[int] of var int: items) :: promise_total =
        if length(items) = 0 then 0
        else let { var 1..length(items): found; constraint nvalue(found, items) } in found endif;
      """),
  LOAD_AT_MOST(
      """
      include "cumulative.mzn";
      % Some solvers would count a task that takes no time at its start.
      predicate load_at_most(array[int] of var int: starts, array[int] of var int: lengths,
                             array[int] of var int: loads, var int: most) =
        cumulative(starts, lengths, [loads[at] * (lengths[at] > 0) | at in index_set(loads)], most);
      """),
  MAXRUN(
      """
      % At most so many hold in a row.
      predicate maxrun(array[int] of var bool: holds, int: most) =
        forall(first in 1..length(holds) - most)(exists(at in first..first + most)(not holds[at]));
      """),
  MINRUN(
      """
      % Away from both ends, at least so many hold in a row or none.
      predicate minrun(array[int] of var bool: holds, int: least) =
        forall(first in 2..length(holds), after in first + 1..min(first + least - 1, length(holds)))(
          forall(at in first..after - 1)(holds[at]) -> holds[first - 1] \\/ holds[after]);
      """),
  NEVERFOLLOWS(
      """
      % None of the first holds right after one of the second.
      predicate neverfollows(array[int] of var bool: later, array[int] of var bool: earlier) =
        forall(at in 2..length(later))(earlier[at - 1] -> not later[at]);
      """),
  WEEKDAY(
      """
      % The day of the week of a date, from 1 for Monday.
      function int: weekday(int: date) = ((date + 2) mod 7 + 7) mod 7 + 1;
      """),
  POSITION(
      """
      % Where a member stands in a set, from 1. MiniZinc's own indices can have no gaps.
      function int: position(set of int: members, int: member) = sum(each in members)(each <= member);
      function var int: position(set of int: members, var int: member) =
        sum(each in members)(each <= member);
      """);

  private final String definition;

  Library() {
    this("");
  }

  Library(String definition) {
    this.definition = definition;
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** With its line end. */
  String text() {
    return definition.isEmpty() ? "include \"" + word() + ".mzn\";\n" : "\n" + definition;
  }
}
