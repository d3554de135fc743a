package dev.acq.ui.learned;

import dev.acq.core.source.Location;
import dev.acq.ide.findings.ConjectureRow;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.findings.Results;
import dev.acq.ide.learned.CandidateRow;
import dev.acq.ide.learned.LearnedModel;
import dev.acq.ui.Icon;
import dev.acq.ui.Latest;
import dev.acq.ui.Palette;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.fixes.FixRunner;
import dev.acq.ui.hover.LinkedText;
import dev.acq.ui.learned.RowTable.Column;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;

/** The parts of the Learned Model view, and how each follows the others. */
final class LearnedModelPane {

  private final Supplier<Optional<AcqEditor>> editor;
  private final FilterBar bar;
  private final SashForm sides;
  private final SashForm details;
  private final Composite pages;
  private final StackLayout stack = new StackLayout();
  private final RowTable<CandidateRow> candidates;
  private final RowTable<ConjectureRow> conjectures;
  private final MatrixCanvas matrix;
  private final RulesPage rules;
  private final LinkedText explanation;
  private final Latest reading;
  private final Latest explaining;
  private Optional<Findings> findings = Optional.empty();
  private Optional<Findings> listed = Optional.empty();
  private Optional<LearnedModel> model = Optional.empty();
  private Optional<Path> opened = Optional.empty();
  private Optional<MatrixCanvas.Pair> scope = Optional.empty();

  LearnedModelPane(Composite parent, Supplier<Optional<AcqEditor>> editor) {
    this.editor = editor;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    bar = new FilterBar(parent, this::turn, () -> choose(Optional.empty()));
    pages = new Composite(parent, SWT.NONE);
    pages.setLayout(stack);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(pages);
    sides = new SashForm(pages, SWT.HORIZONTAL);
    details = new SashForm(sides, SWT.HORIZONTAL);
    candidates =
        new RowTable<>(
            details,
            List.of(
                new Column<CandidateRow>("Status", 24, row -> FilterBar.word(row.status())),
                new Column<CandidateRow>("Scope", 28, CandidateRow::scope),
                new Column<CandidateRow>(
                    "Candidate",
                    48,
                    row ->
                        row.name().isEmpty()
                            ? row.constraint()
                            : row.name() + ": " + row.constraint())),
            (row, item) -> item.setImage(Icon.valueOf(row.status().name()).image()));
    conjectures =
        new RowTable<>(
            pages,
            List.of(
                new Column<ConjectureRow>(
                    "Weight", 10, row -> String.format(Locale.ROOT, "%.2f", row.weight())),
                new Column<ConjectureRow>("Conjecture", 66, ConjectureRow::text),
                new Column<ConjectureRow>("Support", 10, row -> Integer.toString(row.support())),
                new Column<ConjectureRow>(
                    "Confidence",
                    14,
                    row -> String.format(Locale.ROOT, "%.1f%%", row.confidence()))),
            (row, item) -> {});
    matrix = new MatrixCanvas(sides, this::choose);
    explanation = new LinkedText(details, SWT.V_SCROLL);
    rules = new RulesPage(pages, editor);
    shape(false);
    sides.addListener(
        SWT.Resize,
        event -> {
          boolean tall = sides.getSize().y * 5 > sides.getSize().x * 2;
          if (tall != (details.getOrientation() == SWT.VERTICAL)) {
            shape(tall);
          }
        });
    reading = Latest.quiet(parent, "Listing the learned model");
    explaining = Latest.withProgress(parent, "Explaining a candidate");

    candidates.onArranged(this::explain);
    candidates
        .table()
        .addListener(
            SWT.Selection,
            event -> {
              explain();
              candidates.selected().ifPresent(row -> reveal(row.source(), false));
            });
    candidates
        .table()
        .addListener(
            SWT.DefaultSelection,
            event -> candidates.selected().ifPresent(row -> reveal(row.source(), true)));
    Palette.onChange(parent, this::explain);
    offerPages();
    turn();
    summarise();
  }

  void setFocus() {
    stack.topControl.setFocus();
  }

  void refresh() {
    Optional<Findings> latest = editor.get().map(open -> open.model().findings());
    if (!latest.equals(findings)) {
      findings = latest;
      offerPages();
      turn();
    }
    summarise();
  }

