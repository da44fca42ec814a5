#include "duel/tasks/kinds.h"
#include "duel/tasks/proof_tree.h"
#include "play/seating.h"

namespace kavics {
namespace {

// The shortest proof may have this many steps, and a position in it this many moves.
constexpr int kMostProofSteps = 150;
constexpr int kMostProofMoves = 24;

// A step that is no move.
bool is_word(std::string_view step) { return step == Proof::kDone || step == Proof::kCopy; }

struct TreeScene {
  Action show(Ui& ui, Rect stage) const {
    ProofTree(ui, *proof, *duel).show(ui, stage);
    return {};
  }

  const Proof* proof;
  const Duel* duel;
};

// Prove who wins, by cases. The actions are the steps of a Proof.
class ProveTask final : public DuelTask {
 public:
  ProveTask(const Posing& posing, OpenBoard open)
      : DuelTask(posing, open), scratch_(duel_.restarted()), proof_(match()) {
    // The pupil moves for both.
    duel_.seating.opponent = Opponent::human;
    if (match().is_over()) {
      refuse_start(posing, duel_, "task.no_move");
    } else if (!proof_.finish(scratch_.match(), kMostProofSteps, kMostProofMoves)) {
      refuse_start(posing, duel_, "task.prove.too_large");
    }
    refuse_unwanted(posing);
  }

  Actions solution() const override { return *proof_.finish(scratch_.match()); }

  std::string ask(const Catalogue& strings) const override {
    std::string claim =
        say(strings, "ask", {{"player", prover(strings)}, {"position", name_after(strings, {})}});
    if (proof_.need() == Need::nothing) return claim;
    return actions().empty() ? concat({claim, " ", next_job(strings)}) : next_job(strings);
  }

  std::string answer(const Catalogue& strings) const override {
    Proof whole(scratch_.match());
    const Actions steps = *whole.finish(scratch_.match());
    for (const std::string& step : steps) whole.take(scratch_.match(), step);
    return ProofTree(strings, whole, duel_).text(strings);
  }

  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    return is_word(action) ? say(strings, action) : duel_.board->move_name(strings, action);
  }

  Tone tone() const override { return has_trial() || is_lingering_ ? Tone::calm : tone_of(match().mover()); }

  std::string hint(const Catalogue& strings, int step) const override {
    const bool lists = proof_.need() == Need::reply;
    if (step == 1) return say(strings, lists ? "hint.reply" : "hint.answer");
    const std::string next = proof_.next_step(scratch_.match());
    if (is_word(next)) return say(strings, concat({"hint.", next}));
    return say(strings, lists ? "hint.missing" : "hint.move", {{"move", name_of(strings, next)}});
  }

  std::string printout(const Catalogue& strings) const override {
    return is_solved() ? ProofTree(strings, proof_, duel_).json(conclusion(strings)) : "";
  }

  // The key has the printout.
  Printing on_paper() const override { return {duel_.board->size_on_paper(), 6}; }
  std::string answer_on_paper(const Catalogue& strings, int /*round*/) const override {
    return conclusion(strings);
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
  std::string prover(const Catalogue& strings) const { return winner_name(strings, match().is_lost_at(0)); }
  std::string conclusion(const Catalogue& strings) const {
    return say(strings, "right", {{"player", prover(strings)}, {"position", name_after(strings, {})}});
  }

  std::string name_after(const Catalogue& strings, const Actions& moves) const {
    scratch_.match().replay(moves);
    return scratch_.board->position_name(strings);
  }

  std::string next_job(const Catalogue& strings) const {
    if (proof_.need() == Need::first_move) return say(strings, "job.first");
    const Proof::Claim& claim = proof_.claims()[proof_.open_claim()];
    if (proof_.need() == Need::answer)
      return say(strings, "job.answer", {{"move", name_of(strings, claim.branches.back().reply)}});
    const std::string_view job = !claim.branches.empty() ? "job.more"
                                 : actions().empty()     ? "job.begin"
                                                         : "job.claim";
    return say(strings, job,
               {{"position", name_after(strings, claim.path)}, {"letter", letter_of(proof_.open_claim())}});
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
    is_lingering_ = reached != proof_.path() && !is_word(action);
    match().replay(is_lingering_ ? reached : proof_.path());
    return finding_ != Finding::sound       ? Mark::wrong
           : proof_.need() == Need::nothing ? Mark::right
                                            : Mark::step;
  }

  std::string remark(const Catalogue& strings) const override {
    if (is_lingering_) return say(strings, match().is_over() ? "closed" : "leads_on");
    if (is_solved()) return conclusion(strings);
    if (finding_ == Finding::unpaired)
      return say(strings, "unpaired", {{"position", duel_.board->position_name(strings)}});
    if (finding_ != Finding::forgotten) return {};
    const std::string reply = name_of(strings, proof_.claims()[proof_.open_claim()].branches.back().reply);
    return say(strings, proof_.need() == Need::answer ? "forgotten" : "forgotten.ends", {{"move", reply}});
  }

  Scene own_scene() const override {
    if (shows_tree()) return TreeScene{&proof_, &duel_};
    DuelScene scene = dressed(duel_.scene());
    if (is_lingering_) scene.mode = Mode::watching;
    return scene;
  }

  // While the opponent's moves are being listed, it does not matter which of them lose.
  void give_hint(int step) override {
    leave_trial();
    wants_tree_ = false;
    clues_ = proof_.need() == Need::reply ? Clues() : duel_.clues(1);
    clues_.step = step == 1 ? Clues::kLook : Clues::kAnswer;
    const std::string next = step == 2 ? proof_.next_step(scratch_.match()) : "";
    if (!next.empty() && !is_word(next)) clues_.suggested = {next};
  }

  Offers own_offers(const Catalogue& strings) const override {
    const bool lists = proof_.need() == Need::reply && !is_lingering_;
    const auto step = [&](std::string_view word) {
      return Offer{concat({"prove/", word}), name_of(strings, word), Offer::Weight::plain, lists,
                   std::string(word)};
    };
    Offers all{step(Proof::kDone)};
    if (match().can_copy()) all.push_back(step(Proof::kCopy));
    const Offer tree{.id = "prove/tree", .label = say(strings, "tree"), .on = wants_tree_};
    // A phone has room for two buttons, so the way to the tree is in the menu.
    if (wants_tree_) return {tree};
    all.emplace_back(tree).weight = Offer::Weight::menu;
    return all;
  }

  Upshot own_choice(std::string_view /*id*/) override {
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
