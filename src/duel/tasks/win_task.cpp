#include "duel/review.h"
#include "duel/tasks/kinds.h"
#include "duel/tasks/strip.h"

namespace kavics {
namespace {

constexpr std::string_view kStartAgain = "again";

// Choose a side, and beat the perfect computer. The actions are kGoSecond, kStartAgain and the person's
// moves. The computer's moves follow from the seed.
class WinTask final : public DuelTask {
 public:
  WinTask(const Posing& posing, OpenBoard open) : DuelTask(posing, open) {
    if (match().is_over()) refuse_start(posing, duel_, "task.no_move");
    read_known(posing, duel_.board->limits().most);
    refuse_unwanted(posing);
  }

  Actions solution() const override {
    Duel game = duel_.restarted();
    game.seating.you = game.match().is_lost_at(0) ? Side::second : Side::first;
    Actions actions;
    if (has_begun()) actions.emplace_back(kStartAgain);
    if (game.seating.you == Side::second) actions.emplace_back(kGoSecond);
    while (!game.match().is_over()) {
      const bool is_own = !game.is_computer_due();
      game.reply();
      if (is_own) actions.push_back(game.match().move_text(game.match().ply()));
    }
    return actions;
  }

  std::string ask(const Catalogue& strings) const override {
    if (is_in_first_part()) return brief(strings, "win");
    return say(strings, "ask", {{"position", duel_.restarted().board->position_name(strings)}});
  }

  std::string answer(const Catalogue& strings) const override {
    if (match().is_lost_at(0)) return say(strings, "answer.second");
    Duel start = duel_.restarted();
    return say(strings, "answer.first", {{"moves", duel_.move_names(strings, winning_moves(start.match()))}});
  }

  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    return action == kStartAgain ? strings.say("task.again")
           : action == kGoSecond ? strings.say("play.go_second")
                                 : duel_.board->move_name(strings, action);
  }

  std::optional<int> first_mistake() const override {
    return first_slip() && thrown_away_ && thrown_away_ < first_slip() ? thrown_away_ : first_slip();
  }

  Tone tone() const override {
    return has_begun() && !match().is_over() ? tone_of(dressed(duel_.scene()).look_of(match().mover()))
                                             : Tone::calm;
  }
  int count_hints() const override { return match().is_over() ? 0 : Clues::kAnswer; }
  std::string hint(const Catalogue& strings, int step) const override {
    if (step < Clues::kAnswer) return nudge(strings, step);
    if (is_in_first_part())
      return brief(strings, !clues_.is_lost ? "answer" : has_begun() ? "hopeless" : "second");
    if (!has_begun()) return answer(strings);
    return clues_.is_lost ? say(strings, "hopeless") : duel_.hint(strings, step, {.moves = clues_.suggested});
  }

  bool reveals(int step) const override {
    return step == Clues::kAnswer && (!has_begun() || !match().is_lost_at(match().ply()));
  }

  Prompt describe(const Catalogue& strings) const override {
    return review_ ? review_->prompt(strings, false) : DuelTask::describe(strings);
  }

  void drop_aids() override { known_ = {}; }
  Printing on_paper() const override { return {duel_.board->size_on_paper(), 2}; }
  std::string answer_on_paper(const Catalogue& strings, int /*round*/) const override {
    constexpr int kMostShown = 12;
    Duel game = duel_.restarted();
    if (game.match().can_copy().value_or(false))
      return concat({answer(strings), " ", strings.say("task.prove.by_copying")});
    Actions moves;
    while (!game.match().is_over() && count_of(moves) < kMostShown) {
      game.reply();
      moves.push_back(name_of(strings, game.match().move_text(game.match().ply())));
    }
    if (!game.match().is_over()) moves.emplace_back("…");
    const std::string example = strings.say("teacher.sheet.example", {{"moves", join(moves, "; ")}});
    return concat({answer(strings), " ", example});
  }
  Scene scene_on_paper(int /*round*/, bool is_key) override {
    return dressed(duel_.scene({.suggested = is_key ? winning_moves(match()) : Actions()}));
  }

