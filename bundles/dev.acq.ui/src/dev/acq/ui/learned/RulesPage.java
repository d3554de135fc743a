package dev.acq.ui.learned;

import dev.acq.core.Cancellation;
import dev.acq.ide.findings.Results;
import dev.acq.ide.fixes.Fix;
import dev.acq.ide.fixes.RuleFix;
import dev.acq.ide.rules.RuleDetails;
import dev.acq.ide.rules.RuleRow;
import dev.acq.ide.text.Tone;
import dev.acq.ui.Icon;
import dev.acq.ui.Latest;
import dev.acq.ui.Palette;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.fixes.FixRunner;
import dev.acq.ui.hover.LinkedText;
import dev.acq.ui.learned.RowTable.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The network as sentences, and beside it the evidence for the selected one. */
final class RulesPage {
  private final Supplier<Optional<AcqEditor>> editor;
  private final SashForm sides;
  private final RowTable<RuleRow> table;
  private final LinkedText details;
  private final List<Button> decisions = new ArrayList<>();
  private final Latest listing;
  private final Latest describing;
  private Optional<Results> results = Optional.empty();

  RulesPage(Composite parent, Supplier<Optional<AcqEditor>> editor) {
    this.editor = editor;
    sides = new SashForm(parent, SWT.HORIZONTAL);
    table =
        new RowTable<>(
            sides,
            List.of(
                new Column<RuleRow>("Status", 13, RuleRow::status),
                new Column<RuleRow>("Rule", 62, RuleRow::sentence),
                new Column<RuleRow>("Evidence", 25, RuleRow::evidence)),
            (row, item) ->
                item.setImage((row.tone() == Tone.FIXED ? Icon.FIXED : Icon.OPEN).image()));
    var side = new Composite(sides, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).equalWidth(true).spacing(4, 0).applyTo(side);
    for (String label : List.of("Accept", "Reject")) {
      int index = decisions.size();
      var button = new Button(side, SWT.PUSH);
      button.setText(label);
      button.setToolTipText("Or press " + label.charAt(0) + " in the table");
      GridDataFactory.fillDefaults().grab(true, false).applyTo(button);
      button.addListener(SWT.Selection, event -> decide(index));
      table
          .table()
          .addListener(
              SWT.KeyDown,
              key -> {
                if (Character.toUpperCase(key.character) == label.charAt(0)
                    && (key.stateMask & ~SWT.SHIFT & SWT.MODIFIER_MASK) == 0) {
                  key.doit = false;
                  decide(index);
                }
              });
      decisions.add(button);
    }
    details = new LinkedText(side, SWT.V_SCROLL);
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .grab(true, true)
        .hint(100, 40)
        .applyTo(details.widget());
    sides.setWeights(72, 28);
    listing = Latest.withProgress(parent, "Choosing the rules");
    describing = Latest.quiet(parent, "Describing a rule");
    table.onArranged(this::describe);
    table.table().addListener(SWT.Selection, event -> describe());
    Palette.onChange(parent, this::describe);
  }

  Control control() {
    return sides;
  }

  /** Shows the rules that hold every word of a query. */
  void show(Optional<Results> learned, String query) {
    listing.request(
        learned.equals(results) ? 0 : Latest.AFTER_ANNOTATIONS_MILLIS,
        cancellation -> learned.map(found -> found.rules().rows(cancellation)).orElse(List.of()),
        rows -> {
          results = learned;
          table.show(rows, row -> true, query);
        });
  }

  private List<Fix> fixes() {
    return table.selected().map(RuleFix::of).orElse(List.of());
  }

  /** The focus stays here, for the next rule. */
  private void decide(int index) {
    editor
        .get()
        .filter(
            open ->
                !fixes().isEmpty()
                    && results
                        .filter(shown -> shown.document().file().equals(open.model().file()))
                        .isPresent())
        .ifPresent(
            open ->
                FixRunner.apply(
                    open, fixes().get(index).apply(open.model().document(), Cancellation.NEVER)));
  }

  private void describe() {
    details.widget().setBackground(sides.getBackground());
    decisions.forEach(button -> button.setEnabled(!fixes().isEmpty()));
    Optional<RuleRow> row = table.selected();
    if (results.isEmpty() || row.isEmpty()) {
      describing.cancel();
      details.say(results.isEmpty() ? "" : "No rule to show.");
      return;
    }
    Results learned = results.get();
    describing.request(
        0,
        cancellation -> RuleDetails.of(row.get(), learned.rules(), learned.model()),
        lines ->
            details.show(lines, place -> editor.get().ifPresent(open -> open.reveal(place, true))));
  }
}
