package dev.acq.analysis.rules;

import dev.acq.analysis.predict.Predictions;
import dev.acq.analysis.predict.SuspiciousCell;
import dev.acq.core.Cancellation;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.grounder.GroundModel;
import dev.acq.grounder.general.Written;
import dev.acq.grounder.instances.Draft;
import dev.acq.grounder.instances.DraftFile;
import dev.acq.grounder.instances.Drafts;
import dev.acq.learner.reduce.Member;
import dev.acq.patterns.instances.Schema;
import dev.acq.tables.layouts.CaseTable;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.plans.Cell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Holds files of drafts against one network. Thread-safe. */
public final class Verifier {
  private final Drafts drafts;
  private final NewSymbols newSymbols;
  private final String network;
  private final List<NetworkRule> rules;
  private final Optional<Predictions> inspector;

  /** With an inspector, a table with an example in each row is searched for suspicious cells. */
  public Verifier(
      GroundModel model, String network, List<NetworkRule> rules, Optional<Predictions> inspector) {
    this.drafts = model.drafts();
    this.newSymbols = new NewSymbols(model, rules);
    this.network = network;
    this.rules = rules;
    this.inspector = inspector;
  }

  /**
   * A report for each plan in a file, or one for a table with an example in each row.
   *
   * @param report gets the warnings
   * @throws InvalidInputException if the file does not have the layout of the model's examples
   */
  public List<DraftReport> verify(
      TableSource file, Sources sources, Consumer<Diagnostic> report, Cancellation cancellation) {
    DraftFile read = drafts.readWithStrays(file, sources, report, cancellation);
    if (read.items().isEmpty()) {
      throw file.error(file.shown() + " has no row to verify");
    }
    if (read.rows().isPresent()) {
      return List.of(ofRows(file, read.rows().get(), read.items(), cancellation));
    }
    for (DraftFile.Item item : read.items()) {
      item.draft()
          .map(newSymbols::in)
          .orElse(List.of())
          .forEach(text -> report.accept(Diagnostic.warning(item.location(), text)));
    }
    return read.items().stream().map(item -> ofPlan(item, cancellation)).toList();
  }

  private DraftReport ofPlan(DraftFile.Item item, Cancellation cancellation) {
    List<NetworkRule> tested = new ArrayList<>();
    List<NetworkRule> silent = new ArrayList<>();
    List<NetworkRule> untestable = new ArrayList<>();
    if (item.draft().isPresent()) {
      for (NetworkRule rule : rules) {
        if (reads(rule, item.unknown())) {
          untestable.add(rule);
        } else if (rule.rule().range().appliesTo(item.draft().get().plan().instance())) {
          tested.add(rule);
        } else {
          silent.add(rule);
        }
      }
    }
    List<Finding> findings = findings(item, tested, cancellation);
    return new DraftReport(
        item.name(),
        item.location(),
        network,
        tested.size(),
        silent,
        untestable,
        item.draft().isPresent() ? DraftReport.Extent.RULES : DraftReport.Extent.VALUES,
        List.of(new DraftReport.Example(item.name(), emptyCells(item), findings)),
        findings);
  }

  private static boolean reads(NetworkRule rule, Set<String> names) {
    return names.stream()
        .anyMatch(
            name ->
                Written.standalone(rule.rule())
                    .map(source -> Schema.mentions(source, name))
                    .orElse(true));
  }

  private DraftReport ofRows(
      TableSource file, CaseTable table, List<DraftFile.Item> items, Cancellation cancellation) {
    List<SuspiciousCell> suspicious =
        inspector.map(each -> each.suspiciousCells(table, cancellation)).orElse(List.of());
    Map<Integer, List<SuspiciousCell>> byRow =
        suspicious.stream().collect(Collectors.groupingBy(SuspiciousCell::row));
    List<Finding> all = new ArrayList<>(suspicious.stream().map(Verifier::finding).toList());
    List<DraftReport.Example> examples = new ArrayList<>();
    for (int row = 0; row < items.size(); row++) {
      List<SuspiciousCell> cells = byRow.getOrDefault(row, List.of());
      List<Finding> further = findings(items.get(row), rules, cancellation);
      further.removeIf(found -> cells.stream().anyMatch(cell -> tells(cell, found)));
      all.addAll(further);
      further.addAll(0, cells.stream().map(Verifier::finding).toList());
      examples.add(
          new DraftReport.Example(items.get(row).name(), emptyCells(items.get(row)), further));
    }
    return new DraftReport(
        file.path(),
        Location.startOf(file.file()),
        network,
        rules.size(),
        List.of(),
        List.of(),
        inspector.isPresent() ? DraftReport.Extent.RULES_AND_CELLS : DraftReport.Extent.RULES,
        examples,
        all);
  }

  /** Whether a suspicious cell says all that another finding in its row does. */
  private static boolean tells(SuspiciousCell cell, Finding found) {
    return found.kind() == Finding.Kind.UNKNOWN_VALUE
        ? found.cells().get(0).column().equals(cell.cell().column())
        : found.rule().equals(cell.rule());
  }

  private static List<Finding> findings(
      DraftFile.Item item, List<NetworkRule> rules, Cancellation cancellation) {
    List<Finding> findings = new ArrayList<>();
    item.strays().forEach(stray -> findings.add(finding(stray)));
    item.draft()
        .ifPresent(
            draft ->
                Verification.of(draft, rules, cancellation)
                    .broken()
                    .forEach(broken -> findings.add(finding(broken, draft))));
    findings.sort(
        Comparator.comparingInt((Finding each) -> each.location().line())
            .thenComparingInt(each -> each.location().column()));
    return findings;
  }

  private static int emptyCells(DraftFile.Item item) {
    return item.draft()
        .map(
            draft ->
                draft.values().size()
                    - (int) draft.values().assigned().count()
                    - (int)
                        item.strays().stream()
                            .filter(stray -> draft.cells().contains(stray.cell()))
                            .count())
        .orElse(0);
  }

  private static Finding finding(Verification.Broken broken, Draft draft) {
    NetworkRule rule = broken.rule();
    return new Finding(
        Finding.Kind.BROKEN_RULE,
        broken.location(),
        broken.message(draft),
        rule.sentence(),
        Optional.of(rule.source()),
        rule.standing().word(),
        broken.cells().stream().map(Verifier::cell).toList());
  }

  private static Finding finding(DraftFile.Stray stray) {
    return new Finding(
        Finding.Kind.UNKNOWN_VALUE,
        stray.cell().location(),
        "Unknown value in " + stray.complaint() + ".",
        "Each cell holds a value that the model knows",
        Optional.empty(),
        Member.Standing.GIVEN.word(),
        List.of(cell(stray.cell())));
  }

  private static Finding finding(SuspiciousCell suspicious) {
    List<Finding.Cell> cells = new ArrayList<>(List.of(cell(suspicious.cell())));
    suspicious.place().stream()
        .filter(each -> !each.equals(suspicious.cell()))
        .forEach(each -> cells.add(cell(each)));
    return new Finding(
        Finding.Kind.SUSPICIOUS_CELL,
        suspicious.cell().location(),
        suspicious.message(),
        suspicious.rule(),
        suspicious.expression(),
        Member.Standing.LIKELY.word(),
        cells);
  }

  private static Finding.Cell cell(Cell cell) {
    return new Finding.Cell(cell.location(), cell.column(), cell.text());
  }

  private static Finding.Cell cell(SuspiciousCell.Cell cell) {
    return new Finding.Cell(cell.location(), cell.column(), cell.value());
  }
}
