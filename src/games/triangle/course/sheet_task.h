#pragma once

#include "course/task.h"
#include "games/triangle/view/drawing.h"
#include "games/triangle/view/figure.h"

namespace kavics::triangle {

// The stage has pictures in place of numbers.
inline constexpr Key kBare = Key::flag("bare", Key::Role::setting);

// To see the fold that solves a bare task.
inline constexpr float kFoldTime = 2.5f * kSlow;

// What every task about a sheet has.
class SheetTask : public Task {
 protected:
  explicit SheetTask(const Posing& posing) : Task(posing) {}

  std::vector<std::string> rules(const Catalogue& strings) const override {
    return {strings.say("triangle.rules.1"), strings.say("triangle.rules.2"), say(strings, "about")};
  }

  // The link's `sides`, or `fallback` without them.
  static Sides read_start(Fields& fields, const Sides& fallback) {
    const std::string text = kSides.read_text(fields);
    const Result<Sides> sides = read_sides(text);
    if (!sides && kSides.is_in(fields))
      fields.refuse(Phrase("triangle.task.bad_sides", {{"value", excerpt(text)}}));
    return sides ? *sides : fallback;
  }
};

std::unique_ptr<Task> pose_fold(const Posing& posing);
std::unique_ptr<Task> pose_pull(const Posing& posing);
std::unique_ptr<Task> pose_keep(const Posing& posing);
std::unique_ptr<Task> pose_balance(const Posing& posing);
std::unique_ptr<Task> pose_stretch(const Posing& posing);

}  // namespace kavics::triangle
