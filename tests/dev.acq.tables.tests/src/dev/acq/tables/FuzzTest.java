package dev.acq.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Domain;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.tables.layouts.CaseTable;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/**
 * A damaged table gives a result or diagnostics, and every place that they name lies in the file.
 */
class FuzzTest {
  private static final List<String> PIECES =
      List.of(
          ",",
          ";",
          "\t",
          " ",
          "\n",
          "\r",
          "\r\n",
          "\"",
          "\"\"",
          "?",
          "[",
          "]",
          "{",
          "}",
          ":",
          "'",
          "\\",
          "\\u12",
          "-",
          ".",
          "..",
          "1",
          "1e999",
          "99999999999",
          "0,5",
          "null",
          "\uFEFF",
          "\uD83D",
          "İ",
          "#");

  private static final List<List<String>> SEEDS =
      List.of(
          List.of(
              "Title\n"
                  + "id,size,colour,rush,kg,ok\n"
                  + "a,1,red,true,1.5,yes\n"
                  + "b,-2,\"café au lait\",,2.25,no\n"
                  + "a,1,,?,3,\n",
              "example=id"),
          List.of(
              "W;N;1;2;3;ok\nw1;ana;off;;night;y\n;Jo-Ann;early;off;off;\n",
              "into=roster",
              "example=W",
              "row=N",
              "blank=off"),
          List.of(
              "off off off off off off 1\nearly off night off off off 0\n", "columns=roster,ok"),
          List.of("roster[ana,1]\tsize\tok\noff\t3\t+\n", "skip=size"),
          List.of(
              "{\"a\": [{\"size\": 1, \"ok\": true,\n"
                  + " \"roster\": [[\"off\", null, \"off\"], {\"1\": \"early\"}]}], \"b\": [[1]]}",
              "at=a"));

  @Test
  void neverCrashes() {
    Random random = new Random(7);
    int results = 0;
    int rounds = Integer.getInteger("acq.fuzz.rounds", 4_000);
    for (int round = 0; round < rounds; round++) {
      List<String> seed = SEEDS.get(round % SEEDS.size());
      String text = mutated(seed.get(0), random);
      String[] options =
          seed.subList(1, random.nextInt(4) == 0 ? 1 : seed.size()).toArray(String[]::new);
      results += attempt(text, fixture -> fixture.labelled(text, options));
      results +=
          attempt(
              text,
              fixture ->
                  List.of(
                      fixture.variables(text, Set.of("KG"), options),
                      fixture.positive(text, options)));
      results +=
          attempt(
              text,
              fixture ->
                  fixture
                      .tables(text)
                      .cases(Fixture.source(), fixture.builder.build(), CaseTable.Strays.MISSING));
      results += attempt(text, fixture -> fixture.tables(text).survey(Fixture.source()));
    }
    assertTrue(results > rounds / 2, "too few mutants are readable to test much: " + results);
  }

  private static int attempt(String text, Function<Fixture, Object> reading) {
    Fixture fixture = Fixture.ward();
    fixture.builder.declare("size", List.of(), Domain.range(-5, 5));
    Object result = null;
    try {
      result = reading.apply(fixture);
    } catch (InvalidInputException refused) {
      fixture.diagnostics.addAll(refused.diagnostics());
    } catch (RuntimeException crash) {
      throw new AssertionError(text, crash);
    }
    for (Diagnostic diagnostic : fixture.diagnostics) {
      assertTrue(
          diagnostic.location().length() >= 0 && diagnostic.location().end() <= text.length(),
          text);
      assertEquals(1, diagnostic.message().lines().count(), text);
    }
    return result == null ? 0 : 1;
  }

  private static String mutated(String seed, Random random) {
    StringBuilder text = new StringBuilder(seed);
    for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
      int start = random.nextInt(text.length() + 1);
      int end = Math.min(text.length(), start + random.nextInt(random.nextBoolean() ? 3 : 40));
      switch (random.nextInt(3)) {
        case 0 -> text.delete(start, end);
        case 1 -> text.insert(random.nextInt(text.length() + 1), text.substring(start, end));
        default -> text.insert(start, PIECES.get(random.nextInt(PIECES.size())));
      }
    }
    return text.toString();
  }
}
