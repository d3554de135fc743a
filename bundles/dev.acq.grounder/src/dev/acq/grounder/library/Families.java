package dev.acq.grounder.library;

import dev.acq.core.problem.Family;
import dev.acq.core.problem.Side;
import dev.acq.grounder.expression.Fault;
import dev.acq.language.Codes;
import dev.acq.language.acq.Blank;
import dev.acq.language.acq.Call;
import dev.acq.language.acq.CandidateEntry;
import dev.acq.language.acq.Compared;
import dev.acq.language.acq.Entry;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Generator;
import dev.acq.language.acq.GivenStatement;
import dev.acq.language.acq.LibraryStatement;
import dev.acq.language.acq.Loop;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.RelationsEntry;
import dev.acq.language.acq.Sign;
import dev.acq.language.names.Resolver;
import dev.acq.language.parsing.Syntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** The first step of grounding: the families of a model, from its syntax alone. */
public final class Families {
  private final Resolver resolver;
  private final List<Entry> entries = new ArrayList<>();
  private final Map<EObject, Family> byNode = new HashMap<>();

  public Families(Resolver resolver) {
    this.resolver = resolver;
    for (LibraryStatement library : resolver.program().all(LibraryStatement.class)) {
      entries.addAll(library.getEntries());
    }
    for (GivenStatement given : resolver.program().all(GivenStatement.class)) {
      byNode.put(given, written(given.getCaption(), given.getBody(), given.getLoop()));
    }
    for (Entry entry : entries) {
      if (entry instanceof CandidateEntry written) {
        byNode.put(written, written(written.getCaption(), written.getBody(), written.getLoop()));
      } else if (entry instanceof RelationsEntry listed) {
        Family.Kind kind = listed.isPatterns() ? Family.Kind.PAIRING : Family.Kind.RELATION;
        if (isBuiltIn(entry)) {
          byNode.put(entry, new Family(Family.Kind.BUILT_IN, "patterns", "", List.of(), null));
        }
        for (Expression relation : listed.getRelations()) {
          String title =
              relation instanceof Sign sign ? sign.getOperator() : ((Name) relation).getText();
          byNode.put(relation, new Family(kind, title, "", List.of(), null));
        }
      }
    }
  }

  /** The entries of all libraries, in order. */
  public List<Entry> entries() {
    return entries;
  }

  /** The family of a given, of a {@code candidate} entry, or of a relation that an entry lists. */
  public Family of(EObject node) {
    return Objects.requireNonNull(byNode.get(node));
  }

  private Family written(@Nullable Name caption, Expression body, @Nullable Loop loop) {
    List<Name> parameters =
        loop == null ? List.of() : loop.getGenerators().stream().map(Generator::getName).toList();
    Family.Ordered ordered = null;
    for (int at = parameters.size() - 1; at >= 0 && ordered == null; at--) {
      Side side = side(parameters.get(at), body);
      ordered = side == null ? null : new Family.Ordered(at, side);
    }
    return new Family(
        Family.Kind.WRITTEN,
        caption == null ? Syntax.oneLine(body) : caption.getText(),
        places(body),
        parameters.stream().map(Name::getText).toList(),
        ordered,
        new WrittenBody(body, loop, parameters.stream().map(each -> uses(each, body)).toList()));
  }

  /** Where a body uses a parameter. */
  public List<Name> uses(Name parameter, Expression body) {
    return Syntax.within(body, Name.class).stream()
        .filter(name -> name.getText().equals(parameter.getText()))
        .filter(
            name -> resolver.resolve(name).filter(to -> to.node().equals(parameter)).isPresent())
        .toList();
  }

  private @Nullable Side side(Name parameter, Expression body) {
    List<Name> uses = uses(parameter, body);
    List<Side> sides = uses.size() == 1 ? BoundSite.sides(uses.get(0), body, resolver) : List.of();
    return sides.size() == 1 ? sides.get(0) : null;
  }

  static String places(Expression body) {
    return body instanceof Call call
            && call.getFunction().getText().equals("all")
            && call.getLoop() != null
        ? call.getLoop().getGenerators().stream()
            .map(Syntax::oneLine)
            .collect(Collectors.joining(", "))
        : "";
  }

  /** Whether its candidates depend on the examples: it has a hole, or is the built-in library. */
  public static boolean isGeneral(Entry entry) {
    return isBuiltIn(entry)
        || (entry instanceof CandidateEntry written
            && !Syntax.within(written.getBody(), Blank.class).isEmpty());
  }

  public static boolean isBuiltIn(Entry entry) {
    return entry instanceof RelationsEntry listed && listed.getRelations().isEmpty();
  }

  /** The sides from which the hole in a body bounds; none if it has no hole. */
  public List<Side> holeSides(Expression body) {
    List<Blank> holes = Syntax.within(body, Blank.class);
    if (holes.size() > 1) {
      throw Fault.at(
          holes.get(1),
          Codes.SHAPE,
          "a candidate has one `_` at most; `== _` stands for a lower and an upper bound");
    }
    if (holes.isEmpty()) {
      return List.of();
    }
    List<Side> sides = BoundSite.sides(holes.get(0), body, resolver);
    if (sides.isEmpty() || ((Compared) holes.get(0).eContainer()).getOperator().matches("[<>]")) {
      throw Fault.at(
          holes.get(0),
          Codes.SHAPE,
          "`_` must be one whole side of `<=`, `>=` or `==`, with only `all`, `any`, `and`, `or` or"
              + " the right side of `->` around that");
    }
    return sides;
  }
}
