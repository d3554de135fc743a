package dev.acq.core;

/**
 * A single variable or a cell of an array.
 *
 * @param name as tables and JSON have it, with no quotes or spaces added: {@code roster[Jo-Ann,1]}
 */
public record Variable(int index, String name, ArrayShape shape) {
  public Domain domain() {
    return shape.domain();
  }
}
