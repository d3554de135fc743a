package dev.acq.grounder.general;

import dev.acq.core.Cancellation;
import dev.acq.core.Unit;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Family;
import dev.acq.core.problem.GroundRule;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Side;
import dev.acq.core.source.Location;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.grounder.examples.SourcedExample;
import dev.acq.grounder.expression.Fault;
import dev.acq.grounder.expression.Report;
import dev.acq.grounder.instances.Copies;
import dev.acq.grounder.instances.Draft;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.grounder.instances.Instances;
import dev.acq.grounder.library.Candidates;
import dev.acq.grounder.library.Families;
import dev.acq.grounder.library.LibraryGrounder;
import dev.acq.language.Codes;
import dev.acq.language.acq.Blank;
import dev.acq.language.acq.CandidateEntry;
import dev.acq.language.acq.DecisionStatement;
import dev.acq.language.acq.Entry;
import dev.acq.language.acq.ExpectStatement;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.GivenStatement;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.RelationsEntry;
import dev.acq.language.names.Program;
import dev.acq.language.parsing.Syntax;
import dev.acq.patterns.Limit;
import dev.acq.patterns.Range;
import dev.acq.patterns.Rule;
import dev.acq.patterns.Statistic;
import dev.acq.patterns.bounds.KnownRules;
import dev.acq.patterns.bounds.Ladder;
import dev.acq.patterns.bounds.Profile;
import dev.acq.patterns.bounds.Sample;
import dev.acq.patterns.instances.Declaration;
import dev.acq.patterns.instances.Plan;
import dev.acq.patterns.library.Library;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** Adds to a library the candidates that keep their quantifiers, and with inputs the givens. */
public final class GeneralLibrary {
  /** The name of the rule by which a built-in bound implies the next looser one. */
  public static final String LOOSER = "a bound implies a looser one";

  /** A hole with more bounds than this lists only those next to the examples' readings. */
  private static final int WHOLE_LADDER = 200;

  /** More plain candidates than this are left out of the choice of likely rules. */
  private static final int MOST_PLAIN = 5_000;

  private record Source(
      Statistic statistic,
      Family family,
      List<Term> binding,
      @Nullable Name caption,
      List<String> indices) {}

  private final Instances instances;
  private final Families families;
  private final Copies copies;
  private final List<Draft> drafts;
  private final Sample sample;
  private final IdentityHashMap<int[], Integer> examples;
  private final Report report;
  private final Cancellation cancellation;
  private final WrittenRules written;
  private final List<Profile> profiles = new ArrayList<>();
  private final List<GroundRule> links = new ArrayList<>();
  private final Map<List<Object>, Family> bounded = new HashMap<>();
  private final Map<String, Location> ruleLocations = new HashMap<>();

  /** For the model's examples in order, each in its own instance and as the problem has it. */
  public GeneralLibrary(
      Instances instances,
      Families families,
      Copies copies,
      List<Draft> drafts,
      List<SourcedExample> lifted,
      Report report,
      Cancellation cancellation) {
    this.instances = instances;
    this.families = families;
    this.copies = copies;
    this.drafts = List.copyOf(drafts);
    this.report = report;
    this.cancellation = cancellation;
    this.written = new WrittenRules(instances, families, copies.instances());
    this.sample =
        new Sample(
            instances.schema(),
            copies.instances().stream().map(GroundInstance::instance).toList(),
            plans(drafts, Label.POSITIVE),
            plans(drafts, Label.NEGATIVE));
    this.examples = new IdentityHashMap<>();
    for (int at = 0; at < drafts.size(); at++) {
      Example example = lifted.get(at).example();
      sample
          .position(drafts.get(at).plan())
          .ifPresent(position -> examples.put(example.values().view(), position));
    }
  }

  private static List<Plan> plans(List<Draft> drafts, Label label) {
    return drafts.stream().filter(draft -> draft.label() == label).map(Draft::plan).toList();
  }

