#pragma once

#include "course/task.h"

namespace kavics {

// A hand makes one move on a small board with other numbers, so it shows the gesture and not the choice.
class Example {
 public:
  // In the first part, where a level is the first of its kind or of its chapter, and has not been begun.
  static bool is_wanted(const Task& real);
  // Null if there is no new gesture, or if every other board would give her answer away.
  static std::unique_ptr<Example> of(const Task& real);

  // It plays twice and then stands still, as it does from the start under reduced motion.
  void show(Ui& ui, Rect seat, Colour ground);

 private:
  void begin();
  void follow_beat(int beat);
  // What the hand is at for the choice with that index, if anything.
  const Node* target(int choice) const;
  void show_board(Ui& ui, Rect stage);

  Course course_;
  uint32_t seed_ = 0;
  std::string action_;
  Task::Actions choices_;
  std::unique_ptr<Task> task_;
  Ui::Inset inset_;
  int beat_ = 0;
  Point hand_;
};

}  // namespace kavics
