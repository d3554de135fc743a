package dev.acq.export;

import dev.acq.analysis.Network;

/**
 * What an export holds.
 *
 * @param conjectures whether the exact conjectures are added to the network, which may then reject
 *     what the model accepts
 */
public record ExportOptions(Network network, boolean conjectures) {}
