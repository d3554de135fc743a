package dev.acq.patterns.instances;

/** An input of a draft points outside the array that it pointed into in every example. */
public final class NoSuchIndexException extends RuntimeException {
  private static final long serialVersionUID = 1;

  NoSuchIndexException(String index) {
    super(index);
  }
}
