package dev.acq.analysis.rules;

import dev.acq.core.Domain;
import dev.acq.core.Numerals;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.grounder.GroundModel;
import dev.acq.grounder.instances.Draft;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.patterns.instances.Declaration;
import dev.acq.patterns.instances.Schema;
import dev.acq.tables.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds in a draft's inputs the symbols that no example has, where rules single out others: a new
 * kind of contract, or a misspelt one, escapes those rules.
 */
public record NewSymbols(GroundModel model, List<NetworkRule> rules) {
  private static final int MOST_NAMED = 3;

  /** A sentence for each such input. */
  public List<String> in(Draft draft) {
    List<GroundInstance> examples =
        model.general().map(each -> each.copies().instances()).orElse(List.of(draft.instance()));
    Symbols symbols = draft.instance().vocabulary().symbols();
    List<String> sentences = new ArrayList<>();
    for (Declaration input : model.drafts().instances().schema().known()) {
      Set<String> seen =
          examples.stream()
              .flatMap(each -> names(input, each, symbols).stream())
              .collect(Collectors.toSet());
      List<String> fresh = new ArrayList<>(names(input, draft.instance(), symbols));
      fresh.removeIf(name -> seen.contains(name) || isNamed(input, Set.of(name)));
      if (!fresh.isEmpty() && isNamed(input, seen)) {
        sentences.add(
            "No example has "
                + input.name()
                + " "
                + Numerals.some(fresh, MOST_NAMED, Texts::shown)
                + ", and the rules for one "
                + input.name()
                + " do not apply to another.");
      }
    }
    return sentences;
  }

  private static List<String> names(Declaration input, GroundInstance instance, Symbols symbols) {
    Domain values = instance.instance().block(input).domain();
    return values.sort() == Sort.SYMBOL
        ? values.values().mapToObj(symbols::name).toList()
        : List.of();
  }

  private boolean isNamed(Declaration input, Set<String> values) {
    return rules.stream()
        .map(NetworkRule::source)
        .filter(source -> Schema.mentions(source, input.name()))
        .anyMatch(source -> values.stream().anyMatch(value -> Schema.mentions(source, value)));
  }
}
