package dev.acq.cli.common;

import java.io.IOException;
import java.io.Writer;
import java.util.Locale;

/** Spells out control codes, so that a cell or a name cannot give orders to a terminal. */
final class HarmlessWriter extends Writer {
  private final Writer out;

  HarmlessWriter(Writer out) {
    this.out = out;
  }

  @Override
  public void write(char[] text, int offset, int length) throws IOException {
    int end = offset + length;
    int written = offset;
    for (int at = offset; at < end; at++) {
      char character = text[at];
      boolean endsLine =
          character == '\n' || (character == '\r' && at + 1 < end && text[at + 1] == '\n');
      if (Character.isISOControl(character) && character != '\t' && !endsLine) {
        out.write(text, written, at - written);
        out.write(String.format(Locale.ROOT, "\\u%04x", (int) character));
        written = at + 1;
      }
    }
    out.write(text, written, end - written);
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
