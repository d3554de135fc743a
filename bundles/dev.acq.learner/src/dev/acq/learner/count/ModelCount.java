package dev.acq.learner.count;

import java.math.BigInteger;

/**
 * The number of models of a clausal theory.
 *
 * @param exact if false, {@code models} is an upper bound
 */
public record ModelCount(BigInteger models, boolean exact) {
  static final ModelCount NONE = new ModelCount(BigInteger.ZERO, true);

  /** The count of {@code atoms} atoms that no clause mentions. */
  static ModelCount free(int atoms) {
    return new ModelCount(BigInteger.ONE.shiftLeft(atoms), true);
  }

  ModelCount plus(ModelCount other) {
    return new ModelCount(models.add(other.models), exact && other.exact);
  }

  ModelCount times(ModelCount other) {
    BigInteger product = models.multiply(other.models);
    return new ModelCount(product, (exact && other.exact) || product.signum() == 0);
  }
}
