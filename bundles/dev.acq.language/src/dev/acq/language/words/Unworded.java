package dev.acq.language.words;

/** No sentence would say exactly what the condition does. */
final class Unworded extends RuntimeException {
  private static final long serialVersionUID = 1L;

  Unworded() {
    super(null, null, false, false);
  }

  static void unless(boolean isClear) {
    if (!isClear) {
      throw new Unworded();
    }
  }
}
