package dev.acq.grounder.library;

import dev.acq.core.Vocabulary;
import dev.acq.core.term.Term;
import dev.acq.core.term.TermPrinter;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Loop;
import dev.acq.language.parsing.Syntax;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;

/** Prints an expression on one line as it is written, with other texts for some of its nodes. */
public final class Rewriting {
  private final Map<EObject, Supplier<String>> texts = new HashMap<>();

  /** A parameter's value, fit to stand wherever its name does. */
  public static String argument(Term value, Vocabulary vocabulary) {
    String source = TermPrinter.print(value, vocabulary);
    return value.operands().isEmpty() ? source : "(" + source + ")";
  }

  /** A body for every binding of its loop, as one condition. */
  public static String forAll(Expression body, Loop loop) {
    return "all(" + Syntax.oneLine(body) + " " + Syntax.oneLine(loop) + ")";
  }

  /** The text is asked for when printing, so it may use replacements that come later. */
  public void replace(EObject node, Supplier<String> text) {
    texts.put(node, text);
  }

  public String text(EObject node) {
    Supplier<String> own = texts.get(node);
    return own == null ? Syntax.oneLine(node, this::text) : own.get();
  }
}
