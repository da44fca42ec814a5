#include "duel/tasks/kinds.h"

namespace kavics {
namespace {

// Find a winning move. The action is the move.
class MoveTask final : public DuelTask {
 public:
  MoveTask(const Posing& posing, OpenBoard open) : DuelTask(posing, open) {
    if (match().is_over() || match().is_lost_at(0)) refuse_start(posing, duel_, "task.move.none");
  }

  Actions solution() const override { return {advice().moves.front()}; }
  std::string ask(const Catalogue& strings) const override {
    const Duel start = duel_.restarted();
    return concat({say(strings, "ask", {{"position", start.board->position_name(strings)}}), " ",
                   start.board->prompt(strings)});
  }
  std::string answer(const Catalogue& strings) const override {
    return duel_.hint(strings, Duel::kHintSteps, advice());
  }
  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    return duel_.board->move_name(strings, action);
  }
  Tone tone() const override { return has_trial() ? Tone::calm : Tone::first; }
  int count_hints() const override { return Duel::kHintSteps; }
  std::string hint(const Catalogue& strings, int step) const override {
    return reveals(step) ? answer(strings) : nudge(strings, step);
  }
  Printing on_paper(const Catalogue& strings) const override {
    return {answer(strings), duel_.board->size_on_paper()};
  }
  Scene scene_on_paper(int /*round*/, bool is_key) override {
    return duel_.scene(is_key ? advice().moves : Actions());
  }

 private:
  bool states_rule() const override { return true; }
  bool shows_position() const override { return true; }

  const Advice& advice() const {
    if (!advice_.moves.empty()) return advice_;
    const int ply = match().ply();
    match().seek(0);
    advice_.moves = winning_moves(match());
    match().seek(ply);
    return advice_;
  }

  Result<Mark> judge(std::string_view action) override {
    if (const Problem problem = match().play(action)) return *problem;
    if (match().is_lost_at(1)) return Mark::right;
    const Actions moves = match().moves();
    match().seek(0);
    return play_out(moves);
  }

  std::string remark(const Catalogue& strings) const override {
    if (!is_solved()) return {};
    return say(strings, match().is_over() ? "right.at_once" : "right",
               {{"move", name_of(strings, match().move_text(1))}});
  }

  Scene own_scene() const override {
    DuelScene scene = duel_.scene(hint_step() == Duel::kHintSteps ? advice().moves : Actions());
    if (is_solved()) scene.mode = Mode::watching;
    return scene;
  }

  mutable Advice advice_;
};

}  // namespace

std::unique_ptr<Task> make_move_task(const Posing& posing, OpenBoard open) {
  return std::make_unique<MoveTask>(posing, open);
}

}  // namespace kavics
