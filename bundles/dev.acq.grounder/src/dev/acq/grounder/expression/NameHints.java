package dev.acq.grounder.expression;

import dev.acq.core.Names;
import dev.acq.language.Codes;
import dev.acq.language.Spelling;
import dev.acq.language.acq.Arithmetic;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.VarStatement;
import dev.acq.language.acq.VariablesStatement;
import dev.acq.language.names.Definition;
import dev.acq.language.names.Resolver;
import dev.acq.language.parsing.Syntax;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Advice on an unknown name that is no misspelling. */
final class NameHints {
  private static final Set<String> INTEGER_TYPES = Set.of("int", "integer", "nat", "number");
  private static final Pattern HYPHENATED = Pattern.compile("\\p{L}[-\\p{L}\\p{M}\\d_]*");
  private static final Map<String, String> FOREIGN_FUNCTIONS =
      Map.of(
          "forall", "all",
          "exists", "any",
          "distinct", "alldifferent",
          "alldiff", "alldifferent",
          "succ", "next",
          "pred", "previous",
          "prev", "previous",
          "dom", "values");

  private NameHints() {}

  /** The end of a message; empty if there is no advice. */
  static String forValue(Environment environment, Name name) {
    Resolver resolver = environment.resolver();
    String text = name.getText();
    boolean isDomain = name.eContainer() instanceof VarStatement;
    Optional<String> cell =
        environment
            .vocabulary()
            .find(text)
            .map(found -> environment.vocabulary().source(found.index()));
    if (cell.isPresent()) {
      return "; a cell takes no quotes: " + Spelling.code(cell.get());
    } else if (isCaption(resolver, text)) {
      return "; a candidate's name stands only directly after `expect`, so write its condition"
          + " here";
    } else if (isDomain && INTEGER_TYPES.contains(text.toLowerCase(Locale.ROOT))) {
      return "; a domain of integers has bounds, as in `0..100`";
    } else if (isDomain && text.equalsIgnoreCase("boolean")) {
      return "; write `bool`";
    } else if (Syntax.enclosing(name, VarStatement.class).isPresent()
        && !resolver.program().all(VariablesStatement.class).isEmpty()) {
      return "; a `var` cannot depend on what `variables from` declares";
    }
    return "";
  }

  /** One fault for all the words of {@code semi-skimmed}, which parses as a difference. */
  static Optional<Fault> hyphenated(Environment environment, Name name) {
    if (!(name.eContainer() instanceof Arithmetic whole)
        || !HYPHENATED.matcher(Syntax.text(whole)).matches()) {
      return Optional.empty();
    }
    String text = Syntax.text(whole);
    boolean isMeant =
        environment.knows(text)
            || whole.getOperands().stream().allMatch(each -> isUnknown(environment, each));
    String message =
        Spelling.code(text)
            + " reads as a difference; as a name it needs single quotes: "
            + Names.quoted(text);
    return isMeant ? Optional.of(Fault.at(whole, Codes.UNKNOWN_NAME, message)) : Optional.empty();
  }

  private static boolean isUnknown(Environment environment, Expression node) {
    return node instanceof Name name
        && !environment.knows(name.getText())
        && environment.resolver().resolve(name).isEmpty();
  }

  private static boolean isCaption(Resolver resolver, String text) {
    return resolver.definitions().stream()
        .anyMatch(each -> each.kind() == Definition.Kind.CANDIDATE && each.name().equals(text));
  }

  /** Acq's word for a function of another modelling language. */
  static List<String> functionsLike(Name name) {
    return Optional.ofNullable(FOREIGN_FUNCTIONS.get(name.getText().toLowerCase(Locale.ROOT)))
        .stream()
        .toList();
  }
}
