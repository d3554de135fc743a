package dev.acq.ui.learned;

import static java.util.Objects.requireNonNull;

import dev.acq.ui.editor.FollowingView;
import dev.acq.ui.help.Topic;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** The network as sentences, the candidates as a table and a matrix, and the conjectures. */
public final class LearnedModelView extends FollowingView {
  public static final String ID = "dev.acq.ui.learnedModel";

  private @Nullable LearnedModelPane pane;

  @Override
  protected void create(Composite parent) {
    Topic.LEARNED_MODEL.attachTo(parent);
    pane = new LearnedModelPane(parent, this::editor);
  }

  @Override
  protected void refresh() {
    requireNonNull(pane).refresh();
  }

  @Override
  public void setFocus() {
    requireNonNull(pane).setFocus();
  }
}
