package dev.acq.language.parsing;

import org.eclipse.emf.ecore.impl.MinimalEObjectImpl;
import org.jspecify.annotations.Nullable;

/**
 * The base of the generated syntax classes. It keeps a node's place, which {@link Syntax} reads.
 */
public abstract class Node extends MinimalEObjectImpl.Container {
  @Nullable Tokens tokens;
  int start;
  int end;
}