  /** Adds to what has been ground in the ordinary way, which with inputs is nothing. */
  public General ground(LibraryGrounder library) {
    Program program = instances.signature().resolver().program();
    boolean hasInputs = hasInputs();
    List<Candidate> plain = library.candidates().all();
    int plainCount = plain.size();
    if (plain.size() <= MOST_PLAIN) {
      profiles.addAll(
          Profile.of(
              plain.stream().map(each -> Written.of(each, instances).statistic()).toList(),
              sample,
              cancellation));
    }
    for (GivenStatement given :
        hasInputs ? program.all(GivenStatement.class) : List.<GivenStatement>of()) {
      report.attempt(
          () ->
              written
                  .givens(given.getCaption(), withoutHole(given.getBody()), given.getLoop())
                  .forEach(
                      each ->
                          library.add(
                              constraint(each.rule(), null),
                              given.getCaption() == null ? null : each.title(),
                              Syntax.locate(given))));
    }
    for (Entry entry : families.entries()) {
      if (hasInputs || Families.isGeneral(entry)) {
        report.attempt(
            () -> library.ground(entry, () -> add(sources(entry), entry, library.candidates())));
      }
    }
    if (library.candidates().all().size() > plainCount) {
      refuseMembers(program);
    }
    List<Decision> decisions = new ArrayList<>();
    KnownRules known = new KnownRules(profiles);
    program
        .all(DecisionStatement.class)
        .forEach(each -> report.attempt(() -> decisions.add(decision(each, known))));
    return new General(
        instances,
        copies,
        drafts,
        sample,
        List.copyOf(profiles),
        decisions,
        families.entries().stream().anyMatch(Families::isBuiltIn));
  }

  private void refuseMembers(Program program) {
    program.all(ExpectStatement.class).stream()
        .filter(each -> each.getKind().equals("member"))
        .forEach(
            each ->
                report.error(
                    each,
                    Codes.SHAPE,
                    "`expect member` matches constraints by their variables, which candidates with inputs, holes or built-in patterns leave open; use `expect fixed`, `open` or `excluded`"));
  }

  public boolean hasInputs() {
    return instances.signature().hasInputs();
  }

  /** The rules that join the rungs of built-in ladders. */
  public List<GroundRule> links() {
    return links;
  }

  public Map<String, Location> ruleLocations() {
    return ruleLocations;
  }

  private static Expression withoutHole(Expression body) {
    List<Blank> holes = Syntax.within(body, Blank.class);
    if (!holes.isEmpty()) {
      throw Fault.at(holes.get(0), Codes.SHAPE, "`_` stands for a bound only in a `candidate`");
    }
    return body;
  }

  private Decision decision(DecisionStatement statement, KnownRules known) {
    Rule rule =
        known
            .written(Syntax.oneLine(statement.getBody()))
            .orElseGet(
                () ->
                    written
                        .of(null, withoutHole(statement.getBody()), null)
                        .get(0)
                        .statistic()
                        .rule());
    return new Decision(rule, statement.getKind().equals("accept"), Syntax.locate(statement));
  }

  private List<Source> sources(Entry entry) {
    if (entry instanceof CandidateEntry candidate) {
      return written.of(candidate.getCaption(), candidate.getBody(), candidate.getLoop()).stream()
          .map(
              each ->
                  new Source(
                      each.statistic(),
                      families.of(entry),
                      each.binding(),
                      candidate.getCaption(),
                      each.indices()))
          .toList();
    } else if (!Families.isBuiltIn(entry)) {
      return new ListedRules(instances, families, (RelationsEntry) entry)
          .in(copies.instances()).stream()
              .map(each -> new Source(each.statistic(), each.family(), List.of(), null, List.of()))
              .toList();
    }
    return Library.of(
            arrays((RelationsEntry) entry), sample.seen(), sample.positives(), cancellation)
        .stream()
        .map(each -> new Source(each, families.of(entry), List.of(), null, List.of()))
        .toList();
  }

