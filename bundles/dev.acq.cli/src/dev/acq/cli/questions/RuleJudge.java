package dev.acq.cli.questions;

import com.google.gson.JsonObject;
import dev.acq.analysis.rules.RuleQuestion;
import dev.acq.analysis.rules.Support;
import dev.acq.cli.common.Terminal;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;

/** Whoever says whether something is a rule. */
@FunctionalInterface
interface RuleJudge {
  /**
   * Waits for the reply, which is positive for a rule.
   *
   * @param number of the question in this run, from 1
   * @param left about so many are still to come, this one among them
   * @throws IOException with a message for the user, if there will be no reply
   */
  Respondent.Reply answer(RuleQuestion question, Support support, int number, int left)
      throws IOException;

  static RuleJudge of(Oracle oracle) {
    return (question, support, number, left) -> {
      JsonObject json = new JsonObject();
      json.addProperty("rule", question.rule().sentence());
      json.addProperty("constraint", question.rule().source());
      json.addProperty("evidence", support.text());
      return oracle.confirms(json.toString(), number)
          ? Respondent.Reply.POSITIVE
          : Respondent.Reply.NEGATIVE;
    };
  }

  static RuleJudge at(Terminal terminal) {
    BufferedReader in =
        new BufferedReader(new InputStreamReader(terminal.in(), StandardCharsets.UTF_8));
    PrintWriter out = terminal.out();
    Map<String, Respondent.Reply> replies =
        Map.of(
            "yes", Respondent.Reply.POSITIVE,
            "no", Respondent.Reply.NEGATIVE,
            "skip", Respondent.Reply.SKIP,
            "undo", Respondent.Reply.UNDO,
            "quit", Respondent.Reply.QUIT);
    return (question, support, number, left) -> {
      out.println();
      out.println(
          "Question "
              + number
              + " of about "
              + (number + left - 1)
              + (question.isRunnerUp() ? ", which may well be chance" : ""));
      out.println("  " + question.rule().sentence() + (question.rule().isWorded() ? "." : ""));
      out.println("  (" + support.text() + ")");
      while (true) {
        out.print("Is that a rule? [y]es [n]o [s]kip [u]ndo [e]xpression [q]uit > ");
        out.flush();
        String line = in.readLine();
        if (line == null) {
          out.println();
          return Respondent.Reply.QUIT;
        }
        String typed = line.strip().toLowerCase(Locale.ROOT);
        for (Map.Entry<String, Respondent.Reply> reply : replies.entrySet()) {
          if (!typed.isEmpty() && reply.getKey().startsWith(typed)) {
            return reply.getValue();
          }
        }
        out.println(
            !typed.isEmpty() && "expression".startsWith(typed)
                ? "  " + question.rule().source()
                : "Type y, n, s, u, e or q, then Enter.");
      }
    };
  }
}
