#pragma once

#include "ui/activity.h"

namespace kavics {

// The links under #/lesson/. It is no game: it has no tile, and is not among all_games().
extern const Game kLessons;

namespace lesson {

class LessonView : public Activity {
 public:
  bool is_personal() const override { return false; }

 protected:
  static Rect cut_bar(Rect& area) {
    const bool is_small = area.shorter() < kRoomy;
    return area.cut_top(is_small ? kTouchSize : kButtonHeight, is_small ? kSmallGap : kGap);
  }
};

// What a pupil works through.
std::unique_ptr<Activity> open_lesson(const Start& start);
// Holds the link of the editor, which the page lays over it.
std::unique_ptr<Activity> open_draft(const Start& start);
// A task's board, with how many pupils chose each answer.
std::unique_ptr<Activity> open_class_picture(const Start& start);

}  // namespace lesson
}  // namespace kavics
