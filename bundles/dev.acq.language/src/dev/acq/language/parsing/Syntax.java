package dev.acq.language.parsing;

import dev.acq.core.source.Location;
import dev.acq.language.acq.IntegerLiteral;
import dev.acq.language.acq.Name;
import dev.acq.language.tree.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;

/** The places and texts of the nodes that {@link SourceFile} makes. */
public final class Syntax {
  private static final Pattern GAP = Pattern.compile("(?:\\s++|//.*+|/\\*(?s:.*?)\\*/)++");

  private Syntax() {}

  /** From a node's first token to its last. A name's includes its quotes. */
  public static Location locate(EObject node) {
    return ((Node) node).origin().lines().locate(start(node), end(node) - start(node));
  }

  public static int start(EObject node) {
    return ((Node) node).start();
  }

  public static int end(EObject node) {
    return ((Node) node).end();
  }

  public static Path file(EObject node) {
    return ((Node) node).origin().file();
  }

  /** A node as it is written. */
  public static String text(EObject node) {
    return ((Node) node).origin().text().substring(start(node), end(node));
  }

  /** A node as it is written, without its line breaks and comments. */
  public static String oneLine(EObject node) {
    return oneLine(node, Syntax::oneLine);
  }

  /** The same, with other texts for the nodes directly inside it. */
  public static String oneLine(EObject node, Function<EObject, String> inner) {
    if (node.eContents().isEmpty()) {
      return text(node);
    }
    String source = text(node);
    StringBuilder line = new StringBuilder();
    int at = 0;
    for (EObject child :
        node.eContents().stream().sorted(Comparator.comparingInt(Syntax::start)).toList()) {
      line.append(GAP.matcher(source.substring(at, start(child) - start(node))).replaceAll(" "))
          .append(inner.apply(child));
      at = end(child) - start(node);
    }
    return line.append(GAP.matcher(source.substring(at)).replaceAll(" ")).toString();
  }

  /** The nearest node of a type that is this one or holds it. */
  public static <T> Optional<T> enclosing(EObject node, Class<T> type) {
    for (EObject each = node; each != null; each = each.eContainer()) {
      if (type.isInstance(each)) {
        return Optional.of(type.cast(each));
      }
    }
    return Optional.empty();
  }

  /** The nodes of a type that are this one or lie within it, outer ones first. */
  public static <T> List<T> within(EObject node, Class<T> type) {
    List<T> found = new ArrayList<>();
    collect(node, type, found);
    return found;
  }

  private static <T> void collect(EObject node, Class<T> type, List<T> found) {
    if (type.isInstance(node)) {
      found.add(type.cast(node));
    }
    if (!(node instanceof Name || node instanceof IntegerLiteral)) {
      for (EObject child : node.eContents()) {
        collect(child, type, found);
      }
    }
  }
}
