package dev.acq.language.names;

import dev.acq.language.acq.ExampleReference;
import dev.acq.language.acq.ExpectStatement;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Option;
import dev.acq.language.acq.Text;
import dev.acq.language.parsing.Syntax;
import org.eclipse.emf.ecore.EObject;

/** What a name or a text does in its place, and so among which things it is looked up. */
public enum Role {
  /** Introduces something. */
  DEFINITION,
  /** A parameter, a declaration or a symbol. */
  VALUE,
  /**
   * A relation or a {@link Builtin}: called, or listed after {@code relations} or {@code patterns}.
   */
  FUNCTION,
  /** What an expectation is about: a candidate's name, or else a value. */
  SUBJECT,
  /** After {@code ignore}. */
  EXAMPLE,
  /** An option's value or a label column: any word, which may happen to name something. */
  OPTION_VALUE,
  /** A path, an option's key or a level of inference. */
  WORD;

  /** The role of a {@link Name} or a {@link Text}. */
  public static Role of(Expression node) {
    EObject parent = node.eContainer();
    if (parent == null) {
      return VALUE;
    }
    String feature = node.eContainingFeature().getName();
    if (parent instanceof ExampleReference) {
      return EXAMPLE;
    } else if (feature.equals("array") && parent.eContainer() instanceof ExpectStatement) {
      return SUBJECT;
    }
    return switch (feature) {
      case "name", "caption", "parameters" -> DEFINITION;
      case "function", "relations" -> FUNCTION;
      case "subject", "members" -> SUBJECT;
      case "path", "key", "level" -> WORD;
      case "column" -> OPTION_VALUE;
      default -> Syntax.enclosing(node, Option.class).isPresent() ? OPTION_VALUE : VALUE;
    };
  }
}
