package dev.acq.learner.questions;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.learner.questions.search.Backtracker;
import dev.acq.learner.questions.search.Climber.Summit;
import dev.acq.learner.questions.search.Found;
import dev.acq.learner.questions.search.Links;
import dev.acq.learner.questions.search.Menus;
import dev.acq.learner.questions.search.Probe;
import dev.acq.learner.questions.search.Theory;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Drafts questions in order of promise until one is good enough, and otherwise takes the best. */
final class Planner {
  /**
   * The {@link #worth} from which a draft is asked at once. A candidate that surely holds is worth
   * 1.
   */
  private static final double GOOD_ENOUGH = 0.9;

  private static final double REDUNDANT = 0.6;
  private static final int GROUP_DRAFTS = 2;
  private static final int SINGLE_DRAFTS = 12;
  private static final long DEAD_ENDS_PER_SEED = 200;
  private static final int ROUNDS = 4;

  private record Proposal(Summit summit, double worth) {}

  private final Board board;
  private final Links links;
  private final Prover prover;
  private final Composer composer;
  private final BitSet aim;
  private final List<Proposal> reserve = new ArrayList<>();
  private Agenda agenda;

  Planner(Board board, Links links, BitSet implied) {
    this.board = board;
    this.links = links;
    prover = new Prover(board, links, implied);
    composer = new Composer(board, links, prover.open());
    aim = board.aim();
    agenda = new Agenda(board, prover.open());
  }

  /**
   * Empty if these searches find no question that has not been skipped; a solver may yet find one.
   */
  Optional<Question> plan() {
    for (int round = 0; round < ROUNDS && aim.intersects(prover.open()); round++) {
      int open = prover.open().cardinality();
      Optional<Question> question =
          agenda.isLocating() ? groups().or(this::singles) : singles().or(this::groups);
      question = question.or(this::bestInReserve);
      if (question.isPresent()) {
        return question;
      }
      prover.confirms((BitSet) prover.open().clone());
      if (prover.open().cardinality() == open) {
        break;
      }
      agenda = new Agenda(board, prover.open());
    }
    return anyOpen();
  }

  private Optional<Question> groups() {
    double[] gains = agenda.gains();
    List<Summit> summits = new ArrayList<>();
    for (int lead : agenda.leads(gains, GROUP_DRAFTS)) {
      seed(lead, false)
          .map(seed -> composer.group(gains, agenda.caution(), seed))
          .ifPresent(summits::add);
    }
    summits.sort(Comparator.comparingDouble(summit -> -summit.score()));
    for (Summit summit : summits) {
      double worth = worth(summit);
      if (worth < GOOD_ENOUGH) {
        reserve.add(new Proposal(summit, worth));
        break;
      }
      Optional<Question> question = screened(summit);
      if (question.isPresent()) {
        return question;
      }
    }
    return Optional.empty();
  }

  private Optional<Question> singles() {
    int tries = SINGLE_DRAFTS;
    for (int candidate : agenda.singles()) {
      Optional<int[]> seed = seed(candidate, true);
      if (seed.isEmpty()) {
        continue;
      }
      Summit summit = composer.single(candidate, seed.get());
      double worth = worth(summit);
      if (worth >= GOOD_ENOUGH && board.request.partial() && isRedundant(candidate, summit)) {
        worth *= REDUNDANT;
      }
      if (worth < GOOD_ENOUGH) {
        reserve.add(new Proposal(summit, worth));
      } else {
        Optional<Question> question = screened(summit);
        if (question.isPresent()) {
          return question;
        }
      }
      if (--tries == 0) {
        break;
      }
    }
    return Optional.empty();
  }

  private Optional<Question> bestInReserve() {
    reserve.sort(Comparator.comparingDouble(proposal -> -proposal.worth()));
    Optional<Question> question = Optional.empty();
    for (int i = 0; i < reserve.size() && question.isEmpty(); i++) {
      question = screened(reserve.get(i).summit());
    }
    reserve.clear();
    return question;
  }

