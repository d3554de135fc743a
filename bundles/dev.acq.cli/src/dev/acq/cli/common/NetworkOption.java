package dev.acq.cli.common;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Network;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that chooses a network, as a picocli mixin. */
public final class NetworkOption {
  @Option(
      names = "--network",
      paramLabel = "NETWORK",
      description =
          "likely, learned or fixed. The default is likely for a model with inputs, holes or"
              + " built-in patterns, and else learned.")
  @Nullable Network network;

  public Network chosen(Analysis analysis) {
    return network == null ? analysis.defaultNetwork() : network;
  }
}
