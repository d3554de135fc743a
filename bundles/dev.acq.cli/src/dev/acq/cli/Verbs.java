package dev.acq.cli;

import dev.acq.cli.check.CheckCommand;
import dev.acq.cli.classify.ClassifyCommand;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.compare.CompareCommand;
import dev.acq.cli.explain.ExplainCommand;
import dev.acq.cli.export.ExportCommand;
import dev.acq.cli.init.InitCommand;
import dev.acq.cli.learn.LearnCommand;
import dev.acq.cli.lsp.LspCommand;
import dev.acq.cli.predict.ConjecturesCommand;
import dev.acq.cli.predict.EvaluateCommand;
import dev.acq.cli.predict.PredictCommand;
import dev.acq.cli.questions.AskCommand;
import dev.acq.cli.questions.SuggestCommand;
import dev.acq.cli.repair.RepairCommand;
import dev.acq.cli.solve.SolveCommand;
import dev.acq.cli.verify.VerifyCommand;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Sets up picocli with the subcommands. */
final class Verbs {
  private static final List<Class<? extends Subcommand>> ALL =
      List.of(
          LearnCommand.class,
          CheckCommand.class,
          ExplainCommand.class,
          RepairCommand.class,
          CompareCommand.class,
          ClassifyCommand.class,
          VerifyCommand.class,
          SuggestCommand.class,
          AskCommand.class,
          SolveCommand.class,
          ExportCommand.class,
          InitCommand.class,
          ConjecturesCommand.class,
          PredictCommand.class,
          EvaluateCommand.class,
          IdeCommand.class,
          LspCommand.class);

  private Verbs() {}

  /**
   * A parser for arguments that start with this word. Reflecting on only that verb spares start-up
   * time.
   */
  static CommandLine parserFor(String first) {
    CommandSpec root = CommandSpec.create().name("acq");
    root.version(
        "acq "
            + Objects.requireNonNullElse(
                Verbs.class.getPackage().getImplementationVersion(), "(unpackaged)"));
    root.addOption(help());
    root.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Show the version.")
            .build());
    root.usageMessage()
        .synopsisSubcommandLabel("COMMAND")
        .description("Learns constraint models from examples.")
        .footer("%n'acq COMMAND --help' shows a command's options.");
    CommandLine parser = new CommandLine(root);
    List<Class<? extends Subcommand>> named =
        ALL.stream()
            .filter(verb -> verb.getAnnotation(Command.class).name().equals(first))
            .toList();
    for (Class<? extends Subcommand> verb : named.isEmpty() ? ALL : named) {
      CommandLine subcommand = new CommandLine(verb);
      subcommand
          .getCommandSpec()
          .addOption(help())
          .usageMessage()
          .sortOptions(false)
          .sortSynopsis(false);
      parser.addSubcommand(subcommand);
    }
    return parser
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setUsageHelpWidth(100);
  }

  private static OptionSpec help() {
    return OptionSpec.builder("-h", "--help")
        .usageHelp(true)
        .description("Show this help.")
        .build();
  }
}
