package dev.acq.export;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Network;
import dev.acq.analysis.rules.NetworkRule;
import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.export.acq.AcqWriter;
import dev.acq.export.acq.GeneralAcqWriter;
import dev.acq.export.dimacs.DimacsWriter;
import dev.acq.export.html.HtmlReport;
import dev.acq.export.minion.MinionWriter;
import dev.acq.export.minizinc.MiniZincWriter;
import dev.acq.export.minizinc.general.GeneralWriter;
import dev.acq.export.program.GeneralProgram;
import dev.acq.export.program.Program;
import dev.acq.export.xcsp3.Xcsp3Writer;
import dev.acq.grounder.general.General;
import dev.acq.grounder.general.RuleConstraint;
import dev.acq.grounder.general.Written;
import dev.acq.grounder.instances.Copies;
import dev.acq.grounder.instances.Draft;
import dev.acq.language.Spelling;
import dev.acq.learner.Learned;
import dev.acq.learner.State;
import dev.acq.learner.reduce.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** Exports for the command, Maven and Eclipse alike. The same model always gives the same text. */
public final class Exporter {
  private Exporter() {}

  /**
   * Whether {@link #export} has something to write: an unsatisfiable model has no network, and a
   * collapsed one only the likely.
   */
  public static boolean canExport(Analysis analysis, Format format, Network network) {
    State state = analysis.learned().state();
    return !format.needsNetwork()
        || !state.isBroken()
        || (state == State.COLLAPSED && network == Network.LIKELY);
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
    if (!canExport(analysis, format, options.network())) {
      throw new InvalidInputException(
          origin(analysis),
          "the model is "
              + analysis.learned().state().word()
              + ", so it has no network to export; the HTML report and 'acq explain' say why");
    }
    boolean hasInputs = analysis.model().general().filter(General::hasInputs).isPresent();
    checkDraft(analysis, format, hasInputs, options.draft().isPresent());
    if (hasInputs && options.draft().isEmpty() && format.needsNetwork()) {
      GeneralProgram program = general(analysis, format, options.network(), cancellation);
      return format == Format.ACQ
          ? GeneralAcqWriter.write(program)
          : new GeneralWriter(program, cancellation).model();
    }
    return switch (format) {
      case DZN -> {
        Draft draft = options.draft().orElseThrow();
        yield new GeneralWriter(
                general(analysis, format, options.network(), cancellation), cancellation)
            .data(draft.instance(), draft.name());
      }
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

  private static void checkDraft(
      Analysis analysis, Format format, boolean hasInputs, boolean hasDraft) {
    String complaint = "";
    if (!hasInputs && (hasDraft || format.needsDraft())) {
      complaint = "the model has no inputs, so a draft adds nothing to its export";
    } else if (hasDraft && !format.needsNetwork()) {
      complaint =
          "the " + format.title() + " of a model is the same for every draft; leave out --from";
    } else if (hasInputs
        && !hasDraft
        && format.needsNetwork()
        && format != Format.MINIZINC
        && format != Format.ACQ) {
      complaint =
          "the model has inputs, and "
              + format.word()
              + " holds one instance; name a draft with 'acq export --from DRAFT'";
    }
    if (!complaint.isEmpty()) {
      throw new InvalidInputException(origin(analysis), complaint);
    }
  }

  private static GeneralProgram general(
      Analysis analysis, Format format, Network network, Cancellation cancellation) {
    List<GeneralProgram.Entry> entries = new ArrayList<>();
    for (NetworkRule rule :
        select(
            format, network, each -> analysis.rules(each, cancellation), NetworkRule::standing)) {
      String source =
          Written.standalone(rule.rule())
              .orElseThrow(
                  () ->
                      GeneralProgram.refusal(
                          origin(analysis),
                          Spelling.code(rule.sentence())
                              + " is a pattern over a list, and only one over an array or a slice has quantifiers"));
      entries.add(new GeneralProgram.Entry(source, name(rule), Program.Kind.of(rule.standing())));
    }
    return new GeneralProgram(
        heading(analysis, network, ""),
        analysis.model().general().orElseThrow(),
        entries,
        origin(analysis));
  }

  private static String name(NetworkRule rule) {
    return rule.isWorded() ? rule.sentence() : Objects.requireNonNullElse(rule.name(), "");
  }

  private static List<Program.Entry> entries(
      Analysis analysis, Format format, ExportOptions options, Cancellation cancellation) {
    if (analysis.model().general().isEmpty()) {
      return select(
              format,
              options.network(),
              each -> analysis.network(each, cancellation),
              Member::standing)
          .stream()
          .map(
              member ->
                  new Program.Entry(
                      member.term(analysis.vocabulary()),
                      Objects.requireNonNullElse(member.name(), ""),
                      Program.Kind.of(member.standing())))
          .toList();
    }
    List<Program.Entry> entries = new ArrayList<>();
    for (NetworkRule rule :
        select(
            format,
            options.network(),
            each -> analysis.rules(each, cancellation),
            NetworkRule::standing)) {
      cancellation.check();
      Constraint constraint =
          options
              .draft()
              .map(Draft::instance)
              .<Constraint>map(
                  instance ->
                      RuleConstraint.of(
                          rule.rule(), Copies.of(instance), analysis.model().drafts().instances()))
              .orElse(rule.constraint());
      entries.add(
          new Program.Entry(constraint.term(), name(rule), Program.Kind.of(rule.standing())));
    }
    return entries;
  }

  static Program program(
      Analysis analysis, Format format, ExportOptions options, Cancellation cancellation) {
    Vocabulary vocabulary =
        options.draft().map(draft -> draft.instance().vocabulary()).orElse(analysis.vocabulary());
    List<Program.Entry> entries = new ArrayList<>(entries(analysis, format, options, cancellation));
    List<String> heading =
        heading(
            analysis,
            options.network(),
            options.draft().map(draft -> " for the inputs of " + draft.name()).orElse(""));
    if (options.conjectures() && analysis.predictions().hasConjectures()) {
      var conjectures = analysis.predictions().conjectures(cancellation);
      conjectures
          .exact()
          .forEach(
              each -> entries.add(new Program.Entry(each.term(), "", Program.Kind.CONJECTURE)));
      heading.add(
          1,
          conjectures.exhaustive()
              ? "It includes the exact conjectures."
              : "It includes the exact conjectures that were found within the budget.");
    }
    return new Program(heading, vocabulary, entries, origin(analysis));
  }

  private static List<String> heading(Analysis analysis, Network network, String instance) {
    Learned learned = analysis.learned();
    List<String> heading = new ArrayList<>();
    heading.add(
        "The "
            + network.word()
            + " network of "
            + analysis.model().file().getFileName()
            + instance
            + ", exported by Acq.");
    if (learned.state() == State.COLLAPSED) {
      heading.add("The examples are in conflict: these rules are likely, and not proved.");
    } else if (!learned.problem().candidates().isEmpty() && learned.state() == State.OPEN) {
      heading.add(
          network == Network.LIKELY
              ? "Learning has not converged: these rules are likely, and not proved."
              : network == Network.LEARNED
                  ? "Learning has not converged: this may reject what further examples would allow."
                  : "Learning has not converged: this may allow what further examples would"
                      + " reject.");
    }
    return heading;
  }

  private static <T> List<T> select(
      Format format,
      Network network,
      Function<Network, List<T>> lines,
      Function<T, Member.Standing> standing) {
    List<T> members = lines.apply(network);
    if (format != Format.ACQ || network != Network.LEARNED) {
      return members;
    }
    // A model may learn on and lose an open candidate, so it keeps the fixed ones that this
    // implied.
    Stream<T> open =
        members.stream().filter(member -> standing.apply(member) == Member.Standing.OPEN);
    return Stream.concat(lines.apply(Network.FIXED).stream(), open).toList();
  }

  private static Location origin(Analysis analysis) {
    return Location.startOf(analysis.model().file());
  }
}
