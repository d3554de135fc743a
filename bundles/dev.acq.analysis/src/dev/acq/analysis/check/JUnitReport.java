package dev.acq.analysis.check;

import dev.acq.analysis.check.CheckedModel.Outcome;
import dev.acq.analysis.check.CheckedModel.Test;
import dev.acq.analysis.output.OutputFile;
import dev.acq.analysis.output.UnwritableException;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes checks as JUnit XML, which CI servers show: a suite for each model. */
public final class JUnitReport {
  /** What XML 1.0 cannot hold, even escaped. */
  private static final Pattern FORBIDDEN =
      Pattern.compile("[^\\t\\n\\r\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

  private final XMLStreamWriter xml;
  private final Path folder;

  private JUnitReport(XMLStreamWriter xml, Path folder) {
    this.xml = xml;
    this.folder = folder;
  }

  /** Writes the report, with files named as seen from {@code folder}. */
  public static void write(List<CheckedModel> models, Path report, Path folder)
      throws UnwritableException {
    List<Path> inputs = models.stream().flatMap(model -> model.read().stream()).toList();
    OutputFile.replacing(report, inputs)
        .write(
            out -> {
              try {
                new JUnitReport(
                        XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out), folder)
                    .write(models);
              } catch (XMLStreamException e) {
                throw new IOException(e);
              }
            });
  }

  private void write(List<CheckedModel> models) throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    open("testsuites", 0);
    for (CheckedModel model : models) {
      if (model.outcome() != Outcome.IMPORTED) {
        suite(model);
      }
    }
    close(0);
    xml.writeCharacters("\n");
    xml.close();
  }

  private void suite(CheckedModel model) throws XMLStreamException {
    String name = Location.shown(model.file(), folder);
    boolean invalid = model.outcome() == Outcome.INVALID;
    long failed = model.tests().stream().filter(test -> !test.errors().isEmpty()).count();
    open("testsuite", 1);
    attribute("name", name);
    attribute("tests", model.tests().size());
    attribute("failures", invalid ? 0 : failed);
    attribute("errors", invalid ? failed : 0);
    for (Test test : model.tests()) {
      open("testcase", 2);
      attribute("classname", name);
      attribute("name", test.name());
      if (!test.errors().isEmpty()) {
        failure(invalid ? "error" : "failure", test.errors());
      }
      xml.writeEndElement();
    }
    close(1);
  }

  private void failure(String element, List<Diagnostic> errors) throws XMLStreamException {
    xml.writeStartElement(element);
    attribute("message", errors.get(0).message());
    xml.writeCharacters(
        legal(
            errors.stream().map(error -> error.format(folder)).collect(Collectors.joining("\n"))));
    xml.writeEndElement();
  }

  private void open(String element, int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeStartElement(element);
  }

  private void close(int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeEndElement();
  }

  private void attribute(String name, Object value) throws XMLStreamException {
    xml.writeAttribute(name, legal(value.toString()));
  }

  private static String legal(String text) {
    return FORBIDDEN.matcher(text).replaceAll("?");
  }
}
