package dev.acq.export;

import dev.acq.core.ArrayShape;
import dev.acq.core.Cancellation;
import dev.acq.export.program.Program;
import dev.acq.export.xcsp3.Xcsp3Writer;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Solves XCSP3 with Choco's parser. It needs an older Choco than Acq does, so it gets a class
 * loader of its own.
 */
final class ChocoParser implements AutoCloseable {
  private final URLClassLoader loader;

  ChocoParser() throws IOException {
    List<URL> jars = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of(System.getProperty("acq.xcsp.parser")))) {
      for (Path jar : files.sorted().toList()) {
        jars.add(jar.toUri().toURL());
      }
    }
    loader = new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
  }

  /** All solutions, in the values that Acq uses. */
  List<List<Integer>> solve(Program program, Path folder)
      throws IOException, ReflectiveOperationException {
    String text = Xcsp3Writer.write(program, Cancellation.NEVER);
    Path file = Files.writeString(folder.resolve("model.xml"), text);
    Class<?> modelType = loader.loadClass("org.chocosolver.solver.Model");
    Object model = modelType.getConstructor().newInstance();
    Object parser =
        loader.loadClass("org.chocosolver.parser.xcsp.XCSPParser").getConstructor().newInstance();
    parser
        .getClass()
        .getMethod("model", modelType, String.class)
        .invoke(parser, model, file.toString());
    Map<Object, Object> byName = new HashMap<>();
    for (Object variable : (Object[]) call(model, "getVars")) {
      byName.putIfAbsent(call(variable, "getName"), variable);
    }
    List<Object> variables = names(text, program).stream().map(byName::get).toList();
    Object solver = call(model, "getSolver");
    List<List<Integer>> solutions = new ArrayList<>();
    while ((Boolean) call(solver, "solve")) {
      List<Integer> solution = new ArrayList<>();
      for (Object variable : variables) {
        solution.add((Integer) call(variable, "getValue"));
      }
      solutions.add(solution);
    }
    return solutions;
  }

  private static List<String> names(String text, Program program) {
    Iterator<String> ids =
        Pattern.compile(" id=\"(\\w+)\"")
            .matcher(text)
            .results()
            .map(match -> match.group(1))
            .iterator();
    List<String> names = new ArrayList<>();
    for (ArrayShape shape : program.shapes()) {
      String id = ids.next();
      for (int cell = 0; cell < shape.size(); cell++) {
        names.add(
            id
                + Arrays.stream(shape.positionsOf(shape.first() + cell))
                    .mapToObj(at -> "[" + at + "]")
                    .collect(Collectors.joining()));
      }
    }
    return names;
  }

  private static Object call(Object target, String method) throws ReflectiveOperationException {
    return target.getClass().getMethod(method).invoke(target);
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }
}
