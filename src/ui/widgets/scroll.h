#pragma once

#include "ui/ui.h"

namespace kavics {

// Clips to a rectangle, and scrolls by finger, wheel and keyboard when its content is taller.
class Scroll {
 public:
  Scroll(Ui& ui, std::string_view id, std::string_view label, Rect rect);
  ~Scroll();

  // Where the content begins, which may be above the rectangle.
  float top() const { return rect_.y - state_.offset; }
  void set_height(float height) { height_ = height; }
  // Stays at the end as the content grows, like a list of moves.
  void follow_end() { follows_end_ = true; }
  // Keeps that in the middle until a person scrolls, or the focus moves inside.
  void start_at(Rect rect) { start_ = rect; }
  void reveal(Rect rect) { wanted_ = rect; }

 private:
  struct State {
    float offset = 0;
    float height = 0;  // of the content, in the last pass
    bool has_moved = false;
  };

  float slack() const { return std::max(state_.height - rect_.h, 0.f); }
  void draw_bar();

  Ui& ui_;
  Rect rect_;
  State& state_;
  bool focus_was_outside_;
  Ui::Group group_;
  Painter::Clip clip_;
  float height_ = 0;
  bool follows_end_ = false;
  std::optional<Rect> wanted_;
  std::optional<Rect> start_;
};

}  // namespace kavics
