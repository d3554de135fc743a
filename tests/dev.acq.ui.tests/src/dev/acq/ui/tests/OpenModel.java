package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.await;
import static dev.acq.ui.tests.Ui.waitFor;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.ui.UiThread;
import dev.acq.ui.editor.AcqEditor;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.codemining.ICodeMining;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.inlined.AbstractInlinedAnnotation;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditorActionConstants;

/** A model in an editor, with what a user sees of it and does to it. */
record OpenModel(AcqEditor editor) {
  static OpenModel of(IFile file) throws PartInitException {
    IDE.openEditor(UiThread.page(), file);
    return active();
  }

  /** Waits for the front editor to show a learned model. */
  static OpenModel active() {
    var model =
        new OpenModel(
            await(() -> AcqEditor.of(UiThread.page().getActiveEditor()), Optional::isPresent)
                .get());
    model.learned();
    return model;
  }

  String text() {
    return editor.buffer().get();
  }

  void learned() {
    waitFor(() -> editor.model().isCurrent());
    Ui.settle();
  }

  /** Puts the caret at the start of a text. */
  void caretAt(String text) {
    assertTrue(text().contains(text), text());
    caretAt(text().indexOf(text));
  }

  void caretAt(int offset) {
    UiThread.page().activate(editor.part());
    editor.part().selectAndReveal(offset, 0);
  }

  void replace(String old, String text) throws BadLocationException {
    editor.buffer().replace(text().indexOf(old), old.length(), text);
  }

  void append(String text) throws BadLocationException {
    editor.buffer().replace(text().length(), 0, text);
  }

  void type(String keys) {
    keys.chars().forEach(key -> Ui.press(editor.widget(), (char) key));
  }

  void save() {
    editor.part().doSave(new NullProgressMonitor());
  }

  void undo() {
    editor.viewer().doOperation(ITextOperationTarget.UNDO);
  }

  /** Runs a command as its key would. */
  void run(String command) throws Exception {
    UiThread.page().activate(editor.part());
    waitFor(
        () ->
            editor
                .part()
                .getSite()
                .getService(ICommandService.class)
                .getCommand(command)
                .isHandled());
    editor.part().getSite().getService(IHandlerService.class).executeCommand(command, null);
  }

  /** The text under each annotation of a type, in order. */
  List<String> marked(String type) {
    IAnnotationModel model = editor.viewer().getAnnotationModel();
    String text = text();
    return annotations(model).stream()
        .filter(annotation -> annotation.getType().endsWith(type))
        .map(model::getPosition)
        .map(place -> text.substring(place.offset, place.offset + place.length))
        .toList();
  }

  /** What is drawn between and beside the lines, each after its line's number. */
  List<String> inline() throws ReflectiveOperationException, BadLocationException {
    List<String> labels = new ArrayList<>();
    for (Annotation annotation : annotations(editor.viewer().getAnnotationModel())) {
      if (annotation instanceof AbstractInlinedAnnotation drawn) {
        // The platform has no API that reads back what it draws.
        var field = drawn.getClass().getDeclaredField("fMinings");
        field.setAccessible(true);
        for (Object mining : (List<?>) field.get(drawn)) {
          labels.add(
              editor.buffer().getLineOfOffset(drawn.getPosition().offset)
                  + 1
                  + ": "
                  + ((ICodeMining) mining).getLabel());
        }
      }
    }
    return labels;
  }

  /** The number of open candidates above the library, once that is up to date. */
  int openCandidates() {
    learned();
    Pattern counts = Pattern.compile("excluded\\W+(\\d+) open");
    Matcher found =
        counts.matcher(
            await(
                () -> inline().toString(),
                text -> counts.matcher(text).find() && !text.contains("out of date")));
    assertTrue(found.find());
    return Integer.parseInt(found.group(1));
  }

  static List<Annotation> annotations(IAnnotationModel model) {
    List<Annotation> all = new ArrayList<>();
    model.getAnnotationIterator().forEachRemaining(all::add);
    all.sort(Comparator.comparingInt(annotation -> model.getPosition(annotation).offset));
    return all;
  }

  /** Opens the hover at the caret as F2 does. */
  StyledText hover() {
    Ui.settle();
    return popup(
        StyledText.class,
        () -> editor.part().getAction(ITextEditorActionConstants.SHOW_INFORMATION).run());
  }

  void closePopup() {
    Ui.press(editor.widget(), SWT.ESC);
    await(Ui::popups, List::isEmpty);
  }

  /** Opens the quick fixes or the content assist at the caret. */
  Table proposals(int operation) {
    Ui.settle();
    return popup(Table.class, () -> editor.viewer().doOperation(operation));
  }

  void pick(Table proposals, String label) {
    List<String> rows =
        await(
            () -> Ui.rows(proposals),
            shown -> shown.stream().anyMatch(row -> row.startsWith(label)));
    String before = text();
    proposals.setSelection(
        IntStream.range(0, rows.size())
            .filter(row -> rows.get(row).startsWith(label))
            .findFirst()
            .orElseThrow());
    proposals.notifyListeners(SWT.DefaultSelection, new Event());
    waitFor(() -> !text().equals(before));
  }

  void quickFix(String label) {
    pick(proposals(ISourceViewer.QUICK_ASSIST), label);
    learned();
  }

  /** A pop-up closes when the focus moves, as it may just after another has gone: so try again. */
  private <T> T popup(Class<T> type, Runnable open) {
    Instant[] again = {Instant.MIN};
    return await(
            () -> {
              if (Ui.popups().isEmpty() && Instant.now().isAfter(again[0])) {
                Ui.window().forceActive();
                editor.widget().forceFocus();
                Ui.settle();
                open.run();
                Ui.settle();
                again[0] = Instant.now().plusSeconds(3);
              }
              return Ui.popups().stream().flatMap(shell -> Ui.all(type, shell).stream()).toList();
            },
            found -> !found.isEmpty())
        .get(0);
  }
}
