package dev.acq.grounder.rules;

import dev.acq.core.Cancellation;
import dev.acq.core.problem.GroundRule;
import dev.acq.core.problem.Rules;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Rules with parameters, whose instances are found by joins when asked for, together with those
 * without.
 */
final class JoinedRules implements Rules {
  /** A premise of a schema. */
  private record Use(Schema schema, int premise) {}

  private final Rules listed;
  private final List<Matches> tables;
  private final List<List<Use>> uses;
  private final int[] tableOfEntry;
  private final RowIndex entriesByCandidate;

  JoinedRules(List<Schema> schemas, Rules listed) {
    this.listed = listed;
    Map<Matches, List<Use>> byTable = new LinkedHashMap<>();
    for (Schema schema : schemas) {
      for (int premise = 0; premise < schema.premiseCount(); premise++) {
        byTable
            .computeIfAbsent(schema.matches(premise), key -> new ArrayList<>())
            .add(new Use(schema, premise));
      }
    }
    tables = List.copyOf(byTable.keySet());
    uses = List.copyOf(byTable.values());
    IntStream.Builder entryTables = IntStream.builder();
    IntStream.Builder entryCandidates = IntStream.builder();
    for (int table = 0; table < tables.size(); table++) {
      Matches matches = tables.get(table);
      for (int position = 0, last = -1; position < matches.size(); position++) {
        int candidate = matches.candidate(matches.byCandidate().row(position));
        if (candidate != last) {
          entryTables.add(table);
          entryCandidates.add(candidate);
        }
        last = candidate;
      }
    }
    tableOfEntry = entryTables.build().toArray();
    int[] candidates = entryCandidates.build().toArray();
    entriesByCandidate = new RowIndex(candidates.length, entry -> candidates[entry]);
  }

  @Override
  public boolean isEmpty() {
    return tables.isEmpty() && listed.isEmpty();
  }

  @Override
  public void withPremise(
      int premise,
      BitSet premises,
      BitSet conclusions,
      Cancellation cancellation,
      Consumer<GroundRule> visitor) {
    listed.withPremise(premise, premises, conclusions, cancellation, visitor);
    for (int at = entriesByCandidate.start(premise), end = entriesByCandidate.start(premise + 1);
        at < end;
        at++) {
      int table = tableOfEntry[entriesByCandidate.row(at)];
      RowIndex rows = tables.get(table).byCandidate();
      for (int position = rows.start(premise), last = rows.start(premise + 1);
          position < last;
          position++) {
        for (Use use : uses.get(table)) {
          Schema.Visitor each =
              candidates -> {
                visitor.accept(instance(use.schema().name(), candidates));
                return true;
              };
          use.schema()
              .join(
                  use.premise(),
                  rows.row(position),
                  premises,
                  conclusions,
                  cancellation::check,
                  each);
        }
      }
    }
  }

  /** For the candidates of the premises, then that of the conclusion. */
  static GroundRule instance(String name, int[] candidates) {
    List<Integer> premises = new ArrayList<>(candidates.length - 1);
    for (int i = 0; i < candidates.length - 1; i++) {
      if (!premises.contains(candidates[i])) {
        premises.add(candidates[i]);
      }
    }
    return new GroundRule(name, premises, candidates[candidates.length - 1]);
  }
}
