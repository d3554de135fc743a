package dev.acq.patterns.instances;

import dev.acq.core.Domain;
import dev.acq.core.Vocabulary;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A model for one set of inputs. Two instances are the same only if they are one object. */
public final class Instance {
  private final Vocabulary vocabulary;
  private final List<Block> blocks;
  private final Map<String, Domain> sets;

  /** For a block of each declaration, and the values of each domain that is an input. */
  public Instance(Vocabulary vocabulary, List<Block> blocks, Map<String, Domain> sets) {
    this.vocabulary = vocabulary;
    this.blocks = List.copyOf(blocks);
    this.sets = Map.copyOf(sets);
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  public List<Block> blocks() {
    return blocks;
  }

  public Block block(Declaration declaration) {
    return blocks.get(declaration.slot());
  }

  public Domain set(String name) {
    return Objects.requireNonNull(sets.get(name), name);
  }

  /** A value as a sentence shows it. */
  public String text(Domain domain, int value) {
    return vocabulary.symbols().text(domain, value);
  }
}