  private Optional<Results> results() {
    return findings.flatMap(Findings::results);
  }

  private void offerPages() {
    Optional<Path> file = results().map(found -> found.document().file());
    int count = results().map(found -> found.counts().total()).orElse(0);
    if (!file.equals(opened)) {
      opened = file;
      bar.turnTo(FilterBar.Page.RULES);
    }
    bar.offer(
        count > 0, results().filter(found -> found.forecast().conjectureCount() > 0).isPresent());
  }

  /** Only the page in sight is worked out, since either can be long. */
  private void turn() {
    stack.topControl =
        switch (bar.page()) {
          case RULES -> rules.control();
          case CANDIDATES -> sides;
          case CONJECTURES -> conjectures.control();
        };
    pages.layout();
    Optional<Findings> latest = findings;
    if (bar.page() == FilterBar.Page.RULES) {
      reading.cancel();
      bar.showScope(Optional.empty());
      rules.show(results(), bar.query());
    } else if (latest.equals(listed)) {
      reading.cancel();
      filter();
    } else {
      reading.request(
          0,
          cancellation -> latest.flatMap(LearnedModel::of),
          learned -> {
            listed = latest;
            show(learned);
          });
    }
  }

  private void show(Optional<LearnedModel> learned) {
    if (!learned.map(LearnedModel::variables).equals(model.map(LearnedModel::variables))) {
      scope = Optional.empty();
    }
    model = learned;
    matrix.show(learned);
    sides.setMaximizedControl(
        learned.filter(found -> !found.variables().isEmpty()).isPresent() ? null : details);
    filter();
  }

  /** In a tall view the explanation moves below the table, to leave the matrix a square. */
  private void shape(boolean tall) {
    details.setOrientation(tall ? SWT.VERTICAL : SWT.HORIZONTAL);
    details.setWeights(tall ? new int[] {72, 28} : new int[] {54, 46});
    sides.setWeights(tall ? new int[] {44, 56} : new int[] {74, 26});
  }

  private void summarise() {
    bar.summarise(
        editor
            .get()
            .map(AcqEditor::model)
            .map(
                live ->
                    live.file().getFileName()
                        + ": "
                        + results()
                            .map(
                                learned ->
                                    learned.notes().top().text()
                                        + (live.isCurrent() && live.findings().fresh().isPresent()
                                            ? ""
                                            : " (out of date)"))
                            .orElse(live.isCurrent() ? live.findings().excuse() : "learning…"))
            .orElse("Open a model to see what Acq learns from it."));
  }

  private void choose(Optional<MatrixCanvas.Pair> pair) {
    scope = pair;
    filter();
    if (pair.isPresent()) {
      rows().stream().findFirst().ifPresent(row -> reveal(row.source(), false));
    }
  }

  private List<CandidateRow> rows() {
    return model
        .map(
            learned ->
                scope.map(pair -> learned.rows(pair.row(), pair.column())).orElseGet(learned::rows))
        .orElse(List.of());
  }

  private void filter() {

    matrix.mark(scope);
    bar.showScope(scope.map(matrix::nameOf));
    candidates.show(rows(), bar.statusTest(), bar.query());
    conjectures.show(
        model.map(LearnedModel::conjectures).orElse(List.of()), row -> true, bar.query());
  }

  private void explain() {
    explanation.widget().setBackground(details.getBackground());
    Optional<CandidateRow> selected = candidates.selected();
    if (model.isEmpty() || selected.isEmpty()) {
      explaining.cancel();
      explanation.say(model.isEmpty() ? "" : "No candidate matches.");
      return;
    }
    LearnedModel learned = model.get();
    CandidateRow row = selected.get();
    explaining.request(
        0,
        cancellation -> learned.explain(row, cancellation),
        lines -> {
          explanation.show(lines, place -> reveal(place, true));
          learned
              .discriminate(row)
              .ifPresent(
                  fix ->
                      explanation.appendAction(
                          fix.label(),
                          () ->
                              editor
                                  .get()
                                  .ifPresent(open -> FixRunner.run(open.model().file(), fix))));
        });
  }

  private void reveal(Location place, boolean focus) {
    editor.get().ifPresent(open -> open.reveal(place, focus));
  }
}
