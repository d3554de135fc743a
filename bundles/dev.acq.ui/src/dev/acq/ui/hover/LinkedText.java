package dev.acq.ui.hover;

import dev.acq.core.source.Location;
import dev.acq.ide.text.Sentences;
import dev.acq.ide.text.StyledLine;
import dev.acq.ide.text.Tone;
import dev.acq.ui.Controls;
import dev.acq.ui.Palette;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;

/** Read-only styled text whose links work by mouse, and by Enter at the caret. */
public final class LinkedText {
  private static final int INDENT = 14;

  /** Above each line, so that the wrapped ones can be told apart. */
  private static final int GAP = 3;

  private final StyledText widget;
  private final StringBuilder text = new StringBuilder();
  private final List<StyleRange> ranges = new ArrayList<>();

  /** By the offset at which a line starts. */
  private final Map<Integer, Integer> indents = new HashMap<>();

  private boolean isEditing;

  public LinkedText(Composite parent, int style) {
    widget = new StyledText(parent, style | SWT.MULTI | SWT.READ_ONLY | SWT.WRAP);
    widget.setMargins(8, 6, 8, 6);

    widget.setAlwaysShowScrollBars(false);

    // Setting the margins wraps the lines again.
    Controls.showScrollBars(
        widget,
        () ->
            widget.setMargins(
                widget.getLeftMargin(),
                widget.getTopMargin(),
                widget.getRightMargin(),
                widget.getBottomMargin()));
    widget.addListener(
        SWT.MouseMove,
        event ->
            widget.setCursor(
                event.display.getSystemCursor(
                    actionAt(widget.getOffsetAtPoint(new Point(event.x, event.y))).isPresent()
                        ? SWT.CURSOR_HAND
                        : SWT.CURSOR_ARROW)));
    widget.addListener(
        SWT.MouseUp,
        event -> {
          if (event.button == 1 && widget.getSelectionCount() == 0) {
            actionAt(widget.getOffsetAtPoint(new Point(event.x, event.y))).ifPresent(Runnable::run);
          }
        });
    widget.addListener(
        SWT.KeyDown,
        event -> {
          if (event.character == SWT.CR) {
            actionAt(widget.getCaretOffset()).ifPresent(Runnable::run);
          }
        });
  }

  public StyledText widget() {
    return widget;
  }

  /** Replaces the text. A click on a link hands its target to {@code follow}. */
  public void show(List<StyledLine> lines, Consumer<Location> follow) {
    edit(
        () -> {
          text.setLength(0);
          ranges.clear();
          indents.clear();
          lines.forEach(line -> append(line, follow));
        });
  }

  /** Makes several changes and lays the text out once, which takes long for each. */
  public void edit(Runnable changes) {
    boolean isOutermost = !isEditing;
    isEditing = true;
    try {
      changes.run();
    } finally {
      isEditing = !isOutermost;
    }
    if (isOutermost) {

      widget.setText(text.toString());
      widget.setStyleRanges(ranges.toArray(StyleRange[]::new));
      indents.forEach(
          (start, indent) -> {
            int line = widget.getLineAtOffset(start);
            widget.setLineVerticalIndent(line, line == 0 ? 0 : GAP);
            if (indent > 0) {
              widget.setLineIndent(line, 1, indent * INDENT);
              widget.setLineWrapIndent(line, 1, indent * INDENT);
            }
          });
    }
  }

  /** Replaces the text by a remark. */
  public void say(String remark) {
    show(List.of(StyledLine.of(0, remark, StyledLine.Style.FAINT)), place -> {});
  }

  /** Adds a line. */
  public void append(StyledLine line, Consumer<Location> follow) {
    edit(
        () -> {
          startLine(line.indent());
          for (StyledLine.Run run : line.runs()) {
            StyleRange range = styleOf(run);
            run.link().ifPresent(place -> link(range, () -> follow.accept(place)));
            append(run.text(), range);
          }
        });
  }

  /** Adds a line that is a link to an action. */
  public void appendAction(String label, Runnable action) {
    startLine(0);
    appendLink("→ ", label, action);
  }

  /** Adds a line that starts with the key for an action, as a link. */
  public void appendOption(String key, String label, Runnable action) {
    edit(
        () -> {
          startLine(0);
          appendLink("", "Key " + key, action);
          append("  " + Sentences.plain(label), new StyleRange());
        });
  }

  /** Adds a link to the last line. */
  public void appendLink(String lead, String label, Runnable action) {
    var range = new StyleRange();
    link(range, action);
    text.append(lead);
    edit(() -> append(Sentences.plain(label), range));
  }

  private void startLine(int indent) {
    text.append(text.isEmpty() ? "" : "\n");
    indents.put(text.length(), indent);
  }

  private void append(String words, StyleRange range) {
    range.start = text.length();
    range.length = words.length();
    text.append(words);
    ranges.add(range);
  }

  private static StyleRange styleOf(StyledLine.Run run) {
    var range = new StyleRange();
    switch (run.style()) {
      case HEADING -> range.fontStyle = SWT.BOLD;
      case CODE -> range.font = JFaceResources.getTextFont();
      case FAINT -> range.foreground = Palette.NOTE.color();
      case PLAIN -> {}
    }
    if (run.tone() != Tone.PLAIN) {
      range.foreground = Palette.of(run.tone()).color();
    }
    return range;
  }

  private static void link(StyleRange range, Runnable action) {
    range.underline = true;
    range.underlineStyle = SWT.UNDERLINE_LINK;
    range.foreground = Palette.LINK.color();
    range.data = action;
  }

  private Optional<Runnable> actionAt(int offset) {
    StyleRange range =
        offset < 0 || offset >= widget.getCharCount() ? null : widget.getStyleRangeAtOffset(offset);
    return range != null && range.data instanceof Runnable action
        ? Optional.of(action)
        : Optional.empty();
  }
}
