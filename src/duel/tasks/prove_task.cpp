#include "duel/tasks/kinds.h"
#include "duel/tasks/proof_tree.h"
#include "play/seating.h"

namespace kavics {
namespace {

// The shortest proof may have this many steps, and a position in it this many moves.
constexpr int kMostProofSteps = 150;
constexpr int kMostProofMoves = 24;

// Prove who wins, by cases. The actions are the steps of a Proof.
class ProveTask final : public DuelTask {
 public:
  ProveTask(const Posing& posing, OpenBoard open)
      : DuelTask(posing, open), scratch_(posed_duel(posing, open)), proof_(match()) {
    // The pupil moves for both.
    duel_.seating.opponent = Opponent::human;
    if (match().is_over()) {
      refuse_start(posing, duel_, "task.no_move");
    } else if (!proof_.finish(scratch_.match(), kMostProofSteps, kMostProofMoves)) {
      refuse_start(posing, duel_, "task.prove.too_large");
    }
  }

  Actions solution() const override { return *proof_.finish(scratch_.match()); }

  std::string ask(const Ui& ui) const override {
    std::string claim = say(ui, "ask", {{"player", prover(ui)}, {"position", name_after(ui, {})}});
    if (proof_.need() == Need::nothing) return claim;
    return actions().empty() ? concat({claim, " ", next_job(ui)}) : next_job(ui);
  }

  std::string answer(const Ui& ui) const override {
    Proof whole(scratch_.match());
    const Actions steps = *whole.finish(scratch_.match());
    for (const std::string& step : steps) whole.take(scratch_.match(), step);
    return ProofTree(ui, whole, duel_).text(ui);
  }

  std::string name_of(const Ui& ui, std::string_view action) const override {
    return action == Proof::kDone || action == Proof::kCopy ? say(ui, action)
                                                            : duel_.board->move_name(ui, action);
  }

  Tone tone() const override { return has_trial() || is_lingering_ ? Tone::calm : tone_of(match().mover()); }

  std::string hint(const Ui& ui, int step) const override {
    const bool lists = proof_.need() == Need::reply;
    if (step == 1) return say(ui, lists ? "hint.reply" : "hint.answer");
    const std::string next = proof_.next_step(scratch_.match());
    if (next == Proof::kDone || next == Proof::kCopy) return say(ui, concat({"hint.", next}));
    return say(ui, lists ? "hint.missing" : "hint.move", {{"move", name_of(ui, next)}});
  }

  bool show_notes(Ui& ui, Flow& flow) const override {
    if (shows_tree()) return false;
    ProofTree(ui, proof_, duel_).list(ui, flow);
    return true;
  }

  std::string printout(const Ui& ui) const override {
    return is_solved() ? ProofTree(ui, proof_, duel_).json(conclusion(ui)) : "";
  }

  float pause() const override { return is_lingering_ ? 1.5f * kThinkingPause : DuelTask::pause(); }
  void go_on() override {
    if (!std::exchange(is_lingering_, false)) return DuelTask::go_on();
    match().replay(proof_.path());
  }

 private:
  using Need = Proof::Need;
  using Finding = Proof::Finding;

  bool states_rule() const override { return !actions().empty(); }
  bool shows_tree() const { return is_solved() ? !is_lingering_ : wants_tree_; }
  std::string prover(const Ui& ui) const { return winner_name(ui, match().is_lost_at(0)); }
  std::string conclusion(const Ui& ui) const {
    return say(ui, "right", {{"player", prover(ui)}, {"position", name_after(ui, {})}});
  }

  std::string name_after(const Ui& ui, const Actions& moves) const {
    scratch_.match().replay(moves);
    return scratch_.board->position_name(ui);
  }

  std::string next_job(const Ui& ui) const {
    if (proof_.need() == Need::first_move) return say(ui, "job.first");
    const Proof::Claim& claim = proof_.claims()[proof_.open_claim()];
    if (proof_.need() == Need::answer)
      return say(ui, "job.answer", {{"move", name_of(ui, claim.branches.back().reply)}});
    const std::string_view job = !claim.branches.empty() ? "job.more"
                                 : actions().empty()     ? "job.begin"
                                                         : "job.claim";
    return say(ui, job,
               {{"position", name_after(ui, claim.path)}, {"letter", claim_letter(proof_.open_claim())}});
  }

  Result<Mark> judge(std::string_view action) override {
    const Result<Finding> finding = proof_.take(scratch_.match(), action);
    if (!finding) return finding.problem();
    if (*finding == Finding::repeated) return Phrase("task.prove.repeated");
    if (*finding == Finding::too_soon) return Phrase("task.prove.too_soon");
    finding_ = *finding;
    wants_tree_ = false;
    const Actions reached = scratch_.match().moves();
    if (finding_ == Finding::loses) return play_out(reached);

    // A move that closes a branch stays on the board for a moment.
    is_lingering_ = reached != proof_.path() && action != Proof::kDone && action != Proof::kCopy;
    match().replay(is_lingering_ ? reached : proof_.path());
    return finding_ != Finding::sound       ? Mark::wrong
           : proof_.need() == Need::nothing ? Mark::right
                                            : Mark::step;
  }

  std::string remark(const Ui& ui) const override {
    if (is_lingering_) return say(ui, match().is_over() ? "closed" : "leads_on");
    if (is_solved()) return conclusion(ui);
    if (finding_ == Finding::unpaired)
      return say(ui, "unpaired", {{"position", duel_.board->position_name(ui)}});
    if (finding_ != Finding::forgotten) return {};
    const std::string reply = name_of(ui, proof_.claims()[proof_.open_claim()].branches.back().reply);
    return say(ui, proof_.need() == Need::answer ? "forgotten" : "forgotten.ends", {{"move", reply}});
  }

  std::string show_question(Ui& ui, Rect stage, int hint) override {
    if (shows_tree()) {
      ProofTree(ui, proof_, duel_).show(ui, stage);
      return {};
    }
    Actions suggested;
    if (const std::string next = hint == 2 ? proof_.next_step(scratch_.match()) : "";
        !next.empty() && next != Proof::kDone && next != Proof::kCopy)
      suggested.push_back(next);
    return duel_.show(ui, {stage, is_lingering_ ? Mode::watching : Mode::moving, nullptr, suggested});
  }

  std::vector<Button> own_buttons(const Ui& ui) const override {
    if (is_solved()) return {};
    const bool lists = proof_.need() == Need::reply && !is_lingering_;
    std::vector<Button> all{{.id = "prove/done", .label = name_of(ui, Proof::kDone), .enabled = lists}};
    if (match().can_copy())
      all.push_back({.id = "prove/copy", .label = name_of(ui, Proof::kCopy), .enabled = lists});
    all.push_back({.id = "prove/tree", .label = say(ui, "tree"), .on = wants_tree_});
    return all;
  }

  std::string own_press(std::string_view id) override {
    if (id != "prove/tree") return std::string(id == "prove/done" ? Proof::kDone : Proof::kCopy);
    wants_tree_ = !wants_tree_;
    return {};
  }

  // For looking at other positions while the board keeps still.
  Duel scratch_;
  Proof proof_;
  Finding finding_ = Finding::sound;
  bool is_lingering_ = false;
  bool wants_tree_ = false;
};

}  // namespace

std::unique_ptr<Task> make_prove_task(const Posing& posing, OpenBoard open) {
  return std::make_unique<ProveTask>(posing, open);
}

}  // namespace kavics