  private Optional<Question> anyOpen() {
    int drafts = 0;
    for (int candidate = aim.nextSetBit(0);
        candidate >= 0 && drafts < SINGLE_DRAFTS;
        candidate = aim.nextSetBit(candidate + 1)) {
      Optional<int[]> seed = seed(candidate, false);
      if (seed.isPresent()) {
        drafts++;
        Optional<Question> question =
            screened(composer.single(candidate, seed.get()))
                .or(() -> screened(composer.unchanged(seed.get())));
        if (question.isPresent()) {
          return question;
        }
      }
    }
    return Optional.empty();
  }

  /** Positions that violate the candidate, unless it turns out to be settled or none are found. */
  private Optional<int[]> seed(int candidate, boolean sparingLikely) {
    if (!prover.open().get(candidate)) {
      return Optional.empty();
    }
    Found found = Found.Nothing.UNDECIDED;
    if (sparingLikely && !board.request.partial()) {
      BitSet spared = new BitSet();
      spared.set(candidate);
      found =
          new Backtracker(likelyBut(spared), board.random)
              .witness(
                  candidate, composer.anchor(), Budget.of(DEAD_ENDS_PER_SEED, board.cancellation));
    }
    if (!(found instanceof Found.Positions)) {
      found = prover.witness(candidate, composer.anchor());
    }
    if (found == Found.Nothing.IMPOSSIBLE) {
      composer.forbid(candidate);
    } else if (found == Found.Nothing.UNDECIDED && board.request.partial()) {
      found = prover.breach(candidate);
    }
    return found instanceof Found.Positions positions
        ? Optional.of(
            board.request.partial() ? links.breach(candidate, positions.at()) : positions.at())
        : Optional.empty();
  }

  /** Whether it will follow for free if the other likely candidates hold. */
  private boolean isRedundant(int candidate, Summit summit) {
    return new Probe(likelyBut(links.violated(agenda.likely(), summit.at())), board.cancellation)
        .isImplied(candidate);
  }

  private Theory likelyBut(BitSet spared) {
    BitSet required = (BitSet) agenda.likely().clone();
    required.or(board.evidence.certain());
    required.andNot(spared);
    return new Theory(links, required, board.evidence.clauses());
  }

  /**
   * The bits that the answer carries, plus the chance that it points at a single candidate, as each
   * true one needs.
   */
  private double worth(Summit summit) {
    double yes = Math.max(1e-12, Math.min(1 - 1e-12, StrictMath.exp(-summit.risk())));
    double bits =
        -(yes * StrictMath.log(yes) + (1 - yes) * StrictMath.log(1 - yes)) / StrictMath.log(2);
    BitSet tested = links.violated(prover.open(), summit.at());
    double single =
        yes
            * tested.stream()
                .filter(each -> !agenda.isAwaited(each))
                .mapToDouble(board.beliefs::odds)
                .sum();
    return (bits + Math.min(1 - yes, single))
        * (tested.stream().allMatch(agenda::wasSkipped) ? Agenda.SKIPPED : 1);
  }

  /** The question, if its verdict is unknown and it is what was asked for. */
  private Optional<Question> screened(Summit draft) {
    Assignment values = links.menus().values(draft.at());
    if (!board.isAdmissible(values)) {
      return Optional.empty();
    }
    Optional<int[]> extension = prover.extension(draft.at());
    if (extension.isPresent()) {
      values = board.closed(values, links.menus().values(extension.get()));
    } else if (!board.request.partial()
        || board.brokenByBounds(values).isPresent()
        || board.space.givensExplain(values, board.cancellation)) {
      return Optional.empty();
    }
    BitSet tested = links.violated(board.evidence.alive(), links.menus().positions(values));
    if (!prover.confirms(tested)) {
      composer.keepTo(prover.open());
      return Optional.empty();
    }
    BitSet open =
        Menus.holdAllValues(board.problem.vocabulary()) ? prover.open() : board.evidence.doubtful();
    return tested.intersects(aim) && !board.skipped.contains(values)
        ? Optional.of(board.question(values, open))
        : Optional.empty();
  }
}
