package dev.acq.export.minizinc;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Vocabulary;
import dev.acq.export.program.Cells;
import dev.acq.export.program.Comments;
import dev.acq.export.program.Identifiers;
import dev.acq.export.program.Program;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The identifiers of a program in MiniZinc, and how its sets and indices are written there. */
public final class MiniZincNames {
  /** Keywords, and the constants of the standard library and of the back ends. */
  private static final Set<String> RESERVED =
      Identifiers.words(
          """
          ann annotation any array bool case constraint default diff div else elseif endif enum false float function if in
          include infinity int intersect let list maximize minimize mod not of op opt output par predicate record satisfy set
          solve string subset superset symdiff test then true tuple type union var variant_record where xor
          NEURON_TYPE NT_RELU NT_STEP NT_LINEAR NT_SOFTPLUS activity_max activity_min activity_size_max activity_size_min
          add_to_output afc_max afc_min afc_size_max afc_size_min annotated_expression anti_first_fail array_check_form
          bounds bounds_propagation cache_result complete ctx_mix ctx_neg ctx_pos ctx_root debug_mode dom_w_deg domain
          domain_change_constraint domain_propagation empty_annotation first_fail impact indomain indomain_interval
          indomain_max indomain_median indomain_middle indomain_min indomain_random indomain_reverse_split indomain_split
          indomain_split_random input_order is_defined_var is_reverse_map largest max_regret maybe_partial most_constrained
          no_cse no_output occurrence outdomain_max outdomain_median outdomain_min outdomain_random output_only output_var
          promise_commutative promise_ctx_antitone promise_ctx_monotone promise_total random restart_none smallest
          value_propagation var_is_introduced Symbol show show_cond computed_domain user_cut
          """);

  private final Vocabulary vocabulary;
  private final Identifiers identifiers = identifiers();
  private final Cells cells;
  // All symbols make one enum, in the order of their ids, since one symbol may be in several
  // domains.
  private final List<Integer> symbols;
  private final List<String> symbolNames;

  MiniZincNames(Program program) {
    this.vocabulary = program.vocabulary();
    this.cells = new Cells(program, identifiers);
    this.symbols = List.copyOf(program.symbols());
    this.symbolNames =
        identifiers.claim(symbols.stream().map(vocabulary.symbols()::name).toList(), "s");
  }

  /** Hands out what MiniZinc does not reserve. */
  public static Identifiers identifiers() {
    return new Identifiers(
        name ->
            RESERVED.contains(name) || name.startsWith("mzn_") || name.startsWith("X_INTRODUCED"));
  }

  List<Integer> symbols() {
    return symbols;
  }

  String fresh(String name) {
    return identifiers.fresh(name, "c");
  }

  String identifier(ArrayShape shape) {
    return cells.identifier(shape);
  }

  String value(Sort sort, int value) {
    return sort == Sort.SYMBOL
        ? symbolNames.get(Collections.binarySearch(symbols, value))
        : vocabulary.symbols().text(sort, value);
  }

  String set(Domain set) {
    return isRange(set) && set.size() > 2
        ? range(set)
        : set.values()
            .sorted()
            .mapToObj(value -> value(set.sort(), value))
            .collect(Collectors.joining(", ", "{", "}"));
  }

  /** An array's indices have no gaps, so any other axis is counted from 1. */
  String indexSet(Domain axis) {
    return isRange(axis) ? range(axis) : "1.." + axis.size();
  }

  boolean isRange(Domain set) {
    return switch (set.sort()) {
      case TRUTH -> false;
      case INTEGER -> Comments.isRange(set);
      case SYMBOL -> {
        int first = set.size() == 0 ? -1 : Collections.binarySearch(symbols, set.value(0));
        yield first >= 0
            && first + set.size() <= symbols.size()
            && IntStream.range(0, set.size()).allMatch(i -> symbols.get(first + i) == set.value(i));
      }
    };
  }

  String variable(int variable) {
    ArrayShape shape = vocabulary.variable(variable).shape();
    StringJoiner text =
        new StringJoiner(", ", identifier(shape) + "[", "]").setEmptyValue(identifier(shape));
    int[] positions = shape.positionsOf(variable);
    for (int i = 0; i < positions.length; i++) {
      Domain axis = shape.axes().get(i);
      text.add(
          isRange(axis)
              ? value(axis.sort(), axis.value(positions[i]))
              : Integer.toString(positions[i] + 1));
    }
    return text.toString();
  }

  private String range(Domain set) {
    return value(set.sort(), set.value(0)) + ".." + value(set.sort(), set.value(set.size() - 1));
  }
}
