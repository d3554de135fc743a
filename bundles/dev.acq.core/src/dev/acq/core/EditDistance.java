package dev.acq.core;

/** Counts typing slips: a character left out, added or replaced, or two neighbours swapped. */
public final class EditDistance {
  private EditDistance() {}

  /**
   * Whether a text could be a mistyped word: at most half of a short word, or a third of a long
   * one, differs. Texts that differ only in their digits are different codes.
   */
  public static boolean isSlip(String text, String word) {
    int most = Math.max(Math.min(2, word.length() / 2), word.length() / 3);
    return between(text, word, most) <= most && !withoutDigits(text).equals(withoutDigits(word));
  }

  private static String withoutDigits(String text) {
    return text.replaceAll("[0-9]", "");
  }

  /** The fewest slips that turn one text into the other, or {@code most + 1} if it takes more. */
  public static int between(String a, String b, int most) {
    if (Math.abs(a.length() - b.length()) > most) {
      return most + 1;
    }
    int[] twoBack = new int[b.length() + 1];
    int[] previous = new int[b.length() + 1];
    int[] current = new int[b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      int[] spare = twoBack;
      twoBack = previous;
      previous = current;
      current = spare;
      current[0] = i;
      int least = i;
      for (int j = 1; j <= b.length(); j++) {
        if (i == 0) {
          current[j] = j;
          continue;
        }
        int replace = previous[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        current[j] = Math.min(replace, Math.min(previous[j], current[j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          current[j] = Math.min(current[j], twoBack[j - 2] + 1);
        }
        least = Math.min(least, current[j]);
      }
      if (least > most) {
        return most + 1;
      }
    }
    return Math.min(current[b.length()], most + 1);
  }
}
