package dev.acq.predictor;

import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.predictor.conjectures.Conclusions;
import dev.acq.predictor.conjectures.Condition;
import dev.acq.predictor.conjectures.Conjecture;
import dev.acq.predictor.conjectures.ConjectureList;
import dev.acq.predictor.conjectures.ImplicationFilter;
import dev.acq.predictor.conjectures.MiningSettings;
import dev.acq.predictor.discovery.Significance;
import dev.acq.predictor.mining.Column;
import dev.acq.predictor.rules.Misspellings;
import dev.acq.predictor.rules.TableRule;
import dev.acq.predictor.rules.TableRules;
import dev.acq.predictor.weights.VariableModel;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * Lists a program's conjectures for people. One is left out as implied only by those that the same
 * list shows.
 *
 * @param progress told what is being done, from any thread
 */
public record ConjectureLister(
    PredictiveProgram program, Consumer<String> progress, Cancellation cancellation) {
  private static final double LEAST_LISTED_WEIGHT = 0.05;

  /** The least confidence of a conjecture that stands out, unless the model sets one. */
  private static final double STRONG = 0.95;

  /**
   * The filter meets short premises first, then broad ones, and of their conclusions the narrow
   * ones.
   */
  private static final Comparator<Conjecture> GENERAL_FIRST =
      Comparator.<Conjecture>comparingInt(each -> each.premise().size())
          .thenComparingInt(each -> -each.support())
          .thenComparingInt(each -> breadth(each.conclusion().get(0)));

  private static final Comparator<Conjecture> HEAVIEST_FIRST =
      Comparator.comparingInt(Conjecture::subject).thenComparingDouble(each -> -each.weight());

  /** The near-conjectures, and the exact ones that no others imply. */
  public ConjectureList all() {
    return list(variable -> true, false, Integer.MAX_VALUE);
  }

  /**
   * The same about some variables.
   *
   * @param top the most about each variable
   */
  public ConjectureList list(IntPredicate about, boolean exactOnly, int top) {
    MiningSettings settings = program.settings();
    List<VariableModel> models =
        program.models(about.and(settings.about()), progress, cancellation);
    List<Conjecture> mined =
        models.stream()
            .flatMap(model -> model.conjectures().stream())
            .filter(each -> each.isExact() || (!exactOnly && isWanted(each)))
            .sorted(
                top == Integer.MAX_VALUE
                    ? GENERAL_FIRST
                    : HEAVIEST_FIRST.thenComparing(GENERAL_FIRST))
            .toList();
    ImplicationFilter filter =
        new ImplicationFilter(mined.stream().filter(Conjecture::isExact).toList());
    Map<Integer, Integer> taken = new HashMap<>();
    List<Conjecture> kept = new ArrayList<>();
    int implied = 0;
    for (Conjecture each : mined) {
      if (taken.getOrDefault(each.subject(), 0) >= top) {
        continue;
      }
      if (each.isExact() && !filter.addUnlessImplied(each, cancellation)) {
        implied++;
      } else {
        taken.merge(each.subject(), 1, Integer::sum);
        kept.add(each);
      }
    }
    List<Conjecture> joined =
        Conclusions.join(
            kept.stream().filter(Conjecture::isExact).toList(),
            settings,
            program.examples(),
            cancellation);
    return new ConjectureList(
        Stream.concat(joined.stream(), kept.stream().filter(each -> !each.isExact()))
            .sorted(HEAVIEST_FIRST)
            .toList(),
        implied,
        mined.size() - kept.size() - implied,
        models.stream().allMatch(VariableModel::isExhaustive));
  }

  /**
   * A near-conjecture of next to no weight is of interest only where a confidence was asked for.
   */
  private boolean isWanted(Conjecture near) {
    return program.settings().confidence() > 0 || near.weight() >= LEAST_LISTED_WEIGHT;
  }

  /**
   * The strong conjectures that are no chance, and say what neither the table's rules nor those
   * before them do. The most significant come first.
   */
  public List<Conjecture> outstanding(int most) {
    TableRules rules = program.rules(cancellation);
    IntPredicate open =
        variable -> rules.on(variable).stream().noneMatch(rule -> decides(rule, variable));
    List<Column> columns = program.columns(cancellation);
    double conditions = columns.stream().mapToInt(each -> Math.min(each.size(), 20)).sum();
    Map<Integer, BitSet> influenced = new HashMap<>();
    List<Conjecture> strong =
        program.models(open.and(program.settings().about()), progress, cancellation).stream()
            .flatMap(model -> model.conjectures().stream())
            .filter(each -> each.confidence() >= STRONG || program.settings().confidence() > 0)
            .filter(
                each ->
                    each.gain()
                        >= Significance.needed(
                            StrictMath.pow(conditions, (each.premise().size() + 1) / 2.0)))
            .filter(
                each -> {
                  BitSet tied =
                      influenced.computeIfAbsent(each.subject(), key -> influencedBy(key, rules));
                  return each.premise().stream()
                      .noneMatch(condition -> tied.get(condition.variable()));
                })
            .sorted(
                Comparator.comparing((Conjecture each) -> !each.isExact())
                    .thenComparingInt(each -> each.premise().size())
                    .thenComparingDouble(each -> -each.gain()))
            .toList();
    ImplicationFilter filter = new ImplicationFilter(strong);
    List<Conjecture> shown = new ArrayList<>();
    ConjectureNovelty redundancy = new ConjectureNovelty(program.examples());
    for (Conjecture each : strong) {
      if (shown.size() < 5 * most
          && redundancy.isNew(each)
          && filter.addUnlessImplied(each, cancellation)) {
        redundancy.add(each);
        shown.add(each);
      }
    }
    return shown.stream()
        .sorted(Comparator.comparingDouble(each -> -each.gain()))
        .limit(most)
        .toList();
  }

  private static boolean decides(TableRule rule, int variable) {
    return rule.claim().determines(variable) && !(rule.claim() instanceof Misspellings);
  }

  /** The targets of the rules that read a variable, and so on. */
  private static BitSet influencedBy(int variable, TableRules rules) {
    BitSet reached = new BitSet();
    reached.set(variable);
    for (int before = 0; before < reached.cardinality(); ) {
      before = reached.cardinality();
      rules.all().stream()
          .filter(rule -> rule.claim().inputs().stream().anyMatch(reached::get))
          .forEach(rule -> reached.set(rule.target()));
    }
    return reached;
  }

  /** Orders the conditions on one variable so that each comes before those that it implies. */
  private static int breadth(Condition condition) {
    Domain domain = condition.domain();
    int least = domain.sort() == Sort.SYMBOL ? 0 : domain.min();
    int most = domain.sort() == Sort.SYMBOL ? domain.size() - 1 : domain.max();
    int rank = Condition.rank(domain, condition.values().get(0));
    return switch (condition.kind()) {
      case AMONG -> condition.values().size();
      case OTHER_THAN -> domain.size() - 1;
      case AT_MOST -> rank - least + 1;
      case AT_LEAST -> most - rank + 1;
    };
  }
}
