package dev.acq.predictor;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.core.Vocabulary;
import dev.acq.predictor.conjectures.MiningSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Small seeded tables in which some variables follow others. */
public final class RandomTables {
  private RandomTables() {}

  /** Three to five variables, of every kind of domain. */
  public static Vocabulary vocabulary(Random random) {
    Symbols symbols = new Symbols();
    int[] ids = Stream.of("a", "b", "c", "d").mapToInt(symbols::intern).toArray();
    List<Domain> domains =
        List.of(
            Domain.TRUTH,
            Domain.range(-1, 2),
            Domain.of(Sort.INTEGER, 5, 1, 9, 2),
            Domain.of(Sort.SYMBOL, ids[2], ids[0], ids[3], ids[1]),
            Domain.unorderedSymbols(ids[0], ids[1], ids[2]));
    Vocabulary.Builder builder = new Vocabulary.Builder(symbols);
    for (int i = 0, size = 3 + random.nextInt(3); i < size; i++) {
      builder.declare("v" + i, List.of(), domains.get(random.nextInt(domains.size())));
    }
    return builder.build();
  }

  /** Rows in which a cell is missing by the given chance. */
  public static List<Assignment> rows(
      Vocabulary vocabulary, int count, double missing, Random random) {
    List<Assignment> rows = new ArrayList<>();
    for (int row = 0; row < count; row++) {
      int[] values = new int[vocabulary.size()];
      int position = 0;
      for (int variable = 0; variable < values.length; variable++) {
        Domain domain = vocabulary.domain(variable);
        position =
            (variable > 0 && random.nextInt(4) > 0 ? position : random.nextInt(12)) % domain.size();
        values[variable] =
            random.nextDouble() < missing ? Assignment.MISSING : domain.value(position);
      }
      rows.add(Assignment.of(values));
    }
    return rows;
  }

  public static MiningSettings settings(Random random) {
    return new MiningSettings(
        1 + random.nextInt(3),
        1 + random.nextInt(2),
        1 + random.nextInt(2),
        random.nextBoolean(),
        1 + random.nextInt(4),
        List.of(0, 75, 100).get(random.nextInt(3)),
        variable -> true);
  }
}
