package dev.acq.cli.predict;

import dev.acq.analysis.Analysis;
import dev.acq.cli.common.CommandException;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.language.Spelling;
import java.util.List;
import java.util.Optional;

/** Checks the options that these commands share. */
final class Options {
  private Options() {}

  /** A percentage as a share from 0 to 1. */
  static double share(String option, double percent) {
    if (!(percent >= 0 && percent <= 100)) {
      throw new CommandException(option + " takes a percentage from 0 to 100");
    }
    return percent / 100;
  }

  /** The variable with this name, in any letter case if that leaves no doubt. */
  static int variable(Vocabulary vocabulary, String name) {
    List<Variable> alike =
        vocabulary.variables().stream()
            .filter(each -> each.name().equalsIgnoreCase(name.strip()))
            .toList();
    List<String> names = vocabulary.variables().stream().map(Variable::name).toList();
    return vocabulary
        .find(name)
        .or(() -> alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty())
        .orElseThrow(
            () ->
                new CommandException(
                    "the model has no variable "
                        + Spelling.code(name)
                        + Spelling.didYouMean(Spelling.nearest(name, names))))
        .index();
  }

  /** Says so if a model predicts without conjectures, which is seldom meant. */
  static void noteIfNothingIsMined(Analysis analysis, Terminal terminal) {
    Location start = Location.startOf(analysis.model().file());
    if (!analysis.predictions().hasConjectures()) {
      terminal.report(
          List.of(
              Diagnostic.note(
                  start,
                  "without `conjectures { }`, predictions rest only on the hard constraints and on"
                      + " how often each value occurs")));
    } else if (analysis.predictions().exampleCount() == 0) {
      terminal.report(
          List.of(
              Diagnostic.warning(
                  start,
                  "there are no positive examples to mine conjectures from; add `positive from"
                      + " \"FILE.csv\"`")));
    }
  }
}
