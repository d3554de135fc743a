package dev.acq.ui.syntax;

import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.rules.IPartitionTokenScanner;
import org.eclipse.jface.text.rules.IToken;
import org.eclipse.jface.text.rules.Token;
import org.jspecify.annotations.Nullable;

/**
 * Finds comments and quotes. A keystroke can have it read to the end of the file, for which the
 * platform's rule-based scanner is too slow in a model with thousands of examples.
 */
final class PartitionScanner implements IPartitionTokenScanner {
  private String text = "";
  private int base;
  private int start;
  private int end;

  @Override
  public void setRange(IDocument document, int offset, int length) {
    try {
      text = document.get(offset, length);
    } catch (BadLocationException e) {
      throw new IllegalArgumentException("The range is outside the text", e);
    }
    base = offset;
    start = 0;
    end = 0;
  }

  /** A range starts at a line's start. Only within a comment or quote need it go further back. */
  @Override
  public void setPartialRange(
      IDocument document, int offset, int length, @Nullable String partition, int partitionOffset) {
    boolean inCode = partition == null || partition.equals(IDocument.DEFAULT_CONTENT_TYPE);
    int from = inCode ? offset : partitionOffset;
    setRange(document, from, offset + length - from);
  }

  @Override
  public IToken nextToken() {
    for (start = end; start < text.length(); start++) {
      char first = text.charAt(start);
      if (first == '"' || first == '\'') {
        endAfter(first);
        return new Token(first == '"' ? Partitions.TEXT : Partitions.NAME);
      }
      if (first == '/' && text.startsWith("//", start)) {
        endAfter('\n');
        return new Token(Partitions.COMMENT);
      }
      if (first == '/' && text.startsWith("/*", start)) {
        int close = text.indexOf("*/", start + 2);
        end = close < 0 ? text.length() : close + 2;
        return new Token(Partitions.COMMENT);
      }
    }
    end = start;
    return Token.EOF;
  }

  /** Ends the token after a closing character, or else with its line. */
  private void endAfter(char closer) {
    int at = start + 1;
    while (at < text.length() && text.charAt(at) != closer && text.charAt(at) != '\n') {
      at++;
    }
    end = Math.min(at + 1, text.length());
  }

  @Override
  public int getTokenOffset() {
    return base + start;
  }

  @Override
  public int getTokenLength() {
    return end - start;
  }
}
