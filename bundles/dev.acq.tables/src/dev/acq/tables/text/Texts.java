package dev.acq.tables.text;

import dev.acq.core.Numerals;
import java.text.Normalizer;
import java.util.Collection;
import java.util.List;

/** Makes texts comparable that people would call the same, and fits them into messages. */
public final class Texts {
  private static final int LONGEST_SHOWN = 60;
  private static final int MOST_LISTED = 12;

  private Texts() {}

  public static String trimmed(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isPadding(text.charAt(start))) {
      start++;
    }
    while (start < end && isPadding(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  /** With composed accents and single spaces, and without the mark that keeps a formula text. */
  public static String normal(String text) {
    StringBuilder result = new StringBuilder(text.length());
    String bare = FormulaGuard.unguarded(trimmed(text));
    for (int at = 0; at < bare.length(); at++) {
      if (!isPadding(bare.charAt(at))) {
        result.append(bare.charAt(at));
      } else if (at > 0 && !isPadding(bare.charAt(at - 1))) {
        result.append(' ');
      }
    }
    for (int at = 0; at < result.length(); at++) {
      if (result.charAt(at) > 127) {
        return Normalizer.normalize(result, Normalizer.Form.NFC);
      }
    }
    return result.toString();
  }

  /** As {@link #normal}, in one letter case and with one kind of apostrophe and dash. */
  public static String folded(String text) {
    String normal = narrow(normal(text)).replace('’', '\'').replace('–', '-');
    StringBuilder result = new StringBuilder(normal.length());
    for (int at = 0; at < normal.length(); ) {
      int character = normal.codePointAt(at);
      result.appendCodePoint(Character.toLowerCase(Character.toUpperCase(character)));
      at += Character.charCount(character);
    }
    return result.toString();
  }

  /** With ASCII for the full-width letters, digits and signs that East Asian keyboards type. */
  static String narrow(String text) {
    char[] characters = text.toCharArray();
    for (int at = 0; at < characters.length; at++) {
      if (characters[at] >= '！' && characters[at] <= '～') {
        characters[at] = (char) (characters[at] - '！' + '!');
      }
    }
    return new String(characters);
  }

  /** In quotes, on one line, cut short and free of terminal codes. */
  public static String shown(String text) {
    String cut = text.length() > LONGEST_SHOWN ? text.substring(0, LONGEST_SHOWN) + "…" : text;
    StringBuilder result = new StringBuilder("'");
    cut.chars().forEach(each -> result.append(Character.isISOControl(each) ? ' ' : (char) each));
    return result.append('\'').toString();
  }

  /** The first few of some texts, each {@link #shown}. */
  public static String listed(Collection<String> texts) {
    return Numerals.some(List.copyOf(texts), MOST_LISTED, Texts::shown);
  }

  private static boolean isPadding(char character) {
    return character < 127
        ? Character.isWhitespace(character)
        : Character.isSpaceChar(character) || character == '\u200B' || character == '\uFEFF';
  }
}
