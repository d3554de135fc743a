package dev.acq.cli.common;

import dev.acq.analysis.Network;
import picocli.CommandLine.Option;

/** The option that chooses a network, as a picocli mixin. */
public final class NetworkOption {
  @Option(
      names = "--network",
      paramLabel = "NETWORK",
      description = "learned (the default) or fixed.")
  Network network = Network.LEARNED;

  public Network chosen() {
    return network;
  }
}
