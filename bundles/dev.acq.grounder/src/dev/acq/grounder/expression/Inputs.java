package dev.acq.grounder.expression;

import dev.acq.core.Domain;
import dev.acq.core.Symbols;
import java.util.List;

/** The values that one example gives to the declarations that have none. */
public interface Inputs {
  /** For a model without inputs. */
  Inputs NONE =
      new Inputs() {
        @Override
        public Domain set(String name, Symbols symbols) {
          throw new IllegalStateException(name);
        }

        @Override
        public int[] cells(String name, List<Domain> axes, Domain values, Symbols symbols) {
          throw new IllegalStateException(name);
        }
      };

  /**
   * The values of a domain.
   *
   * @throws InvalidInputException if the example does not give them, as {@link #cells} does
   */
  Domain set(String name, Symbols symbols);

  /** The values of a constant, row by row. */
  int[] cells(String name, List<Domain> axes, Domain values, Symbols symbols);
}
