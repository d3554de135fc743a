package dev.acq.grounder.library;

import dev.acq.core.constraint.Constraints;
import dev.acq.core.constraint.Template;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A condition on placeholders, and perhaps on some variables of its own. Placeholder {@code i} is
 * the variable whose index is {@code i} beyond the last of the vocabulary.
 */
public final class Form {
  private final Term term;
  private final long size;
  private final int firstPlaceholder;
  private final int[] ownVariables;
  private final @Nullable Template template;

  Form(Term term, long size, Constraints constraints, boolean simple) {
    this.term = term;
    this.size = size;
    this.firstPlaceholder = constraints.vocabulary().size();
    int[] scope = Terms.scope(term);
    this.ownVariables =
        IntStream.of(scope).filter(variable -> variable < firstPlaceholder).toArray();
    this.template =
        simple && ownVariables.length == 0
            ? constraints.template(
                Terms.substitute(
                    term, each -> new Term.Var(each.sort(), each.index() - firstPlaceholder)))
            : null;
  }

  /** The condition with these variables in place of its placeholders. */
  public Term on(int... variables) {
    return Terms.substitute(
        term,
        each ->
            each.index() < firstPlaceholder
                ? each
                : new Term.Var(each.sort(), variables[each.index() - firstPlaceholder]));
  }

  /** The variables that it mentions whatever stands for its placeholders, ascending. */
  public int[] ownVariables() {
    return ownVariables.clone();
  }

  long size() {
    return size;
  }

  @Nullable Template template() {
    return template;
  }
}
