package dev.acq.core.source;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;

/**
 * Where the text of models and tables comes from: the disk, or an editor's unsaved buffers before
 * it.
 */
@FunctionalInterface
public interface Sources {
  Sources DISK = Sources::fromDisk;

  /**
   * The text of a file, with its byte order mark if it has one. Of a {@link #isWorkbook workbook}
   * it is the bytes, one in each char, so that it is cached and compared like any other source.
   *
   * @param file absolute and normalised
   * @param megabytes a larger file is refused unread
   */
  String read(Path file, int megabytes) throws UnreadableException;

  /** Whether a file is named as an Excel workbook, and so must not be shown or edited as text. */
  static boolean isWorkbook(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return name.endsWith(".xlsx") || name.endsWith(".xlsm");
  }

  /** These texts, by absolute and normalised path, in place of their files. */
  default Sources overlaid(Map<Path, String> texts) {
    Map<Path, String> copy = Map.copyOf(texts);
    return (file, megabytes) -> {
      String text = copy.get(file);
      if (text == null) {
        return read(file, megabytes);
      }
      checkSize(text.length(), megabytes);
      return text;
    };
  }

  private static String fromDisk(Path file, int megabytes) throws UnreadableException {
    // A device or a pipe could block for ever, or never end.
    if (!Files.isRegularFile(file)) {
      throw new UnreadableException(
          !Files.exists(file)
              ? "does not exist"
              : Files.isDirectory(file) ? "is a folder" : "is not a plain file");
    }
    try {
      checkSize(Files.size(file), megabytes);
      return Files.readString(
          file, isWorkbook(file) ? StandardCharsets.ISO_8859_1 : StandardCharsets.UTF_8);
    } catch (CharacterCodingException e) {
      throw new UnreadableException(
          "is not UTF-8 text; save it as UTF-8 (in a spreadsheet, as \"CSV UTF-8\")");
    } catch (AccessDeniedException e) {
      throw new UnreadableException("may not be read (permission denied)");
    } catch (IOException e) {
      throw new UnreadableException("cannot be read (" + e.getMessage() + ")");
    }
  }

  private static void checkSize(long size, int megabytes) throws UnreadableException {
    if (size > megabytes * 1_000_000L) {
      throw new UnreadableException("is larger than the limit of " + megabytes + " MB");
    }
  }
}
