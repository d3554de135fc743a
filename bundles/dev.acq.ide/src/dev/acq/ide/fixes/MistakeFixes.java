package dev.acq.ide.fixes;

import dev.acq.core.Names;
import dev.acq.core.source.Diagnostic;
import dev.acq.ide.Document;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import dev.acq.ide.text.Span;
import dev.acq.language.Codes;
import dev.acq.language.acq.DomainStatement;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Range;
import dev.acq.language.acq.SetLiteral;
import dev.acq.language.acq.Text;
import dev.acq.language.acq.VarStatement;
import dev.acq.language.names.Definition;
import dev.acq.language.names.Resolver;
import dev.acq.language.parsing.Syntax;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Fixes for the language's own diagnostics. */
final class MistakeFixes {
  private static final String NUMBER = "-?\\d{1,10}(\\.\\d{1,9})?";

  /** Bounds a chain of domains that name one another, which may be a cycle. */
  private static final int LONGEST_CHAIN = 20;

  private MistakeFixes() {}

  static List<Fix> of(Document model, Diagnostic diagnostic, Anchor anchor) {
    List<String> data = diagnostic.data();
    return switch (diagnostic.code()) {
      case Codes.UNKNOWN_NAME, Codes.UNKNOWN_EXAMPLE, Codes.FOREIGN_OPERATOR ->
          changes(model, anchor, data);
      case Codes.RESERVED_WORD ->
          data.stream().map(text -> LazyFix.replacing("Quote it: " + text, anchor, text)).toList();
      case Codes.IGNORE_LINE ->
          data.get(0).matches("\\d{1,9}")
              ? ExampleFixes.naming(anchor, Integer.parseInt(data.get(0)))
              : List.of();
      case Codes.OUTSIDE_DOMAIN -> {
        List<Fix> fixes = new ArrayList<>(changes(model, anchor, data.subList(2, data.size())));
        widen(model, data.get(0), data.get(1))
            .ifPresent(
                possible ->
                    fixes.add(
                        new LazyFix(
                            "Widen the domain of " + data.get(0) + " to include " + data.get(1),
                            false,
                            (current, cancellation) ->
                                widen(current, data.get(0), data.get(1)).orElse(Anchor.GONE))));
        yield fixes;
      }
      default -> List.of();
    };
  }

  private static List<Fix> changes(Document model, Anchor anchor, List<String> texts) {
    return texts.isEmpty() || !anchor.isInModel(model)
        ? List.of()
        : texts.stream().map(text -> LazyFix.replacing("Change to " + text, anchor, text)).toList();
  }

  /** Empty if the domain is not written in a way that can take the value, or has it already. */
  private static Optional<Outcome> widen(Document model, String variable, String value) {
    Resolver names = model.resolver();
    Expression set =
        names.declaration(variable).map(Definition::statement).orElse(null)
                instanceof VarStatement declaration
            ? declaration.getDomain()
            : null;
    for (int hops = 0; set != null && hops < LONGEST_CHAIN; hops++) {
      Optional<Definition> named = names.resolve(set);
      if (named.isEmpty()) {
        Path file = Syntax.file(set);
        Optional<Edit> edit =
            set instanceof SetLiteral listed
                ? extend(listed, value, names)
                : set instanceof Range range ? stretch(range, value) : Optional.empty();
        return edit.map(found -> Outcome.Change.of(file, found));
      }
      set = named.get().statement() instanceof DomainStatement domain ? domain.getValues() : null;
    }
    return Optional.empty();
  }

  private static Optional<Edit> extend(SetLiteral set, String value, Resolver names) {
    List<Expression> items = set.getItems();
    if (items.isEmpty() || value.isEmpty() || value.lines().count() > 1) {
      return Optional.empty();
    }
    boolean symbolic =
        names
            .resolve(items.get(0))
            .filter(first -> first.kind() == Definition.Kind.SYMBOL)
            .isPresent();
    // Dates and times are written as texts, and a quoted name would turn them into symbols.
    boolean texts = items.get(0) instanceof Text;
    String source = texts ? '"' + value + '"' : symbolic ? Names.quoted(value) : value;
    boolean fits =
        texts
            ? !value.contains("\"")
            : symbolic ? names.declaration(value).isEmpty() : value.matches(NUMBER);
    return fits && items.stream().noneMatch(item -> Syntax.text(item).equals(source))
        ? Optional.of(Edit.insert(Syntax.end(items.get(items.size() - 1)), ", " + source))
        : Optional.empty();
  }

  /** The value is known to lie outside, so one bound that is a number tells on which side. */
  private static Optional<Edit> stretch(Range range, String value) {
    if (range.getHigh() == null || !value.matches(NUMBER)) {
      return Optional.empty();
    }
    BigDecimal wanted = new BigDecimal(value);
    Optional<Boolean> below = number(range.getLow()).map(low -> wanted.compareTo(low) < 0);
    Optional<Boolean> above = number(range.getHigh()).map(high -> wanted.compareTo(high) > 0);
    if (below.equals(above)) {
      return Optional.empty();
    }
    Expression bound =
        below.orElseGet(() -> !above.orElseThrow()) ? range.getLow() : range.getHigh();
    // The decimals of the bounds give the range's step, which must stay.
    int decimals = number(bound).map(BigDecimal::scale).orElse(0);
    return wanted.stripTrailingZeros().scale() > decimals
        ? Optional.empty()
        : Optional.of(
            new Edit(Span.of(Syntax.locate(bound)), wanted.setScale(decimals).toPlainString()));
  }

  private static Optional<BigDecimal> number(Expression bound) {
    return Optional.of(Syntax.text(bound))
        .filter(text -> text.matches(NUMBER))
        .map(BigDecimal::new);
  }
}
