package dev.acq.language.bridge;

import dev.acq.core.Names;
import dev.acq.language.lexing.TokenValues;
import java.util.function.UnaryOperator;
import org.eclipse.xtext.conversion.IValueConverter;
import org.eclipse.xtext.conversion.ValueConverter;
import org.eclipse.xtext.conversion.ValueConverterException;
import org.eclipse.xtext.conversion.impl.AbstractDeclarativeValueConverterService;
import org.eclipse.xtext.nodemodel.INode;

/** Takes the quotes off names and texts as they are read, and puts them on as they are written. */
public class ValueConverters extends AbstractDeclarativeValueConverterService {
  private record Converter(UnaryOperator<String> source) implements IValueConverter<String> {
    @Override
    public String toValue(String written, INode node) {
      return TokenValues.plain(written);
    }

    @Override
    public String toString(String value) {
      if (value.contains("\n") || value.contains("\r")) {
        throw new ValueConverterException("A name or text cannot hold a line break.", null, null);
      }
      return source.apply(value);
    }
  }

  @ValueConverter(rule = "NameText")
  public IValueConverter<String> name() {
    return new Converter(Names::quoted);
  }

  @ValueConverter(rule = "QUOTED_TEXT")
  public IValueConverter<String> text() {
    return new Converter(
        value -> {
          if (value.contains("\"")) {
            throw new ValueConverterException("A text cannot hold a double quote.", null, null);
          }
          return '"' + value + '"';
        });
  }

  @ValueConverter(rule = "ComparisonOperator")
  public IValueConverter<String> operator() {
    return new Converter(UnaryOperator.identity());
  }
}
