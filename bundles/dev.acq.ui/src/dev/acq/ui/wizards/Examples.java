package dev.acq.ui.wizards;

import static java.util.Objects.requireNonNull;

import dev.acq.analysis.output.OutputFile;
import dev.acq.ui.AcqPlugin;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.ui.dialogs.ContainerGenerator;

/** The example models that the plug-in carries. */
public final class Examples {
  private static final String FOLDER = "examples/";
  private static final Pattern REFERENCE = Pattern.compile("\\b(?:from|import)\\s+\"([^\"]+)\"");

  private Examples() {}

  /** Every file, by its path below the examples' folder. */
  static SortedMap<String, URL> files() {
    SortedMap<String, URL> files = new TreeMap<>();
    Enumeration<URL> entries = AcqPlugin.instance().getBundle().findEntries(FOLDER, "*.*", true);
    for (URL entry : entries == null ? List.<URL>of() : Collections.list(entries)) {
      if (!entry.getPath().endsWith("/")) {
        files.put(entry.getPath().substring(FOLDER.length() + 1), entry);
      }
    }
    return files;
  }

  static List<String> models() {
    return files().keySet().stream().filter(name -> name.endsWith(".acq")).toList();
  }

  static String text(String name) {
    try (InputStream in = requireNonNull(files().get(name)).openStream()) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Copies every example into a new folder. */
  public static void copyAll(Path folder) throws IOException {
    for (String name : files().keySet()) {
      OutputFile.creating(folder.resolve(name)).write(text(name));
    }
  }

  /** Copies the examples that a project lacks. */
  static void copyAll(IContainer folder) throws CoreException {
    for (String name : files().keySet()) {
      copy(name, folder.getFile(IPath.fromPortableString(name)));
    }
  }

  /** Copies the tables and models that an example reads to where its copy looks for them. */
  static void copyInputs(String name, IFile copy) throws CoreException {
    Matcher reference = REFERENCE.matcher(text(name));
    while (reference.find()) {
      String input =
          IPath.fromPortableString(name)
              .removeLastSegments(1)
              .append(reference.group(1))
              .toPortableString();
      IPath place = copy.getParent().getProjectRelativePath().append(reference.group(1));
      if (files().containsKey(input) && !"..".equals(place.segment(0))) {
        IFile target = copy.getProject().getFile(place);
        if (copy(input, target) && input.endsWith(".acq")) {
          copyInputs(input, target);
        }
      }
    }
  }

  /** Returns false, and leaves the file alone, where one is already there. */
  private static boolean copy(String name, IFile target) throws CoreException {
    target.refreshLocal(IResource.DEPTH_ZERO, null);
    if (target.exists()) {
      return false;
    }
    new ContainerGenerator(target.getParent().getFullPath()).generateContainer(null);
    target.create(text(name).getBytes(StandardCharsets.UTF_8), IResource.NONE, null);
    return true;
  }
}
