package dev.acq.export;

import java.util.Locale;

/** What a model can be exported to. */
public enum Format {
  MINIZINC("mzn", "MiniZinc model"),
  XCSP3("xml", "XCSP3 instance"),
  MINION("minion", "Minion input"),
  DIMACS("cnf", "DIMACS clauses"),
  ACQ("acq", "Acq model"),
  HTML("html", "HTML report"),
  DZN("dzn", "MiniZinc data");

  private final String extension;
  private final String title;

  Format(String extension, String title) {
    this.extension = extension;
    this.title = title;
  }

  /** As it stands after {@code --to}. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The usual ending of a file's name, without the dot. */
  public String extension() {
    return extension;
  }

  public String title() {
    return title;
  }

  /** Whether it is written only for a draft. */
  public boolean needsDraft() {
    return this == DZN;
  }

  /** Whether it holds a network, which a collapsed or unsatisfiable model does not have. */
  public boolean needsNetwork() {
    return this != DIMACS && this != HTML;
  }
}