 private:
  bool has_begun() const { return match().ply() > 0 || duel_.seating.you == Side::second; }

  Result<Mark> judge(std::string_view action) override {
    review_.reset();
    if (action == kStartAgain && has_begun()) {
      const bool gives_up = !match().is_over();
      if (!gives_up && mistakes(match(), duel_.seating).empty()) learnt_side_ = other(duel_.seating.you);
      match().seek(0);
      duel_.seating.you = Side::first;
      return gives_up ? Mark::wrong : Mark::step;
    }
    if (action == kGoSecond && !has_begun()) {
      duel_.seating.you = Side::second;
    } else if (const Problem problem = match().play(action)) {
      return *problem;
    }
    // The reply is only shown after a pause, but it may decide the game.
    const int ply = match().ply();
    if (!thrown_away_ && !match().is_lost_at(ply)) thrown_away_ = count_of(actions());
    if (!match().is_over()) duel_.reply();
    const Mark mark = !match().is_over() ? Mark::step : duel_.person_has_won() ? Mark::right : Mark::wrong;
    match().seek(ply);
    return mark;
  }

  std::string_view standing() const {
    if (!match().is_over()) return duel_.is_computer_due() ? "wait" : "turn";
    if (duel_.person_has_won()) return "won";
    if (!mistakes(match(), duel_.seating).empty()) return "lost";
    return duel_.seating.you == Side::first ? "lost.first" : "lost.second";
  }

  std::string remark(const Catalogue& strings) const override {
    if (!has_begun()) return {};
    if (is_in_first_part()) return brief(strings, standing());
    if (!match().is_over())
      return duel_.is_computer_due() ? brief(strings, "wait") : duel_.board->prompt(strings);
    if (duel_.person_has_won()) return say(strings, "right");
    return say(strings, mistakes(match(), duel_.seating).empty() ? "wrong_side" : "slipped");
  }

  bool shows_position() const override { return true; }

  Scene own_scene() const override {
    if (review_) return review_->scene();
    DuelScene scene = dressed(duel_.scene());
    if (match().is_over()) scene.clues = duel_.why_lost();
    if (!is_in_first_part()) return scene;
    // On the wrong side every move loses, so the cross goes on the choice of who began.
    if (standing().starts_with("lost.")) scene.clues.slip = 0;
    return TurnScene{scene, !has_begun(), scene.clues.is_lost ? Side::second : learnt_side_};
  }

  void give_hint(int step) override { clues_ = duel_.clues(step); }

  Offers own_offers(const Catalogue& strings) const override {
    using Weight = Offer::Weight;
    if (!has_begun() && is_in_first_part()) return {};
    if (!has_begun())
      return {{"go-second", strings.say("play.go_second"), Weight::plain, true, std::string(kGoSecond)}};
    Offer again = again_offer(strings, match().is_over() ? Weight::next : Weight::plain, Icon::undo);
    again.enabled = pause() == 0;
    again.move = kStartAgain;
    if (!match().is_over() || !situation.offers_hints || is_in_first_part()) return {again};
    return {{std::string(kOpenReview), strings.say("review.title")}, again};
  }

  Upshot own_choice(std::string_view id) override {
    if (review_) {
      if (!review_->press(id)) review_.reset();
      return {};
    }
    review_.emplace(duel_);
    // It names the moves that win, and the same start is played again.
    return {.is_help = true, .reveals = true};
  }

  // The place of the first action that left the computer a won position.
  std::optional<int> thrown_away_;
  // A game lost without a slip was played on the other side than this.
  std::optional<Side> learnt_side_;
  std::optional<Review> review_;
};

}  // namespace

std::unique_ptr<Task> make_win_task(const Posing& posing, OpenBoard open) {
  return std::make_unique<WinTask>(posing, open);
}

}  // namespace kavics
