package dev.acq.ui;

import static java.util.Objects.requireNonNull;

import dev.acq.ui.model.Analyses;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.plugin.AbstractUIPlugin;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;

/** Holds what lives as long as the bundle. */
public final class AcqPlugin extends AbstractUIPlugin {
  public static final String ID = "dev.acq.ui";

  private static volatile @Nullable AcqPlugin instance;

  private final Analyses analyses = new Analyses();

  public static AcqPlugin instance() {
    return requireNonNull(instance);
  }

  /** Records a fault of Acq's own, never one of the user's, in the error log. */
  public static void log(String message, Throwable cause) {
    ILog.of(AcqPlugin.class).error(message, cause);
  }

  /** The one cache that the builder and the editors share. */
  public Analyses analyses() {
    return analyses;
  }

  @Override
  public void start(BundleContext context) throws Exception {
    super.start(context);
    instance = this;
  }

  @Override
  public void stop(BundleContext context) throws Exception {
    Job.getJobManager().cancel(Latest.FAMILY);
    super.stop(context);
  }
}
