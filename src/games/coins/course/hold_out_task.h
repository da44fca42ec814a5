#pragma once

#include "games/coins/course/coins_task.h"
#include "games/coins/view/film.h"

namespace kavics::coins {

// Turn the table so that none of some flips wins. An action is a turn; after a loss it begins a new game.
class HoldOutTask final : public CoinsTask {
 public:
  explicit HoldOutTask(const Posing& posing);

  Actions solution() const override;
  std::string question(const Ui& ui) const override { return say(ui, "ask", {{"count", rounds_}}); }
  std::string feedback(const Ui& ui) const override;
  std::string answer(const Ui& ui) const override;
  std::string name_of(const Ui& ui, std::string_view action) const override;
  Tone tone() const override { return Tone::second; }
  std::string show(Ui& ui, Rect stage, int hint) override;
  std::vector<Button> buttons(const Ui& ui) const override;
  std::string press(Ui& ui, std::string_view id) override;
  std::string hint(const Ui& ui, int step) const override;
  float pause() const override { return is_ending_ ? 2 * kSlow : 0; }
  void go_on() override { is_ending_ = false; }

 private:
  void save_question(Link& link) const override;
  Result<Mark> act(std::string_view action) override;

  // A story begins with a flip. This one flips nothing, so that every real flip has a turn before it.
  Story new_game() const { return {story_.start, {0}}; }
  static int flips_in(const Story& story) { return count_of(story.moves) / 2; }
  bool is_lost() const { return table().is_won(story_.end(table())); }
  Coins coming_flip(const Story& story) const;
  void turn(Story& story, int steps) const;
  // Adds turns and flips until all the rounds are survived. False if no turns do that.
  bool survive(Story& story) const;
  void restart();

  int rounds_;
  Belief refuge_;
  Story story_;
  Film film_;
  // The last turn and flip are still being shown.
  bool is_ending_ = false;
};

}  // namespace kavics::coins
