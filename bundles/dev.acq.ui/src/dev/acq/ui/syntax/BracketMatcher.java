package dev.acq.ui.syntax;

import org.eclipse.jface.text.source.DefaultCharacterPairMatcher;

/** Matches brackets outside comments and quotes. */
public final class BracketMatcher extends DefaultCharacterPairMatcher {
  public BracketMatcher() {
    super("()[]{}".toCharArray(), Partitions.PARTITIONING, true);
  }
}
