package dev.acq.maven;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Network;
import dev.acq.analysis.check.CheckedModel;
import dev.acq.analysis.output.OutputFile;
import dev.acq.core.Cancellation;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.export.ExportOptions;
import dev.acq.export.Exporter;
import dev.acq.export.Format;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Writes each model's network for solvers, and its report. */
@Mojo(name = "export", defaultPhase = LifecyclePhase.PREPARE_PACKAGE, threadSafe = true)
public final class ExportMojo extends ModelsMojo {
  /** Any of minizinc, xcsp3, minion, dimacs, acq and html. */
  @Parameter(property = "acq.formats", defaultValue = "minizinc,html")
  List<String> formats = List.of();

  /** Which network to write: likely, learned or fixed. By default that of the command. */
  @Parameter(property = "acq.network")
  String network = "";

  /** Whether to add the exact conjectures to the network. They may reject a valid case. */
  @Parameter(property = "acq.conjectures", defaultValue = "false")
  boolean conjectures;

  /** Where the files go, in the same folders as their models. */
  @Parameter(property = "acq.outputDirectory", defaultValue = "${project.build.directory}/acq")
  File outputDirectory = new File("");

  @Override
  void process(List<Path> files) throws MojoFailureException {
    Optional<Network> asked =
        network.isBlank()
            ? Optional.empty()
            : Optional.of(named(network, Network.values(), Network::word));
    List<Format> wanted = new ArrayList<>();
    for (String format : formats) {
      wanted.add(named(format, Format.values(), Format::word));
    }
    if (wanted.contains(Format.ACQ)
        && files.stream().anyMatch(file -> files.contains(target(file, Format.ACQ)))) {
      throw new MojoFailureException(
          "Exporting to acq would overwrite models; choose another outputDirectory");
    }
    List<Diagnostic> errors = new ArrayList<>();
    for (CheckedModel model :
        check(files, analysis -> errors.addAll(export(analysis, wanted, asked)))) {
      if (model.outcome() == CheckedModel.Outcome.INVALID) {
        errors.addAll(model.errors());
      }
    }
    log(errors);
    failOn(errors);
  }

  private List<Diagnostic> export(Analysis analysis, List<Format> wanted, Optional<Network> asked) {
    ExportOptions chosen = new ExportOptions(asked.orElse(analysis.defaultNetwork()), conjectures);
    List<Diagnostic> errors = new ArrayList<>(analysis.inconsistencies(Cancellation.NEVER));
    if (!conjectures
        && analysis.predictions().hasConjectures()
        && wanted.stream().anyMatch(Format::needsNetwork)) {
      getLog()
          .info(
              analysis.model().file()
                  + ": its conjectures are left out; -Dacq.conjectures adds them");
    }
    if (chosen.network() == Network.LEARNED && wanted.stream().anyMatch(Format::needsNetwork)) {
      analysis
          .explainer()
          .learnedNetworkWarning(Cancellation.NEVER)
          .ifPresent(
              warning -> getLog().warn(analysis.model().file() + ": " + warning.headline().text()));
    }
    for (Format format : wanted) {
      Path target = target(analysis.model().file(), format);
      try {
        OutputFile file = OutputFile.replacing(target, analysis.model().files());
        // An earlier build's file must not pass for this one's, unless the disk is at fault.
        try {
          if (Exporter.canExport(analysis, format, chosen.network())) {
            file.write(Exporter.export(analysis, format, chosen, Cancellation.NEVER));
            getLog().info("Wrote " + target);
          } else {
            file.delete();
          }
        } catch (InvalidInputException e) {
          errors.addAll(e.diagnostics());
          file.delete();
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e.getMessage(), e);
      }
    }
    return errors;
  }

  private Path target(Path model, Format format) {
    String name = sourceFolder().relativize(model).toString();
    String renamed = name.substring(0, name.lastIndexOf('.') + 1) + format.extension();
    return outputDirectory.toPath().toAbsolutePath().normalize().resolve(renamed);
  }

  private static <T> T named(String word, T[] choices, Function<T, String> wordOf)
      throws MojoFailureException {
    return Stream.of(choices)
        .filter(choice -> wordOf.apply(choice).equalsIgnoreCase(word.strip()))
        .findFirst()
        .orElseThrow(
            () ->
                new MojoFailureException(
                    "'" + word + "' is none of " + Stream.of(choices).map(wordOf).toList()));
  }
}
