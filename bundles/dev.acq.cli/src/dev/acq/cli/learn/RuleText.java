package dev.acq.cli.learn;

import dev.acq.analysis.Network;
import dev.acq.analysis.rules.BoundLine;
import dev.acq.analysis.rules.NetworkRule;
import dev.acq.analysis.rules.RuleBook;
import dev.acq.core.Numerals;
import dev.acq.core.problem.Label;
import dev.acq.learner.reduce.Member;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** Shows a network as sentences with their evidence, under a heading for each standing. */
final class RuleText {
  /** The evidence for a longer sentence goes below it. */
  private static final int WIDEST_SENTENCE = 60;

  private static final int MOST_DISPUTED = 100;
  private static final String BELOW = "      ";

  private final RuleBook book;
  private final boolean showsExpressions;
  private final PrintWriter out;

  RuleText(RuleBook book, boolean showsExpressions, PrintWriter out) {
    this.book = book;
    this.showsExpressions = showsExpressions;
    this.out = out;
  }

  void write(Network network, List<NetworkRule> rules) {
    out.println();
    if (!rules.isEmpty()) {
      out.println(
          "The " + network.word() + " network has " + Numerals.count(rules.size(), "rule") + ".");
    } else if (network == Network.LIKELY) {
      out.println(
          "The likely network is empty: nothing in the examples is too regular to be chance.");
    } else {
      out.println("The " + network.word() + " network is empty: it accepts everything.");
    }
    int width =
        rules.stream()
            .mapToInt(rule -> sentence(rule).length())
            .filter(each -> each <= WIDEST_SENTENCE)
            .max()
            .orElse(0);
    List<BoundLine> bounds = new ArrayList<>(book.bounds());
    for (Member.Standing standing : Member.Standing.values()) {
      List<NetworkRule> alike = rules.stream().filter(rule -> rule.standing() == standing).toList();
      if (!alike.isEmpty()) {
        out.println(heading(standing));
      }
      for (NetworkRule rule : alike) {
        List<BoundLine> own = bounds.stream().filter(each -> each.isOf(rule)).toList();
        bounds.removeAll(own);
        line(rule, own, width);
      }
    }
    if (!bounds.isEmpty()) {
      out.println("Bounds that are not in it:");
      bounds.forEach(line -> out.println("  " + line.title() + ": " + line.text() + "."));
    }
  }

  private static String heading(Member.Standing standing) {
    return switch (standing) {
      case GIVEN -> "Given:";
      case ACCEPTED -> "Accepted:";
      case FIXED -> "Fixed by the examples:";
      case LIKELY -> "Likely, but not proved:";
      case OPEN -> "Open, and perhaps chance:";
    };
  }

  private static String sentence(NetworkRule rule) {
    return rule.sentence() + (rule.isWorded() ? "." : "");
  }

  private void line(NetworkRule rule, List<BoundLine> bounds, int width) {
    StringBuilder evidence = new StringBuilder(book.support(rule).text());
    bounds.forEach(each -> evidence.append("; ").append(each.text()));
    String sentence = sentence(rule);
    if (sentence.length() <= width) {
      out.println("  " + sentence + " ".repeat(width - sentence.length() + 2) + evidence);
    } else {
      out.println("  " + sentence);
      out.println(" ".repeat(Math.max(BELOW.length(), width + 4)) + evidence);
    }
    if (showsExpressions && !rule.source().equals(rule.sentence())) {
      out.println(BELOW + rule.source());
    }
  }

  /** Names the examples whose labels the rules dispute. */
  void disputed(List<NetworkRule> rules, boolean withPositives) {
    if (withPositives) {
      disputed(book.disputed(rules, Label.POSITIVE), "positive", "a rule");
    }
    disputed(book.disputed(rules, Label.NEGATIVE), "negative", "no rule");
  }

  private void disputed(List<String> names, String label, String broken) {
    if (!names.isEmpty()) {
      out.println();
      out.println(
          Numerals.count(names.size(), label + " example breaks", label + " examples break")
              + " "
              + broken
              + ", and may be labelled wrongly: "
              + Numerals.some(brief(names), MOST_DISPUTED, name -> name)
              + ".");
    }
  }

  /** Of rows that follow each other in a file, only the first has its name. */
  private static List<String> brief(List<String> names) {
    List<String> shown = new ArrayList<>();
    String last = "";
    for (String name : names) {
      String file = name.matches(".+:\\d+") ? name.substring(0, name.lastIndexOf(':') + 1) : "";
      shown.add(file.equals(last) ? name.substring(file.length()) : name);
      last = file;
    }
    return shown;
  }
}
