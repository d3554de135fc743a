package dev.acq.ide.completion;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.source.Sources;
import dev.acq.ide.Document;
import dev.acq.ide.Texts;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.text.Edit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionsTest {
  private static final String MODEL =
      """
      domain Nurse = {ana, 'Jo-Ann'}
      var roster[Nurse, 1..2] : {early, off}
      var size : 1..3
      relation apart(a, b) = a != b
      library { candidate big: size > 1 }
      positive monday { size = 2 }
      """;
  private static final Findings FINDINGS = Texts.learn(Texts.document(MODEL));

  private static List<Completion> proposals(String more) {
    return Completions.at(Texts.document(MODEL + more), FINDINGS, Texts.caret(MODEL + more));
  }

  private static List<String> labels(String more) {
    return proposals(more).stream().map(Completion::label).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          positive { ¦ }                         | roster size
          positive { size = 1, ¦                 | roster
          positive { size = ¦ }                  | 1 2 3 _
          negative { roster = [[early, ¦         | early off _
          negative { roster[¦                    | ana 'Jo-Ann' ..
          negative { roster[J¦                   | 'Jo-Ann'
          negative { roster[ana, ¦]              | 1 2 ..
          expect rejects { roster[ana, 1] = o¦   | off
          expect ex¦                             | excluded
          expect open b¦                         | big
          inference b¦                           | backbone
          ignore ¦                               | monday
          positive from "a.csv" { b¦ }           | blank bands
          conjectures { about = s¦ }             | size
          library { relations <, a¦ }            | apart
          given all(roster[nu¦ for nurse in Nurse) | nurse Nurse
          var other : N¦                         | Nurse
          """)
  void proposesWhatFits(String more, String expected) {
    assertEquals(expected, String.join(" ", labels(more)));
  }

  @Test
  void theValuesOfAComparedVariableComeFirst() {
    assertEquals(List.of("early", "off"), labels("given roster[ana, 1] == ¦").subList(0, 2));
  }

  @Test
  void offersEntriesInALibraryAndStatementsOutside() {
    assertEquals(
        List.of("relations", "candidate", "patterns"), labels("library {\n  ¦\n}").subList(0, 3));
    assertEquals("candidate", labels("library {\n  relations <\n  c¦\n}").get(0));
    assertEquals("negative", labels("ne¦").get(0));
    assertEquals(List.of(), labels("// ne¦"));
  }

  @Test
  void anExampleTemplateHasAFieldForEachValueAndTheFilesLineEnds() {
    String text = MODEL.replace("\n", "\r\n") + "nega";
    Completion template = Completions.at(Texts.document(text), FINDINGS, text.length()).get(1);
    assertEquals(
        List.of("early", "early", "early", "early", "1"),
        template.fields().stream().map(field -> field.of(template.text())).toList());
    String completed = Edit.apply(text, List.of(new Edit(template.span(), template.text())));
    assertFalse(completed.replace("\r\n", "").contains("\n"));
    assertTrue(Texts.learn(Texts.document(completed)).fresh().isPresent(), completed);
  }

  @Test
  void proposesFilesOfTheRightKind(@TempDir Path folder) throws IOException {
    for (String name : List.of("log.csv", "lib.acq", "logo.png")) {
      Files.createFile(folder.resolve(name));
    }
    Document document = new Document(folder.resolve("m.acq"), "positive from \"l", Sources.DISK);
    assertEquals(
        List.of("log.csv"),
        Completions.at(document, Findings.none(document), 16).stream()
            .map(Completion::label)
            .toList());
  }
}
