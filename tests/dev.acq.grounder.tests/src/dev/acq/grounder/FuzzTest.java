package dev.acq.grounder;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Diagnostic;
import dev.acq.language.acq.Expression;
import dev.acq.language.names.Resolver;
import dev.acq.language.parsing.Syntax;
import dev.acq.language.parsing.Token;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/**
 * Mutates a model that uses the whole language. Set the property {@code acq.fuzz} for more rounds.
 */
class FuzzTest {
  private static final int ROUNDS = Integer.getInteger("acq.fuzz", 1000);
  private static final List<String> STRANGERS =
      List.of(
          "0",
          "-1",
          "1000000000",
          "99999999999",
          "_",
          "[]",
          "{}",
          "''",
          "\"\"",
          "\"\0\"",
          "'",
          "\"",
          "/*",
          "\uD800",
          "\uFFFF",
          "é",
          "variables",
          "bool",
          "..",
          "true",
          "all()",
          "(1 div 0)");

  @Test
  void anyMutationGivesAModelOrDiagnosticsAndReuseChangesNeither() {
    String seedText = Texts.resource("everything.acq");
    List<Token> tokens = Token.split(seedText);
    Grounder reusing = new Grounder();
    int valid = 0;
    for (int seed = 0; seed < ROUNDS; seed++) {
      String text = mutate(seedText, tokens, new Random(seed));
      Grounding grounding =
          assertDoesNotThrow(
              () -> Texts.ground(text, Texts.companions()), "seed " + seed + "\n" + text);
      assertEquals(
          grounding.diagnostics().stream().anyMatch(Diagnostic::isError),
          grounding.model().isEmpty(),
          text);
      for (Diagnostic diagnostic : grounding.diagnostics()) {
        assertTrue(
            !diagnostic.location().file().equals(Texts.MODEL)
                || diagnostic.location().end() <= text.length(),
            text);
        assertFalse(
            diagnostic.message().contains("\n") || diagnostic.message().contains("null"),
            diagnostic.message());
      }
      Resolver resolver = new Resolver(grounding.program());
      Syntax.within(grounding.program().files().get(0).model(), Expression.class)
          .forEach(resolver::resolve);
      if (grounding.vocabulary().isPresent()) {
        assertEquals(
            ReuseTest.summary(grounding),
            ReuseTest.summary(
                reusing.ground(
                    Texts.MODEL, Texts.sources(text, Texts.companions()), Cancellation.NEVER)),
            text);
      }
      valid += grounding.model().isPresent() ? 1 : 0;
    }
    assertTrue(valid > ROUNDS / 50, "only " + valid + " mutations were valid");
  }

  /** Most mutations swap a token for one of its kind, so that they get past the parser. */
  private static String mutate(String text, List<Token> tokens, Random random) {
    StringBuilder mutant = new StringBuilder(text);
    boolean gentle = random.nextBoolean();
    int[] places =
        random
            .ints(0, tokens.size())
            .filter(
                i ->
                    !gentle
                        || List.of(Token.Kind.NAME, Token.Kind.NUMBER)
                            .contains(tokens.get(i).kind()))
            .limit(1 + random.nextInt(2))
            .distinct()
            .sorted()
            .toArray();
    for (int i = places.length - 1; i >= 0; i--) {
      Token token = tokens.get(places[i]);
      List<Token> alike = tokens.stream().filter(each -> each.kind() == token.kind()).toList();
      String replacement =
          switch (random.nextInt(10)) {
            case 0 -> "";
            case 1 -> token.text() + " " + tokens.get(random.nextInt(tokens.size())).text();
            case 2, 3 -> STRANGERS.get(random.nextInt(STRANGERS.size()));
            case 4 -> token.text().substring(0, random.nextInt(token.text().length()));
            default -> alike.get(random.nextInt(alike.size())).text();
          };
      mutant.replace(token.offset(), token.end(), replacement);
    }
    return random.nextInt(30) == 0
        ? mutant.substring(0, random.nextInt(mutant.length()))
        : mutant.toString();
  }
}
