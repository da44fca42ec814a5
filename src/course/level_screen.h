#pragma once

#include "course/example.h"
#include "play/round_screen.h"

namespace kavics {

// What a level adds to a round's screen: an example of a new gesture, and a medal at the end of a chapter.
class LevelScreen final : public RoundScreen {
 public:
  LevelScreen(const Start& start, Opener open, Kinds kinds);

  void report(Report& report) const override;

 private:
  void adorn(Ui& ui, Rect stage, Rect seat, const Prompt& prompt) override;
  void show_medal(Ui& ui, Rect stage, Rect seat) const;

  Course course_;
  bool was_solved_ = false;
  bool has_sought_example_ = false;
  std::unique_ptr<Example> example_;
};

}  // namespace kavics
