package dev.acq.ui;

import static java.util.Objects.requireNonNull;

import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.plugin.AbstractUIPlugin;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;

/** Holds what lives as long as the bundle. */
public final class AcqPlugin extends AbstractUIPlugin {
  public static final String ID = "dev.acq.ui";

  private static volatile @Nullable AcqPlugin instance;

  public static AcqPlugin instance() {
    return requireNonNull(instance);
  }

  /** Records a fault of Acq's own, never one of the user's, in the error log. */
  public static void log(String message, Throwable cause) {
    ILog.of(AcqPlugin.class).error(message, cause);
  }

  @Override
  public void start(BundleContext context) throws Exception {
    super.start(context);
    instance = this;
  }

  @Override
  public void stop(BundleContext context) throws Exception {
    Job.getJobManager().cancel(Latest.FAMILY);
    Job.getJobManager().cancel(ID);
    super.stop(context);
  }
}
