package dev.acq.export.program;

import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.grounder.general.General;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.language.names.Resolver;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The rules of a model with inputs, with their quantifiers, apart from any format.
 *
 * @param heading the lines of the opening comment
 * @param origin where to report what a format cannot hold
 */
public record GeneralProgram(
    List<String> heading, General general, List<Entry> entries, Location origin) {
  /** A rule as a .acq expression, and its sentence, its caption or else the empty text. */
  public record Entry(String source, String name, Program.Kind kind) {}

  /** The entries of each kind that has any, in the order of the kinds. */
  public Map<Program.Kind, List<Entry>> sections() {
    return entries.stream()
        .collect(
            Collectors.groupingBy(
                Entry::kind, () -> new EnumMap<>(Program.Kind.class), Collectors.toList()));
  }

  /** The smallest instance seen, which shows the types of all. */
  public GroundInstance smallest() {
    return general.copies().instances().get(0);
  }

  public Resolver resolver() {
    return general.instances().signature().resolver();
  }

  /** For what only the ground export of one instance can hold. */
  public InvalidInputException cannotHold(String reason) {
    return refusal(origin, reason);
  }

  public static InvalidInputException refusal(Location origin, String reason) {
    return new InvalidInputException(
        origin,
        "cannot export the rules for every instance: "
            + reason
            + "; 'acq export --from DRAFT' writes them for one, in any format but dzn");
  }
}
