package dev.acq.grounder.instances;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.language.names.Definition;
import dev.acq.tables.plans.Cell;
import dev.acq.tables.plans.Entry;
import dev.acq.tables.plans.PlanText;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads one plan that may hold values which the model does not know. In an input, another cell of
 * that input stands in for such a value, so that the plan has an instance. For one use.
 */
final class TolerantPlan {
  private static final Set<Definition.Kind> DEPENDENT =
      EnumSet.of(
          Definition.Kind.CONSTANT,
          Definition.Kind.DOMAIN,
          Definition.Kind.RELATION,
          Definition.Kind.VARIABLE);

  private final Instances instances;
  private final PlanText text;
  private final Map<String, Entry> entries;
  private final List<DraftFile.Stray> strays = new ArrayList<>();
  private final Set<String> unknown = new HashSet<>();

  TolerantPlan(Instances instances, PlanText text) {
    this.instances = instances;
    this.text = text;
    this.entries = new LinkedHashMap<>(text.entries());
  }

  DraftFile.Item read(Cancellation cancellation) {
    Optional<Draft> draft = draft(cancellation);
    return new DraftFile.Item(text.name(), text.location(), draft, strays, unknown);
  }

  private Optional<Draft> draft(Cancellation cancellation) {
    while (true) {
      cancellation.check();
      try {
        PlanText readable = new PlanText(text.name(), text.label(), text.location(), entries);
        return Optional.of(instances.draft(readable, true, strays, cancellation));
      } catch (InvalidInputException e) {
        boolean isReadable = true;
        for (Diagnostic error : e.diagnostics()) {
          isReadable &= standIn(error).orElseThrow(() -> e);
        }
        instances.signature().addDependent(unknown, DEPENDENT);
        if (!isReadable
            || instances.schema().decided().stream()
                .anyMatch(variable -> unknown.contains(variable.name()))) {
          return Optional.empty();
        }
      }
    }
  }

  /** Whether another cell could take the place of the one at fault; empty if none is at fault. */
  private Optional<Boolean> standIn(Diagnostic error) {
    for (Map.Entry<String, Entry> named : entries.entrySet()) {
      Entry entry = named.getValue();
      List<Cell> filled = entry.present().filter(cell -> !cell.text().isEmpty()).toList();
      Optional<Cell> stray =
          filled.stream().filter(cell -> cell.location().equals(error.location())).findFirst();
      if (stray.isPresent()) {
        strays.add(new DraftFile.Stray(stray.get(), error.message()));
        unknown.add(named.getKey());
        Optional<Cell> other =
            filled.stream().filter(cell -> !cell.location().equals(error.location())).findFirst();
        other.ifPresent(cell -> named.setValue(replaced(entry, stray.get(), cell)));
        return Optional.of(other.isPresent());
      }
    }
    return Optional.empty();
  }

  private static Entry replaced(Entry entry, Cell stray, Cell other) {
    List<@Nullable Cell> cells = new ArrayList<>(entry.cells());
    cells.replaceAll(cell -> stray.equals(cell) ? other : cell);
    return new Entry(entry.shape(), entry.keys(), cells, entry.location());
  }
}
