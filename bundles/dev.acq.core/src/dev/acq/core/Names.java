package dev.acq.core;

import java.util.Set;

/** Which names may stand bare in a .acq file. */
public final class Names {
  public static final Set<String> RESERVED =
      Set.of(
          """
          import const domain var variables from relation given library relations patterns \
          candidate over rule positive negative unlabelled unlabeled examples labelled labeled by \
          expect inference conjectures predict ignore for in where and or not div mod true false \
          bool"""
              .split(" "));

  private Names() {}

  /** The name as source, in single quotes where it needs them. */
  public static String quoted(String name) {
    return isBare(name) ? name : "'" + name.replace("'", "''") + "'";
  }

  public static boolean isBare(String name) {
    if (name.isEmpty() || name.equals("_") || RESERVED.contains(name)) {
      return false;
    }
    for (int at = 0; at < name.length(); ) {
      int character = name.codePointAt(at);
      if (!(at == 0 ? isStart(character) : isPart(character))) {
        return false;
      }
      at += Character.charCount(character);
    }
    return true;
  }

  public static boolean isStart(int codePoint) {
    return codePoint == '_' || Character.isLetter(codePoint);
  }

  public static boolean isPart(int codePoint) {
    int type = Character.getType(codePoint);
    return isStart(codePoint)
        || Character.isDigit(codePoint)
        || type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.ENCLOSING_MARK;
  }
}
