#pragma once

#include "play/play_activity.h"
#include "play/stage.h"

namespace kavics {

// The Play view of every game that is played in turns. It owns the computer's pause, the steps of a hint,
// Undo and Redo, and the celebration.
class PlayScreen : public PlayActivity {
 public:
  // `open` must make a Stage.
  PlayScreen(const Start& start, Opener open)
      : PlayActivity(start, std::move(open)), play_{record_, start.hints} {}
  void show(Ui& ui, Rect area) override;

 protected:
  Stage& stage() const { return static_cast<Stage&>(record_.game()); }

 private:
  void moved() override { play_.next_turn(); }
  void replaced(Ui& ui, bool is_new) override;
  void show_stage(Ui& ui, Rect rect);
  void show_panel(Ui& ui, Panel& panel);
  Status status(const Ui& ui) const;
  std::vector<Button> buttons(const Ui& ui) const;
  void press(Ui& ui, std::string_view id);
  void next_hint();

  PlayContext play_;
  int pauses_ = 0;
};

template <class SomeStage>
requires std::derived_from<SomeStage, Stage> std::unique_ptr<Activity> open_play(const Start& start) {
  return std::make_unique<PlayScreen>(start, open_game<SomeStage>);
}

}  // namespace kavics
