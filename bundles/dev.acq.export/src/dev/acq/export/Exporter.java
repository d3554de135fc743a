package dev.acq.export;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Network;
import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.export.acq.AcqWriter;
import dev.acq.export.dimacs.DimacsWriter;
import dev.acq.export.html.HtmlReport;
import dev.acq.export.minion.MinionWriter;
import dev.acq.export.minizinc.MiniZincWriter;
import dev.acq.export.program.Program;
import dev.acq.export.xcsp3.Xcsp3Writer;
import dev.acq.learner.Learned;
import dev.acq.learner.State;
import dev.acq.learner.reduce.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Exports for the command, Maven and Eclipse alike. The same model always gives the same text. */
public final class Exporter {
  private Exporter() {}

  /**
   * Whether {@link #export} has something to write: a collapsed or unsatisfiable model has no
   * network.
   */
  public static boolean canExport(Analysis analysis, Format format) {
    return !format.needsNetwork() || !analysis.learned().state().isBroken();
  }

  /** A network as it is, with the solutions that {@link Analysis#solutions} lists. */
  public static String export(
      Analysis analysis, Format format, Network network, Cancellation cancellation) {
    return export(analysis, format, new ExportOptions(network, false), cancellation);
  }

  /**
   * The whole text, with line feeds, to be saved as UTF-8. It may take long, so call it in a job.
   *
   * @throws InvalidInputException unless it {@link #canExport can export}, or if the format cannot
   *     hold the model
   */
  public static String export(
      Analysis analysis, Format format, ExportOptions options, Cancellation cancellation) {
    if (!canExport(analysis, format)) {
      throw new InvalidInputException(
          origin(analysis),
          "the model is "
              + analysis.learned().state().word()
              + ", so it has no network to export; the HTML report and 'acq explain' say why");
    }
    return switch (format) {
      case MINIZINC ->
          MiniZincWriter.write(program(analysis, format, options, cancellation), cancellation);
      case XCSP3 ->
          Xcsp3Writer.write(program(analysis, format, options, cancellation), cancellation);
      case MINION ->
          MinionWriter.write(program(analysis, format, options, cancellation), cancellation);
      case ACQ -> AcqWriter.write(program(analysis, format, options, cancellation), cancellation);
      case DIMACS -> DimacsWriter.write(analysis.learned(), origin(analysis), cancellation);
      case HTML -> HtmlReport.write(analysis, options.network(), cancellation);
    };
  }

  static Program program(
      Analysis analysis, Format format, ExportOptions options, Cancellation cancellation) {
    Network network = options.network();
    Learned learned = analysis.learned();
    Vocabulary vocabulary = learned.problem().vocabulary();
    List<Program.Entry> entries = new ArrayList<>();
    for (Member member : members(analysis, format, network, cancellation)) {
      Program.Kind kind =
          switch (member.standing()) {
            case GIVEN, ACCEPTED -> Program.Kind.GIVEN;
            case FIXED -> Program.Kind.FIXED;
            case OPEN, LIKELY -> Program.Kind.OPEN;
          };
      entries.add(
          new Program.Entry(
              member.term(vocabulary), Objects.requireNonNullElse(member.name(), ""), kind));
    }
    List<String> heading = new ArrayList<>();
    heading.add(
        "The "
            + network.word()
            + " network of "
            + analysis.model().file().getFileName()
            + ", exported by Acq.");
    if (options.conjectures() && analysis.predictions().hasConjectures()) {
      var conjectures = analysis.predictions().conjectures(cancellation);
      conjectures
          .exact()
          .forEach(
              each -> entries.add(new Program.Entry(each.term(), "", Program.Kind.CONJECTURE)));
      heading.add(
          conjectures.exhaustive()
              ? "It includes the exact conjectures."
              : "It includes the exact conjectures that were found within the budget.");
    }
    if (!learned.problem().candidates().isEmpty() && learned.state() == State.OPEN) {
      heading.add(
          network == Network.LIKELY
              ? "Learning has not converged: these rules are likely, and not proved."
              : network == Network.LEARNED
                  ? "Learning has not converged: this may reject what further examples would allow."
                  : "Learning has not converged: this may allow what further examples would"
                      + " reject.");
    }
    return new Program(heading, vocabulary, entries, origin(analysis));
  }

  private static List<Member> members(
      Analysis analysis, Format format, Network network, Cancellation cancellation) {
    List<Member> members = analysis.network(network, cancellation);
    if (format != Format.ACQ || network != Network.LEARNED) {
      return members;
    }
    // A model may learn on and lose an open candidate, so it keeps the fixed ones that this
    // implied.
    Stream<Member> open =
        members.stream().filter(member -> member.standing() == Member.Standing.OPEN);
    return Stream.concat(analysis.network(Network.FIXED, cancellation).stream(), open).toList();
  }

  private static Location origin(Analysis analysis) {
    return Location.startOf(analysis.model().file());
  }
}
