package dev.acq.learner.questions.settings;

/**
 * Every tuned constant of question generation. They decide how many questions are needed and how
 * long one takes, and never what is learned. Judge a change by the benchmark of question counts.
 */
public record Settings(
    Prior prior,
    Estimation estimation,
    Selection selection,
    Optimization optimization,
    Effort effort,
    Sampling sampling) {
  public static final Settings DEFAULT =
      new Settings(
          Prior.DEFAULT,
          Estimation.DEFAULT,
          Selection.DEFAULT,
          Optimization.DEFAULT,
          Effort.DEFAULT,
          Sampling.DEFAULT);

  /**
   * The odds of a candidate before any example, and the features that examples then weigh.
   *
   * @param partsPerVariable how many parts a network is expected to have for each variable
   * @param loosenessPower the odds go with this power of the share of tuples that a candidate
   *     allows
   * @param leastLooseness a smaller share counts as this one
   * @param powerPerLogOfParts how that power grows for a candidate of many parts
   * @param loosenessSamples the tuples drawn to estimate the share where a relation is not
   *     tabulated
   * @param relationVariance of the weight of a relation
   * @param traitVariance of the weight of a trait of the scope
   * @param farthestStep indices further apart count as this far
   * @param shortAxis on an axis up to this long, such as the shifts of a day, each index is a trait
   * @param blockShapes the most shapes of block, and the longest side of one
   * @param describedArity the variables of a scope whose arrays are a trait
   */
  public record Prior(
      double partsPerVariable,
      double loosenessPower,
      double leastLooseness,
      double powerPerLogOfParts,
      int loosenessSamples,
      double relationVariance,
      double traitVariance,
      int farthestStep,
      int shortAxis,
      int blockShapes,
      int describedArity) {
    public static final Prior DEFAULT =
        new Prior(
            /* partsPerVariable= */ 5,
            /* loosenessPower= */ 1.3,
            /* leastLooseness= */ 0.1,
            /* powerPerLogOfParts= */ 0.3,
            /* loosenessSamples= */ 256,
            /* relationVariance= */ 1.3,
            /* traitVariance= */ 0.5,
            /* farthestStep= */ 4,
            /* shortAxis= */ 4,
            /* blockShapes= */ 24,
            /* describedArity= */ 6);
  }

  /**
   * How the chances are fitted to the examples.
   *
   * @param neighbourVariance of the weight of what is known about common neighbours
   * @param rounds of expectation maximisation
   * @param passes of belief propagation after the last round
   * @param leastOdds that the regression may give
   * @param greatestOdds that the regression may give
   * @param longestStep of one weight in one round
   * @param negligibleStep a shorter step is not taken
   * @param weighedMembers the members of all clauses that estimates heed
   */
  public record Estimation(
      double neighbourVariance,
      int rounds,
      int passes,
      double leastOdds,
      double greatestOdds,
      double longestStep,
      double negligibleStep,
      int weighedMembers) {
    public static final Estimation DEFAULT =
        new Estimation(
            /* neighbourVariance= */ 1,
            /* rounds= */ 24,
            /* passes= */ 4,
            /* leastOdds= */ 1e-7,
            /* greatestOdds= */ 1e3,
            /* longestStep= */ 1.5,
            /* negligibleStep= */ 1e-3,
            /* weighedMembers= */ 100_000);
  }

  /**
   * Which candidates a question tests.
   *
   * @param likely the chance from which a candidate is tested alone, since groups save no questions
   * @param leftToClause above this chance, a clause's only likely member is not tested: excluding
   *     the others fixes it
   * @param suspicionToLocate how many true candidates the clauses must hide among the unlikely ones
   *     for locating them to come first
   * @param freshWhileLocating what a candidate's prior chance counts meanwhile, against 1 for its
   *     share in a clause
   * @param leastGain what every member of a group gains, as a share of the mean prior chance
   * @param riskAversion a group grows until its risk is about the inverse of this
   * @param bolderPerYes what each positive answer in a row adds to that risk, as a share
   * @param longestStreak further positive answers add nothing
   * @param skipsHeeded the last skipped questions, whose candidates are put off
   * @param skippedUtility what is left of the utility of testing those
   * @param redundantUtility what is left of it for a candidate that the other likely ones imply
   * @param hopeless the utility below which values for counts and sums are drawn at random
   * @param patience that happens after so many negative answers in a row, except after each
   *     multiple
   * @param goodEnough the utility from which a question is asked at once; testing a candidate that
   *     surely holds has 1
   */
  public record Selection(
      double likely,
      double leftToClause,
      double suspicionToLocate,
      double freshWhileLocating,
      double leastGain,
      double riskAversion,
      double bolderPerYes,
      int longestStreak,
      int skipsHeeded,
      double skippedUtility,
      double redundantUtility,
      double hopeless,
      int patience,
      double goodEnough) {
    public static final Selection DEFAULT =
        new Selection(
            /* likely= */ 0.42,
            /* leftToClause= */ 0.6,
            /* suspicionToLocate= */ 0.3,
            /* freshWhileLocating= */ 0.12,
            /* leastGain= */ 0.25,
            /* riskAversion= */ 1.2,
            /* bolderPerYes= */ 0.5,
            /* longestStreak= */ 4,
            /* skipsHeeded= */ 20,
            /* skippedUtility= */ 0.01,
            /* redundantUtility= */ 0.6,
            /* hopeless= */ 0.05,
            /* patience= */ 6,
            /* goodEnough= */ 0.9);
  }

  /**
   * The local search for the values. Its work is about the number of parts looked at.
   *
   * @param closeness what changing every value of the known solution costs, against 1 for testing e
   *     times as much
   * @param brevity what a value costs without such a solution, which keeps idle ones out of a
   *     partial question
   * @param workPerSingle for a question on one candidate
   * @param workPerGroup for a question on a group
   * @param perturbations in a row without progress, after which it stops
   * @param perturbationsPerScope the same where only one scope has values
   * @param sweeps over the variables after each perturbation, at most
   * @param progress the least rise of the score that counts as such
   * @param slack how far below its best it may wander before it returns there
   */
  public record Optimization(
      double closeness,
      double brevity,
      long workPerSingle,
      long workPerGroup,
      int perturbations,
      int perturbationsPerScope,
      int sweeps,
      double progress,
      double slack) {
    public static final Optimization DEFAULT =
        new Optimization(
            /* closeness= */ 0.3,
            /* brevity= */ 1e-6,
            /* workPerSingle= */ 50_000,
            /* workPerGroup= */ 100_000,
            /* perturbations= */ 40,
            /* perturbationsPerScope= */ 8,
            /* sweeps= */ 6,
            /* progress= */ 1e-3,
            /* slack= */ 0.03);
  }

  /**
   * Limits on the other searches for one question.
   *
   * @param groupAttempts the questions built for a group
   * @param singleAttempts the questions built for single candidates
   * @param rounds how often it starts again after candidates turned out to be implied
   * @param deadEndsPerSeed in the search for a solution that violates only one likely candidate
   * @param deadEndsPerWitness in the search for one witness
   * @param deadEndsPerExtension in the search for a solution with a question's values
   * @param deadEnds in all searches of those two kinds
   * @param smallSpace with no more assignments than this, they run to their end instead
   * @param refutedTuples after which probing gives up on a part
   * @param probedPrefixes a part with more tuples on all but its last variable is not probed
   * @param fallbackCandidates the open candidates whose witnesses are tried once all else has
   *     failed
   */
  public record Effort(
      int groupAttempts,
      int singleAttempts,
      int rounds,
      long deadEndsPerSeed,
      long deadEndsPerWitness,
      long deadEndsPerExtension,
      long deadEnds,
      double smallSpace,
      int refutedTuples,
      double probedPrefixes,
      int fallbackCandidates) {
    public static final Effort DEFAULT =
        new Effort(
            /* groupAttempts= */ 2,
            /* singleAttempts= */ 12,
            /* rounds= */ 4,
            /* deadEndsPerSeed= */ 200,
            /* deadEndsPerWitness= */ 400,
            /* deadEndsPerExtension= */ 60,
            /* deadEnds= */ 20_000,
            /* smallSpace= */ 100_000,
            /* refutedTuples= */ 300,
            /* probedPrefixes= */ 300_000,
            /* fallbackCandidates= */ 64);
  }

  /**
   * Which 64 values of a wider domain are searched. The rest are spread evenly.
   *
   * @param preferred the most that are picked for the known solution and the open candidates
   * @param lowest the run of neighbours at the start of the domain
   * @param quantiles the open rungs of a ladder at whose bounds values are picked
   */
  public record Sampling(int preferred, int lowest, int quantiles) {
    public static final Sampling DEFAULT =
        new Sampling(/* preferred= */ 24, /* lowest= */ 20, /* quantiles= */ 7);
  }
}
