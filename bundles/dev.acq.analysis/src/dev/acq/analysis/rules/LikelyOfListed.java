package dev.acq.analysis.rules;

import dev.acq.analysis.predict.FoundRule;
import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Given;
import dev.acq.core.problem.Problem;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.term.Comparison;
import dev.acq.learner.Learned;
import dev.acq.learner.reduce.Member;
import dev.acq.learner.reduce.Reducer;
import dev.acq.patterns.listed.ListedChoice;
import dev.acq.patterns.listed.Listing;
import dev.acq.patterns.listed.ValueSets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The likely network of a model whose candidates are listed one by one. For one use. */
final class LikelyOfListed {
  private static final int MOST_RUNNERS_UP = 5;

  /** A line, and the ids that it stands for. */
  private record Group(NetworkRule rule, List<Integer> ids) {}

  private final Lines lines;
  private final Learned learned;
  private final Problem problem;
  private final Cancellation cancellation;
  private final Map<Constraint, String> tableRules = new LinkedHashMap<>();
  private final List<NetworkRule> accepted;
  private final List<Constraint> rejected;
  private final BitSet fixed;
  private final Listing listing;

  LikelyOfListed(Lines lines, Learned learned, List<FoundRule> found, Cancellation cancellation) {
    this.lines = lines;
    this.learned = learned;
    this.problem = learned.problem();
    this.cancellation = cancellation;
    found.forEach(
        rule ->
            rule.expression()
                .flatMap(this::ground)
                .ifPresent(each -> tableRules.putIfAbsent(each, rule.words())));
    this.accepted = decided(true);
    this.rejected = decided(false).stream().map(NetworkRule::constraint).toList();
    // In a collapsed model, a wrong label may have fixed a candidate.
    this.fixed = learned.state().isBroken() ? new BitSet() : learned.fixed();
    List<Example> telling =
        IntStream.range(0, problem.examples().size())
            .filter(at -> !learned.space().isExplainedByGivens(at))
            .mapToObj(problem.examples()::get)
            .toList();
    this.listing =
        new Listing(problem.withExamples(telling), List.copyOf(tableRules.keySet()), new BitSet());
    IntStream.range(0, problem.candidates().size() + tableRules.size())
        .filter(id -> rejected.contains(listing.candidate(id)))
        .forEach(listing.barred()::set);
  }

  /** Empty if it passes a limit of grounding. */
  private Optional<Constraint> ground(String expression) {
    try {
      return Optional.of(lines.constraint(lines.instances().all().get(0).condition(expression)));
    } catch (InvalidInputException e) {
      return Optional.empty();
    }
  }

  private List<NetworkRule> decided(boolean isAccepted) {
    return lines.decided(isAccepted).stream()
        .map(rule -> lines.of(rule, Member.Standing.ACCEPTED))
        .map(
            line -> {
              Constraint ground = lines.constraint(line.constraint().term());
              String name = line.name() == null ? tableRules.get(ground) : line.name();
              return lines.of(
                  ground,
                  name,
                  vocabulary ->
                      Optional.of(line.source()).filter(unused -> !tableRules.containsKey(ground)),
                  line.standing());
            })
        .toList();
  }

  Likely choose() {
    List<Constraint> sure =
        new ArrayList<>(problem.givens().stream().map(Given::constraint).toList());
    fixed.stream().forEach(id -> sure.add(listing.candidate(id)));
    accepted.forEach(each -> sure.add(each.constraint()));
    while (true) {
      ListedChoice choice =
          ListedChoice.of(
              listing, sure, rejected, learned.space().conflicts().size(), cancellation);
      List<Group> groups = groups(choice.likely());
      // A line that joins several candidates can be rejected though none of them is.
      List<Integer> returned =
          groups.stream()
              .filter(each -> each.rule().standing() == Member.Standing.LIKELY)
              .filter(each -> rejected.contains(each.rule().constraint()))
              .flatMap(each -> each.ids().stream())
              .toList();
      if (returned.stream().allMatch(listing.barred()::get)) {
        return likely(groups, choice);
      }
      returned.forEach(listing.barred()::set);
    }
  }

