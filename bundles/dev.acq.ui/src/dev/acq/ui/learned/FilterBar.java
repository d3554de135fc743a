package dev.acq.ui.learned;

import static dev.acq.ui.Controls.include;
import static java.util.Objects.requireNonNull;

import dev.acq.ide.learned.CandidateRow;
import dev.acq.ide.text.Tone;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** The model's summary, and the controls that narrow its rows. */
final class FilterBar {
  static final List<Tone> STATUSES = List.of(Tone.FIXED, Tone.OPEN, Tone.EXCLUDED);

  /** What the view can list. */
  enum Page {
    RULES,
    CANDIDATES,
    CONJECTURES
  }

  private final CLabel summary;
  private final Button scope;
  private final Map<Page, Button> pages = new EnumMap<>(Page.class);
  private final Text words;
  private final Combo status;
  private Page shown = Page.RULES;

  FilterBar(Composite parent, Runnable changed, Runnable allScopes) {
    var bar = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(7).margins(4, 2).applyTo(bar);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
    summary = new CLabel(bar, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(summary);
    scope = new Button(bar, SWT.PUSH);
    scope.setToolTipText("Show all scopes");
    GridDataFactory.swtDefaults().applyTo(scope);
    scope.addListener(SWT.Selection, event -> allScopes.run());
    for (Page page : Page.values()) {
      var button = new Button(bar, SWT.RADIO);
      button.setText(page.name().charAt(0) + page.name().substring(1).toLowerCase(Locale.ROOT));
      GridDataFactory.swtDefaults().applyTo(button);
      button.addListener(
          SWT.Selection,
          event -> {
            if (button.getSelection()) {
              turnTo(page);
              changed.run();
            }
          });
      pages.put(page, button);
    }
    words = new Text(bar, SWT.SEARCH | SWT.ICON_CANCEL);
    words.setMessage("Filter");
    GridDataFactory.swtDefaults().hint(130, SWT.DEFAULT).applyTo(words);
    words.addListener(SWT.Modify, event -> changed.run());
    status = new Combo(bar, SWT.READ_ONLY);
    status.add("any status");
    STATUSES.forEach(tone -> status.add(word(tone)));
    status.select(0);
    GridDataFactory.swtDefaults().applyTo(status);
    status.addListener(SWT.Selection, event -> changed.run());
    showScope(Optional.empty());
    turnTo(shown);
  }

  static String word(Tone status) {
    return status.name().toLowerCase(Locale.ROOT);
  }

  void summarise(String text) {
    summary.setText(text.replace("&", "&&"));
  }

  void showScope(Optional<String> name) {
    scope.setText(name.orElse("").replace("&", "&&") + "  ×");
    include(scope, name.isPresent());
  }

  /** Offers the pages that have something to show, and leaves any other. */
  void offer(boolean hasCandidates, boolean hasConjectures) {
    pages.forEach(
        (page, button) ->
            include(
                button,
                switch (page) {
                  case RULES -> hasCandidates || hasConjectures;
                  case CANDIDATES -> hasCandidates;
                  case CONJECTURES -> hasConjectures;
                }));
    if (!requireNonNull(pages.get(shown)).getVisible()) {
      turnTo(Page.RULES);
    }
  }

  void turnTo(Page page) {
    shown = page;
    pages.forEach((each, button) -> button.setSelection(each == page));
    include(status, page == Page.CANDIDATES);
  }

  Page page() {
    return shown;
  }

  String query() {
    return words.getText();
  }

  Predicate<CandidateRow> statusTest() {
    int index = status.getSelectionIndex();
    return row -> index <= 0 || row.status() == STATUSES.get(index - 1);
  }
}
