package dev.acq.language.parsing;

import dev.acq.core.Cancellation;
import dev.acq.core.source.InvalidInputException;
import dev.acq.language.Limits;
import dev.acq.language.acq.AcqPackage;
import dev.acq.language.lexing.TokenValues;
import dev.acq.language.parser.antlr.internal.InternalAcqParser;
import dev.acq.language.tree.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.antlr.runtime.BitSet;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.IntStream;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.Token;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.InternalEList;
import org.eclipse.xtext.AbstractRule;
import org.eclipse.xtext.Action;
import org.eclipse.xtext.Grammar;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.jspecify.annotations.Nullable;

/**
 * The generated parser, for one statement or expression. It notes each node's place in the node
 * itself and builds no Xtext node model, which would take many times the memory and need the
 * injector.
 */
final class TreeBuilder extends InternalAcqParser {
  static final int NO_ERROR = Integer.MAX_VALUE;

  /** No level of nesting passes through more rules of the grammar. */
  private static final int RULES_PER_LEVEL = 13;

  private final Tokens tokens;
  private final TokenWindow window;
  private final Cancellation cancellation;
  private final Deque<Frame> frames = new ArrayDeque<>();
  private int error = NO_ERROR;

  /** A rule that is being parsed. */
  private static final class Frame {
    private final int firstToken;
    private @Nullable Node node;

    Frame(int firstToken) {
      this.firstToken = firstToken;
    }
  }

  /**
   * What came of a stretch of tokens.
   *
   * @param tree after an error, as much as could be recovered
   * @param error the first token that fits nothing, or {@link #NO_ERROR}
   */
  record Result(@Nullable EObject tree, int error) {}

  private TreeBuilder(Tokens tokens, TokenWindow window, Cancellation cancellation) {
    super(window, GrammarHolder.ACCESS);
    this.tokens = tokens;
    this.window = window;
    this.cancellation = cancellation;
  }

  /** Parses a whole window. Nesting is checked first; see {@link Nesting}. */
  static Result parse(
      Tokens tokens, TokenWindow window, boolean expression, Cancellation cancellation) {
    TreeBuilder parser = new TreeBuilder(tokens, window, cancellation);
    try {
      EObject tree = expression ? parser.ruleExpression() : parser.ruleStatement();
      if (window.LA(1) != TokenTypes.END) {
        parser.noteError();
      }
      return new Result(tree, parser.error);
    } catch (RecognitionException e) {
      throw new IllegalStateException("every rule recovers from its errors", e);
    }
  }

  private void noteError() {
    error = error == NO_ERROR ? window.furthest() : error;
  }

  @Override
  public void reportError(RecognitionException e) {
    noteError();
  }

  @Override
  public void recover(IntStream input, RecognitionException e) {
    noteError();
    consumeUntil(input, computeErrorRecoverySet());
  }

  /**
   * Goes on as if a missing token were there, so that a tree keeps its shape while it is being
   * typed.
   */
  @Override
  protected Object recoverFromMismatchedToken(IntStream input, int type, BitSet follow)
      throws RecognitionException {
    noteError();
    if (TokenTypes.isKeyword(type) && mismatchIsMissingToken(input, follow)) {
      return new CommonToken(type, "");
    }
    throw new RecognitionException(input);
  }

  @Override
  protected void enterRule() {
    if (frames.size() > (Limits.NESTING + 2) * RULES_PER_LEVEL) {
      throw new InvalidInputException(Nesting.tooDeep(tokens, window.index()));
    }
    if (window.index() % 4096 == 0) {
      cancellation.check();
    }
    frames.push(new Frame(window.index()));
  }

  @Override
  protected void leaveRule() {
    close(frames.pop());
  }

  /** Called in place of {@link #leaveRule} after an error. */
  @Override
  protected List<ILeafNode> appendSkippedTokens() {
    leaveRule();
    return List.of();
  }

  private void close(Frame frame) {
    if (frame.node != null && window.index() > frame.firstToken) {
      frame.node.place(tokens.origin(), frame.node.start(), tokens.end(window.index() - 1));
    }
  }

  @Override
  protected EObject createModelElement(EClassifier type) {
    Frame frame = frames.element();
    close(frame);
    Node node = (Node) AcqPackage.eINSTANCE.getAcqFactory().create((EClass) type);
    int start = tokens.start(frame.firstToken);
    node.place(tokens.origin(), start, start);
    frame.node = node;
    return node;
  }

  @Override
  protected EObject createModelElement(AbstractRule rule) {
    return createModelElement(rule.getType().getClassifier());
  }

  @Override
  protected EObject createModelElementForParent(AbstractRule rule) {
    return createModelElement(rule);
  }

  @Override
  protected EObject forceCreateModelElement(Action action, @Nullable EObject current) {
    return createModelElement(action.getType().getClassifier());
  }

  @Override
  protected EObject forceCreateModelElementAndSet(Action action, @Nullable EObject current) {
    EObject node = forceCreateModelElement(action, current);
    set(node, action.getFeature(), current, null);
    return node;
  }

  @Override
  protected EObject forceCreateModelElementAndAdd(Action action, @Nullable EObject current) {
    EObject node = forceCreateModelElement(action, current);
    add(node, action.getFeature(), current, null);
    return node;
  }

  @Override
  protected void set(EObject node, String feature, @Nullable Object value, @Nullable String rule) {
    node.eSet(node.eClass().getEStructuralFeature(feature), TokenValues.of(value));
  }

  @Override
  protected void setWithLastConsumed(
      EObject node, String feature, @Nullable Object value, @Nullable String rule) {
    set(node, feature, value, rule);
  }

  @Override
  protected void setWithLastConsumed(
      EObject node, String feature, boolean value, @Nullable String rule) {
    node.eSet(node.eClass().getEStructuralFeature(feature), value);
  }

  @Override
  @SuppressWarnings("unchecked")
  protected void add(EObject node, String feature, @Nullable Object value, @Nullable String rule) {
    if (value != null) {
      var list = (InternalEList<Object>) node.eGet(node.eClass().getEStructuralFeature(feature));
      list.addUnique(TokenValues.of(value));
    }
  }

  @Override
  protected void addWithLastConsumed(
      EObject node, String feature, @Nullable Object value, @Nullable String rule) {
    add(node, feature, value, rule);
  }

  @Override
  protected void registerRules(Grammar grammar) {}

  @Override
  protected void newCompositeNode(EObject element) {}

  @Override
  protected void newLeafNode(@Nullable Token token, EObject element) {}

  @Override
  protected void afterParserOrEnumRuleCall() {}
}
