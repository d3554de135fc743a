package dev.acq.ui.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.QualifiedName;
import org.eclipse.core.runtime.content.IContentDescription;
import org.eclipse.core.runtime.content.ITextContentDescriber;
import org.jspecify.annotations.Nullable;

/**
 * Lets Eclipse open a file that is not UTF-8 without losing a byte. Left to itself it shows each
 * accent as U+FFFD, and saves that.
 */
public final class EncodingDescriber implements ITextContentDescriber {
  private static final int MOST_BYTES = 100_000_000;

  @Override
  public int describe(InputStream contents, @Nullable IContentDescription description)
      throws IOException {
    if (description != null) {
      byte[] bytes =
          contents.readNBytes(
              description.isRequested(IContentDescription.CHARSET) ? MOST_BYTES : 3);
      for (byte[] mark :
          List.of(
              IContentDescription.BOM_UTF_8,
              IContentDescription.BOM_UTF_16LE,
              IContentDescription.BOM_UTF_16BE)) {
        if (Arrays.equals(Arrays.copyOf(bytes, mark.length), mark)) {
          description.setProperty(IContentDescription.BYTE_ORDER_MARK, mark);
          return INDETERMINATE;
        }
      }
      // The last of these decodes anything.
      Stream.of(
              StandardCharsets.UTF_8, Charset.forName("windows-1252"), StandardCharsets.ISO_8859_1)
          .filter(charset -> bytes.length == MOST_BYTES || decodes(charset, bytes))
          .findFirst()
          .filter(charset -> !charset.equals(StandardCharsets.UTF_8))
          .ifPresent(
              charset -> description.setProperty(IContentDescription.CHARSET, charset.name()));
    }
    return INDETERMINATE;
  }

  /** Eclipse asks this when it saves. With no answer, it writes UTF-8. */
  @Override
  public int describe(Reader contents, @Nullable IContentDescription description) {
    return INDETERMINATE;
  }

  @Override
  public QualifiedName[] getSupportedOptions() {
    return new QualifiedName[] {IContentDescription.CHARSET, IContentDescription.BYTE_ORDER_MARK};
  }

  private static boolean decodes(Charset charset, byte[] bytes) {
    try {
      charset.newDecoder().decode(ByteBuffer.wrap(bytes));
      return true;
    } catch (CharacterCodingException e) {
      return false;
    }
  }
}
