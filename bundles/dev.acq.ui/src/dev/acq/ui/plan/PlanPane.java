package dev.acq.ui.plan;

import static dev.acq.ui.Controls.include;

import dev.acq.core.Assignment;
import dev.acq.ide.plan.PlanChoice;
import dev.acq.ide.plan.PlanGrid;
import dev.acq.ide.plan.PlanSheet;
import dev.acq.ide.plan.Proposal;
import dev.acq.ide.text.Sentences;
import dev.acq.ide.text.StyledLine;
import dev.acq.ui.Latest;
import dev.acq.ui.Palette;
import dev.acq.ui.hover.LinkedText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** The widgets of the Plan view: its buttons, a grid, and beside that the words. */
final class PlanPane {
  private static final int MOST_LINES = 30;

  /** The words wait so long, since laying them out would hold up the shading. */
  private static final int AFTER_THE_GRID_MILLIS = 50;

  /** The shares of the grid and of the words beside it. */
  private static final int[] BESIDE = {78, 22};

  /** The words move below the grid where that leaves them this many pixels. */
  private static final int LEAST_BELOW = 90;

  /** What a button asks for. */
  enum Command {
    OPEN("Open…", "Show a draft from any folder"),
    FILL("Fill", "Fill the empty cells, and change no other"),
    MEND("Mend", "Change as few cells as will keep every rule, and fill the empty ones"),
    MARK("Add Markers", "Add 'expect verified' to the model, so that this draft gets markers"),
    VALID("Add as Valid", "Add these values to the model as a positive example"),
    INVALID("Add as Invalid", "Add these values to the model as a negative example"),
    STOP("Stop", "End the search"),
    APPLY("Apply", "Put these values into the plan"),
    SAVE("Save", "Write the framed values into the workbook"),
    DISCARD("Discard", "Leave the file as it is");

    private final String label;
    private final String tip;

    Command(String label, String tip) {
      this.label = label;
      this.tip = tip;
    }
  }

  private final Combo choices;
  private final Label model;
  private final Combo parts;
  private final Text never;
  private final Map<Command, Button> buttons = new EnumMap<>(Command.class);
  private final SashForm sides;
  private final PlanCanvas canvas;
  private final LinkedText words;
  private final Latest listing;
  private List<PlanChoice> offered = List.of();
  private Optional<PlanSheet> sheet = Optional.empty();
  private String typed = "";
  private boolean isFresh;

  /** An entry is a variable and its new value. */
  PlanPane(
      Composite parent,
      Consumer<PlanChoice> choose,
      Consumer<Command> run,
      BiConsumer<Integer, Integer> enter) {
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    var bar = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults()
        .numColumns(4 + Command.values().length)
        .margins(4, 2)
        .applyTo(bar);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
    choices = new Combo(bar, SWT.READ_ONLY);
    choices.setToolTipText("The plan to show");
    GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(choices);
    choices.addListener(
        SWT.Selection,
        event -> {
          if (choices.getSelectionIndex() >= 0) {
            choose.accept(offered.get(choices.getSelectionIndex()));
          }
        });
    model = new Label(bar, SWT.NONE);
    model.setToolTipText("The model whose rules it is held against");
    parts = new Combo(bar, SWT.READ_ONLY);
    parts.setToolTipText("The array to show");
    GridDataFactory.swtDefaults().hint(130, SWT.DEFAULT).applyTo(parts);
    parts.addListener(SWT.Selection, event -> showPart());
    never = new Text(bar, SWT.BORDER);
    never.setMessage("Never fill in");
    never.setToolTipText(
        "Values, such as leave, that Fill and Mend must not add; with commas between");
    GridDataFactory.swtDefaults().hint(100, SWT.DEFAULT).applyTo(never);
    for (Command command : Command.values()) {
      var button = new Button(bar, SWT.PUSH);
      button.setText(command.label);
      button.setToolTipText(command.tip);
      GridDataFactory.swtDefaults().applyTo(button);
      button.addListener(
          SWT.Selection,
          event -> {
            setFocus();
            run.accept(command);
          });
      buttons.put(command, button);
    }
    sides = new SashForm(parent, SWT.HORIZONTAL);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(sides);
    canvas = new PlanCanvas(sides, () -> typed = "");
    canvas.addListener(SWT.KeyDown, key -> type(key, enter));
    words = new LinkedText(sides, SWT.V_SCROLL);
    listing = Latest.quiet(parent, "Listing a plan's problems");

    sides.setWeights(BESIDE);
    sides.addListener(SWT.Resize, event -> arrange());
    Palette.onChange(parent, this::showPart);
  }

  private void arrange() {
    int height = sides.getSize().y;
    int needed = canvas.neededHeight() + canvas.getHorizontalBar().getSize().y;
    boolean isBelow = sheet.isEmpty() || height - needed >= LEAST_BELOW;
    if (isBelow || sides.getOrientation() == SWT.VERTICAL) {
      sides.setOrientation(isBelow ? SWT.VERTICAL : SWT.HORIZONTAL);
      sides.setWeights(
          isBelow
              ? new int[] {sheet.isEmpty() ? 0 : needed, Math.max(1, height - needed)}
              : BESIDE);
    }
  }

  void setFocus() {
    canvas.forceFocus();
  }

