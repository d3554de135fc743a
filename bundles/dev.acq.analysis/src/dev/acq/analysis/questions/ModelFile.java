package dev.acq.analysis.questions;

import dev.acq.analysis.output.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * A model on disk that gains statements at its end. It reads the file before each change, so that
 * whatever an editor saved meanwhile stays.
 */
public final class ModelFile {
  private final Path path;

  /** The text's length before each addition that can be taken back, the last first. */
  private final Deque<Integer> earlierLengths = new ArrayDeque<>();

  private String text;
  private boolean edited;

  public ModelFile(Path path) throws IOException {
    this.path = path;
    text = Files.readString(path);
  }

  /** Adds all of a statement or nothing, and returns its last line's number. */
  public int append(String statement) throws IOException {
    refresh();
    int length = text.length();
    write(text + ExampleText.appendix(text, statement));
    earlierLengths.push(length);
    return (int) text.lines().count();
  }

  /** Takes back the last addition. False if there is none since the file was last edited. */
  public boolean undo() throws IOException {
    refresh();
    if (earlierLengths.isEmpty()) {
      return false;
    }
    write(text.substring(0, earlierLengths.element()));
    earlierLengths.pop();
    return true;
  }

  /** Whether an append or undo has found that someone else had edited the file. */
  public boolean wasEdited() {
    return edited;
  }

  private void write(String changed) throws IOException {
    OutputFile.editing(path).write(changed);
    text = changed;
  }

  private void refresh() throws IOException {
    String present = Files.readString(path);
    if (!present.equals(text)) {
      text = present;
      edited = true;
      earlierLengths.clear();
    }
  }
}
