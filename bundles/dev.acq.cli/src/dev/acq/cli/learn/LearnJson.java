package dev.acq.cli.learn;

import com.google.gson.FormattingStyle;
import com.google.gson.stream.JsonWriter;
import dev.acq.analysis.Analysis;
import dev.acq.analysis.Network;
import dev.acq.analysis.TestedExpectation;
import dev.acq.analysis.explain.ExplainedConflict;
import dev.acq.analysis.rules.NetworkRule;
import dev.acq.analysis.rules.Support;
import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Deferred;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Label;
import dev.acq.learner.Learned;
import dev.acq.learner.Status;
import dev.acq.learner.count.ModelCount;
import dev.acq.learner.explain.Satisfiability;
import dev.acq.learner.reduce.Member;
import dev.acq.patterns.instances.Plan;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.BitSet;
import java.util.List;

/** Streams a whole result as JSON, with a line for each item of a list. */
final class LearnJson {
  private static final FormattingStyle ONE_LINE =
      FormattingStyle.COMPACT.withSpaceAfterSeparators(true);

  private interface Fields {
    void write() throws IOException;
  }

  private final Analysis analysis;
  private final Learned learned;
  private final Network network;
  private final PrintWriter out;
  private final JsonWriter json;

  LearnJson(Analysis analysis, Network network, PrintWriter out) {
    this.analysis = analysis;
    this.network = network;
    this.learned = analysis.learned();
    this.out = out;
    this.json = new JsonWriter(out);
    json.setFormattingStyle(FormattingStyle.PRETTY);
    json.setSerializeNulls(false);
  }

  void write() throws IOException {
    json.beginObject();
    json.name("state").value(learned.state().word());
    json.name("inference").value(learned.level().word());
    json.name("exhaustive").value(learned.isExhaustive());
    json.name("counts");
    object(this::counts);
    ModelCount size = analysis.size(Cancellation.NEVER);
    json.name("size");
    object(
        () ->
            json.name("models").value(size.models().toString()).name("exact").value(size.exact()));
    json.name("solvable").value(solvable());
    json.name("shown").value(network.word());
    json.name("network").beginArray();
    boolean showsRules = network == Network.LIKELY || !analysis.rules().isListed();
    List<NetworkRule> rules = showsRules ? analysis.rules(network, Cancellation.NEVER) : List.of();
    if (showsRules) {
      for (NetworkRule rule : rules) {
        object(() -> rule(rule));
      }
    } else {
      for (Member member : analysis.network(network, Cancellation.NEVER)) {
        object(() -> member(member));
      }
    }
    json.endArray();
    if (network == Network.LIKELY) {
      json.name("unexplained").beginArray();
      for (String name : analysis.rules().disputed(rules, Label.NEGATIVE)) {
        json.value(name);
      }
      json.endArray();
    }
    json.name("candidates").beginArray();
    BitSet undecided = learned.undecided();
    for (Candidate candidate : analysis.problem().candidates()) {
      object(() -> candidate(candidate, undecided.get(candidate.id())));
    }
    json.endArray().name("conflicts").beginArray();
    for (ExplainedConflict conflict : analysis.explainer().conflicts(Cancellation.NEVER)) {
      object(() -> conflict(conflict));
    }
    json.endArray().name("undecided").beginArray();
    for (int example : learned.space().undecidedExamples()) {
      json.value(exampleName(example));
    }
    json.endArray().name("expectations").beginArray();
    for (TestedExpectation tested : analysis.expectations()) {
      object(() -> json.name("expect").value(tested.title()).name("holds").value(tested.holds()));
    }
    json.endArray().endObject();
    out.println();
  }

  private String solvable() {
    if (LearnText.hasBuiltIns(analysis)) {
      // A search would ground each of the thousands of candidates that hold by chance.
      boolean hasSolution =
          !learned.state().isBroken()
              && analysis.model().general().orElseThrow().sample().positives().stream()
                  .anyMatch(Plan::isComplete);
      return hasSolution ? "yes" : "undecided";
    }
    Satisfiability found = analysis.explainer().satisfiability(Cancellation.NEVER);
    return found instanceof Satisfiability.Undecided
        ? "undecided"
        : found instanceof Satisfiability.Solvable ? "yes" : "no";
  }

  private void object(Fields fields) throws IOException {
    json.beginObject().setFormattingStyle(ONE_LINE);
    fields.write();
    json.endObject().setFormattingStyle(FormattingStyle.PRETTY);
  }

  private void counts() throws IOException {
    for (Status status : Status.values()) {
      json.name(status.word()).value(learned.count(status));
    }
  }

  private void rule(NetworkRule rule) throws IOException {
    member(rule.member());
    Support support = analysis.rules().support(rule);
    json.name("rule")
        .value(rule.sentence())
        .name("tested")
        .value(support.readings())
        .name("rejects")
        .value(support.rejections())
        .name("exceptions")
        .beginArray();
    for (Support.Exemption exception : support.exceptions()) {
      json.value(exception.text());
    }
    json.endArray();
  }

  private void member(Member member) throws IOException {
    json.name("constraint").value(member.source(analysis.vocabulary()));
    json.name("name").value(member.name());
    json.name("status").value(member.standing().word());
    if (!member.fixedWithin().isEmpty()) {
      json.name("fixed").beginArray();
      for (int id : member.fixedWithin()) {
        json.value(
            analysis.problem().candidates().get(id).constraint().source(analysis.vocabulary()));
      }
      json.endArray();
    }
  }

  private void candidate(Candidate candidate, boolean undecided) throws IOException {
    json.name("constraint").value(candidate.constraint().source(analysis.vocabulary()));
    json.name("name").value(candidate.name());
    json.name("scope").beginArray();
    for (int variable :
        candidate.constraint() instanceof Deferred ? new int[0] : candidate.constraint().scope()) {
      json.value(analysis.vocabulary().variable(variable).name());
    }
    json.endArray().name("status").value(learned.status(candidate.id()).word());
    if (undecided) {
      json.name("undecided").value(true);
    }
  }

  private void conflict(ExplainedConflict conflict) throws IOException {
    json.name("example").value(exampleName(conflict.example()));
    json.name("against").beginArray();
    for (int positive : conflict.against()) {
      json.value(exampleName(positive));
    }
    json.endArray().name("message").value(conflict.explanation().headline().text());
  }

  private String exampleName(int position) {
    return analysis.problem().examples().get(position).name();
  }
}