  /** Letters add up while they still begin a value, and the cell shows the best match at once. */
  private void type(Event key, BiConsumer<Integer, Integer> enter) {
    int modifiers = key.stateMask & ~SWT.SHIFT & SWT.MODIFIER_MASK;
    if (canvas.selected().isEmpty() || modifiers == SWT.CTRL || modifiers == SWT.COMMAND) {
      return;
    }
    int variable = canvas.selected().getAsInt();
    if (key.character == SWT.DEL || key.character == SWT.BS) {
      typed = "";
      enter.accept(variable, Assignment.MISSING);
    } else if (!Character.isISOControl(key.character)) {
      PlanSheet shown = sheet.orElseThrow();
      typed =
          shown.value(variable, typed + key.character).isPresent()
              ? typed + key.character
              : String.valueOf(key.character);
      shown
          .value(variable, typed)
          .ifPresentOrElse(
              value -> enter.accept(variable, value),
              () ->
                  tell(
                      List.of(
                          "No value of " + shown.name(variable) + " starts with " + typed + ".")));
    }
  }

  List<String> never() {
    return Stream.of(never.getText().split(","))
        .map(String::strip)
        .filter(value -> !value.isEmpty())
        .toList();
  }

  void offer(List<PlanChoice> all, Optional<PlanChoice> chosen, Optional<Path> rules) {
    String name = rules.map(file -> "by " + file.getFileName()).orElse("").replace("&", "&&");
    if (!name.equals(model.getText())) {
      model.setText(name);
      model.requestLayout();
      never.setText("");
    }
    if (!all.equals(offered)) {
      offered = all;
      choices.setItems(all.stream().map(PlanChoice::title).toArray(String[]::new));
    }
    chosen
        .map(all::indexOf)
        .filter(index -> index != choices.getSelectionIndex())
        .ifPresent(choices::select);
  }

  /** Shows these buttons alone. */
  void allow(Set<Command> commands, boolean canChoose) {
    choices.setEnabled(canChoose);
    buttons.forEach((command, button) -> include(button, commands.contains(command)));
    include(never, commands.contains(Command.FILL));
  }

  void rewind() {
    typed = "";
    canvas.rewind();
    isFresh = true;
  }

  void clear(String reason) {
    sheet = Optional.empty();
    canvas.clear();
    include(parts, false);
    arrange();
    tell(List.of(reason));
  }

  /** Shows a plan, and lists what it breaks. */
  void show(PlanSheet shown) {
    sheet = Optional.of(shown);
    String[] titles = shown.grids().stream().map(PlanGrid::title).toArray(String[]::new);
    if (!Arrays.equals(titles, parts.getItems())) {
      parts.setItems(titles);
      parts.select(0);
    }
    include(parts, titles.length > 1);
    showPart();
    listing.request(
        AFTER_THE_GRID_MILLIS, cancellation -> shown, own -> words.edit(() -> list(own)));
    if (isFresh) {
      isFresh = false;
      shown.problems().stream()
          .flatMap(problem -> problem.variables().stream())
          .mapToInt(each -> each)
          .findFirst()
          .ifPresentOrElse(this::select, () -> shown.firstChanged().ifPresent(this::select));
    }
  }

  private void list(PlanSheet shown) {
    tell(Stream.concat(Stream.of(shown.summary()), shown.warnings().stream()).toList());
    for (PlanSheet.Problem problem : shown.problems().stream().limit(MOST_LINES).toList()) {
      words.append(problem.line(), place -> {});
      problem.variables().stream()
          .findFirst()
          .ifPresent(
              first ->
                  words.appendLink(
                      " ",
                      "Show",
                      () -> {
                        select(first);
                        setFocus();
                      }));
    }
    Sentences.more(shown.problems().size() - MOST_LINES)
        .forEach(line -> words.append(line, place -> {}));
  }

  /** Shows the plan that a search has found, or why there is none. */
  void propose(Proposal found) {
    found
        .sheet()
        .ifPresent(
            proposed -> {
              show(proposed);
              proposed.firstChanged().ifPresent(this::select);
            });
    tell(found.lines());
  }

  /** Puts the caret on a variable, in whichever grid has it. */
  private void select(int variable) {
    List<PlanGrid> grids = sheet.map(PlanSheet::grids).orElse(List.of());
    for (int at = 0; at < grids.size(); at++) {
      if (grids.get(at).variables().stream().anyMatch(row -> row.contains(variable))) {
        parts.select(at);
        showPart();
        canvas.select(variable);
      }
    }
  }

  private void showPart() {
    sheet.ifPresent(
        shown -> canvas.show(shown, shown.grids().get(Math.max(0, parts.getSelectionIndex()))));
    arrange();
  }

  /** Replaces the words beside the grid: a headline, and its items. */
  void tell(List<String> lines) {
    listing.cancel();
    List<StyledLine> styled = new ArrayList<>();
    lines.stream()
        .limit(MOST_LINES)
        .map(Sentences::plain)
        .forEach(
            line ->
                styled.add(
                    StyledLine.of(
                        0,
                        line,
                        styled.isEmpty() ? StyledLine.Style.HEADING : StyledLine.Style.PLAIN)));
    styled.addAll(Sentences.more(lines.size() - MOST_LINES));
    words.widget().setBackground(canvas.getParent().getBackground());
    words.show(styled, place -> {});
  }
}