  private Likely likely(List<Group> groups, ListedChoice choice) {
    List<Likely.Line> all = new ArrayList<>(accepted.stream().map(Likely.Line::sure).toList());
    for (Group group : groups) {
      Constraint constraint = group.rule().constraint();
      if (group.rule().standing() != Member.Standing.LIKELY) {
        all.add(Likely.Line.sure(group.rule()));
      } else if (!rejected.contains(constraint)
          && accepted.stream().noneMatch(each -> each.constraint().equals(constraint))) {
        all.add(new Likely.Line(group.rule(), strength(group.ids().stream(), choice.likely())));
      }
    }
    all.sort(Comparator.comparing(line -> line.rule().standing()));
    return new Likely(
        all,
        choice.runnersUp().keySet().stream()
            .limit(MOST_RUNNERS_UP)
            .map(id -> line(id, Member.Standing.OPEN))
            .toList());
  }

  private static double strength(Stream<Integer> ids, Map<Integer, Double> strengths) {
    return ids.mapToDouble(id -> strengths.getOrDefault(id, 1.0)).sum();
  }

  private NetworkRule line(int id, Member.Standing standing) {
    return listing.isFound(id)
        ? lines.of(listing.candidate(id), tableRules.get(listing.candidate(id)), standing)
        : lines.of(problem.candidates().get(id), standing);
  }

  private List<Group> groups(Map<Integer, Double> chosen) {
    BitSet network = (BitSet) fixed.clone();
    chosen.keySet().stream().filter(id -> !listing.isFound(id)).forEach(network::set);
    List<Member> members = new ArrayList<>(Reducer.reduce(problem, network, fixed, cancellation));
    members.removeAll(strayInequalities(members, chosen));
    List<Group> groups = new ArrayList<>();
    Map<Member.Standing, List<Member>> byStanding = new LinkedHashMap<>();
    for (Member member : members) {
      Member.Standing standing =
          member.standing() == Member.Standing.OPEN ? Member.Standing.LIKELY : member.standing();
      if (standing == Member.Standing.GIVEN) {
        groups.add(new Group(lines.of(member, standing), List.of()));
      } else {
        byStanding.computeIfAbsent(standing, unused -> new ArrayList<>()).add(member);
      }
    }
    byStanding.forEach((standing, alike) -> groups.addAll(joined(alike, standing)));
    chosen.keySet().stream()
        .filter(listing::isFound)
        .sorted()
        .forEach(id -> groups.add(new Group(line(id, Member.Standing.LIKELY), List.of(id))));
    return groups;
  }

  private List<Group> joined(List<Member> members, Member.Standing standing) {
    List<Group> groups = new ArrayList<>();
    for (ValueSets.Joined joined :
        ValueSets.join(
            members.stream().map(each -> each.term(problem.vocabulary())).toList(),
            problem.vocabulary())) {
      List<Member> parts = joined.positions().stream().map(members::get).toList();
      groups.add(
          new Group(
              parts.size() == 1 && parts.get(0).term(problem.vocabulary()).equals(joined.term())
                  ? lines.of(parts.get(0), standing)
                  : lines.of(
                      lines.constraint(joined.term()),
                      parts.size() == 1 ? parts.get(0).name() : null,
                      standing),
              parts.stream().flatMap(each -> each.candidates().stream()).toList()));
    }
    return groups;
  }

  /**
   * Among the many {@code !=} that vouch for each other, a few hold by chance. Where the others
   * form cliques, these are the lines that add too little to the larger ones.
   */
  private List<Member> strayInequalities(List<Member> members, Map<Integer, Double> chosen) {
    if (members.stream().noneMatch(Member.Clique.class::isInstance)) {
      return List.of();
    }
    List<Member> inequalities =
        members.stream()
            .filter(
                each ->
                    each instanceof Member.Clique
                        || (each instanceof Member.Single single
                            && single
                                .candidate()
                                .constraint()
                                .part(0)
                                .relation()
                                .comparison()
                                .equals(Optional.of(Comparison.UNEQUAL))))
            .sorted(Comparator.comparingInt(each -> -each.candidates().size()))
            .toList();
    Map<Integer, Double> left = new HashMap<>(chosen);
    List<Member> strays = new ArrayList<>();
    for (Member line : inequalities) {
      if (strength(line.candidates().stream(), left) < 1) {
        strays.add(line);
      } else {
        line.candidates().forEach(id -> left.put(id, 0.0));
      }
    }
    return strays;
  }
}
