package dev.acq.patterns.instances;

import dev.acq.core.Names;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * The declarations of a model.
 *
 * @param sets the names of the domains that are inputs
 * @param isTaken whether a name is a declaration or a symbol, and so unfit for a parameter
 * @param mentionsInput whether an expression depends on an input
 */
public record Schema(
    List<Declaration> declarations,
    List<String> sets,
    Predicate<String> isTaken,
    Predicate<String> mentionsInput) {
  /** Whether an expression uses a name. */
  public static boolean mentions(String source, String name) {
    return Pattern.compile(
            "(?<![\\p{L}\\p{N}_])" + Pattern.quote(Names.quoted(name)) + "(?![\\p{L}\\p{N}_])")
        .matcher(source)
        .find();
  }

  public List<Declaration> decided() {
    return declarations.stream().filter(Declaration::isDecided).toList();
  }

  /** The inputs and the constants. */
  public List<Declaration> known() {
    return declarations.stream().filter(each -> !each.isDecided()).toList();
  }

  public boolean hasInputs() {
    return !sets.isEmpty()
        || declarations.stream().anyMatch(each -> each.role() == Declaration.Role.INPUT);
  }
}
