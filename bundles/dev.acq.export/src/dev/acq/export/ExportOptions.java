package dev.acq.export;

import dev.acq.analysis.Network;
import dev.acq.grounder.instances.Draft;
import java.util.Optional;

/**
 * What an export holds.
 *
 * @param conjectures whether the exact conjectures are added to the network, which may then reject
 *     what the model accepts
 * @param draft for a model with inputs, the plan whose instance is meant
 */
public record ExportOptions(Network network, boolean conjectures, Optional<Draft> draft) {
  public ExportOptions(Network network, boolean conjectures) {
    this(network, conjectures, Optional.empty());
  }
}