  private List<Declaration> arrays(RelationsEntry entry) {
    if (entry.getLoop() != null) {
      throw Fault.at(
          entry.getLoop(),
          Codes.SHAPE,
          "the built-in patterns choose their own places, and so take no `for`");
    }
    List<Declaration> all = instances.schema().decided();
    List<Declaration> chosen = new ArrayList<>();
    for (Expression node : entry.getOver()) {
      chosen.add(
          all.stream()
              .filter(each -> node instanceof Name name && name.getText().equals(each.name()))
              .findFirst()
              .orElseThrow(
                  () ->
                      Fault.at(
                          node,
                          Codes.SHAPE,
                          "the built-in patterns take whole arrays of variables, and "
                              + Fault.quote(node)
                              + " is none")));
    }
    return chosen.isEmpty() ? all : chosen;
  }

  private void add(List<Source> sources, EObject entry, Candidates candidates) {
    List<Profile> read =
        Profile.of(sources.stream().map(Source::statistic).toList(), sample, cancellation);
    profiles.addAll(read);
    List<List<Ladder>> ladders =
        read.parallelStream()
            .map(
                profile ->
                    profile.statistic().sides().stream()
                        .map(
                            side ->
                                Ladder.of(
                                    profile,
                                    side,
                                    profile.statistic() instanceof Written ? WHOLE_LADDER : 0))
                        .toList())
            .toList();
    for (int at = 0; at < sources.size(); at++) {
      for (Ladder ladder : ladders.get(at)) {
        add(sources.get(at), ladder, candidates);
      }
    }
    ruleLocations.putIfAbsent(LOOSER, Syntax.locate(entry));
  }

  private void add(Source source, Ladder ladder, Candidates candidates) {
    Statistic statistic = source.statistic();
    boolean isLadder = statistic.onlyBound().isEmpty();
    // The statistics of the built-in library share an entry and have no binding to tell them apart.
    Family family =
        !isLadder
            ? source.family()
            : statistic instanceof Written
                ? bounded.computeIfAbsent(
                    List.of(source.family(), ladder.side()),
                    key -> source.family().bounded(ladder.side()))
                : source.family().bounded(ladder.side());
    Unit unit = statistic.unit();
    int tighter = -1;
    for (int bound : Rungs.of(ladder, copies)) {
      List<Term> binding = new ArrayList<>(source.binding());
      if (isLadder) {
        binding.add(Terms.value(unit, bound));
      }
      int id = add(source, ladder, Limit.of(bound, unit), family, binding, candidates);
      if (tighter >= 0 && !(statistic instanceof Written)) {
        links.add(new GroundRule(LOOSER, List.of(tighter), id));
      }
      tighter = id;
    }
    ladder
        .formula()
        .ifPresent(
            formula ->
                add(
                    source,
                    ladder,
                    Limit.of(formula),
                    source.family(),
                    source.binding(),
                    candidates));
  }

  private int add(
      Source source,
      Ladder ladder,
      Limit limit,
      Family family,
      List<Term> binding,
      Candidates candidates) {
    Statistic statistic = source.statistic();
    int id =
        candidates.add(
            constraint(new Rule(statistic, Range.of(ladder.side(), limit)), ladder.profile()),
            family,
            binding);
    if (statistic instanceof Written own && !own.title().isEmpty()) {
      List<String> indices = new ArrayList<>(source.indices());
      if (statistic.sides().size() > 1) {
        indices.add(ladder.side() == Side.AT_MOST ? "most" : "least");
      }
      indices.add(limit.words());
      Name caption = source.caption();
      candidates.name(
          id,
          own.hasHole() && caption != null
              ? LibraryGrounder.name(caption.getText(), indices)
              : own.title());
    }
    return id;
  }

  private Constraint constraint(Rule rule, @Nullable Profile profile) {
    boolean readsPartial = !(rule.statistic() instanceof Written own && own.hasHole());
    return new RuleConstraint(
        rule,
        copies,
        instances,
        values -> {
          Integer example = examples.get(values);
          return profile == null
                  || example == null
                  || !(readsPartial || sample.plan(example).isComplete())
              ? Optional.empty()
              : Optional.of(profile.breaks(example, rule.range()));
        });
  }
}
