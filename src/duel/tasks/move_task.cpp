#include "duel/tasks/kinds.h"

namespace kavics {
namespace {

// Find a winning move. The action is the move.
//
// The game then goes on against the computer, so that the win is seen to its end. That play-out is no part of
// the answer: its moves are not actions, a slip in it costs nothing, and a link does not hold it.
class MoveTask final : public DuelTask {
 public:
  MoveTask(const Posing& posing, OpenBoard open) : DuelTask(posing, open) {
    if (match().is_over() || match().is_lost_at(0)) refuse_start(posing, duel_, "task.move.none");
    read_known(posing, duel_.board->limits().most);
    refuse_unwanted(posing);
  }

  Actions solution() const override { return {winning().front()}; }
  std::string ask(const Catalogue& strings) const override {
    if (is_in_first_part()) return brief(strings, known_.all().empty() ? "move" : "move.known");
    const Duel start = duel_.restarted();
    return concat({say(strings, "ask", {{"position", start.board->position_name(strings)}}), " ",
                   start.board->prompt(strings)});
  }
  std::string answer(const Catalogue& strings) const override {
    return duel_.hint(strings, Clues::kAnswer, {.moves = winning()});
  }
  std::string answer_as_played(const Catalogue& strings) const override { return feedback(strings); }
  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    return duel_.board->move_name(strings, action);
  }
  Tone tone() const override { return Tone::first; }
  int count_hints() const override { return Clues::kAnswer; }
  std::string hint(const Catalogue& strings, int step) const override {
    if (!reveals(step)) return nudge(strings, step);
    return is_in_first_part() ? brief(strings, "answer")
                              : duel_.hint(strings, step, {.moves = clues_.suggested});
  }
  float pause() const override {
    return is_playing_out_ ? 1.5f * DuelTask::pause() : is_solved() ? 0 : DuelTask::pause();
  }
  void drop_aids() override { known_ = {}; }
  Printing on_paper() const override { return {duel_.board->size_on_paper()}; }
  Scene scene_on_paper(int /*round*/, bool is_key) override {
    return dressed(duel_.scene({.suggested = is_key ? winning() : Actions()}));
  }

 private:
  bool states_rule() const override { return true; }
  bool shows_position() const override { return true; }

  Actions winning() const { return winning_moves(duel_.restarted().match()); }

  Result<Mark> judge(std::string_view action) override {
    if (const Problem problem = match().play(action)) return *problem;
    if (match().is_lost_at(1)) {
      // A record has not yet taken a task whose link is being read, and never takes one in Why or Explore.
      is_playing_out_ = situation.stored && !match().is_over();
      return Mark::right;
    }
    const Actions moves = match().moves();
    match().seek(0);
    return play_out(moves);
  }

  std::string remark(const Catalogue& strings) const override {
    if (!is_solved()) return {};
    if (is_in_first_part()) return brief(strings, match().is_over() ? "won" : "right");
    return say(strings, match().is_over() && match().ply() == 1 ? "right.at_once" : "right",
               {{"move", name_of(strings, match().move_text(1))}});
  }

  void give_hint(int step) override {
    leave_trial();
    clues_ = duel_.clues(step);
  }

  Scene own_scene() const override {
    DuelScene scene = dressed(duel_.scene());
    if (is_playing_out_) {
      scene.clues = duel_.why_lost();
      // The trap that the answer has set.
      const int trap = duel_.board->place_at(1);
      if (trap > 0 && !scene.known.has(trap)) scene.known.toggle(trap);
      return TrialScene{scene, duel_.slip()};
    }
    if (is_solved()) {
      scene.mode = Mode::watching;
    } else if (is_in_first_part()) {
      // The moves that were tried stay crossed out.
      for (const std::string& lost : actions()) scene.clues.refuted.push_back({lost, ""});
    }
    return scene;
  }

  Prompt describe(const Catalogue& strings) const override {
    Prompt prompt = DuelTask::describe(strings);
    if (!is_playing_out_ || duel_.person_has_won()) return prompt;
    const bool is_lost = duel_.slip() > 0;
    prompt.tone = is_lost ? Tone::miss : tone_of(match().mover());
    prompt.lead.clear();
    prompt.text = brief(strings, is_lost ? "play_on.lost" : match().ply() <= 2 ? "play_on" : "play_on.more");
    prompt.has_hint = false;
    // The way on is open all the while. A child who cannot read would press it, and miss the end.
    for (Offer& offer : prompt.offers) {
      if (offer.weight != Offer::Weight::menu)
        offer.weight = is_lost || is_in_first_part() ? Offer::Weight::menu : Offer::Weight::main;
    }
    if (is_lost) prompt.offers.push_back(again_offer(strings, Offer::Weight::next, Icon::undo));
    return prompt;
  }

  // Try again goes back to just before the slip.
  Upshot own_choice(std::string_view /*id*/) override {
    if (const int slip = duel_.slip(); slip > 0) match().seek(slip - 1);
    return {};
  }

  bool is_playing_out_ = false;
};

}  // namespace

std::unique_ptr<Task> make_move_task(const Posing& posing, OpenBoard open) {
  return std::make_unique<MoveTask>(posing, open);
}

}  // namespace kavics
