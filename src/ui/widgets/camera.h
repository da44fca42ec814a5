#pragma once

#include "ui/ui.h"

namespace kavics {

// A window on a square world that runs from 0 to `extent`, with y upwards. Fingers, the wheel and three
// buttons zoom and pan it. Doubles, because a float cannot place a pixel in a world a million wide.
class Camera {
 public:
  // Call once a pass, before anything is placed. `closest` is the least width in view.
  void frame(Ui& ui, Rect window, double extent, double closest, bool glide = true);
  void follow_gestures(Ui& ui, std::string_view id);
  // Zoom in, zoom out and show all. Zooming in closes on (x, y) if that is in view.
  void buttons(Ui& ui, Rect rect, double x, double y);
  // Takes the room for the buttons off the longer side of `area`.
  static Rect cut_buttons(Rect& area);

  void zoom_by(double factor, Point pivot);
  void show_all() { goal_ = {0, 0, kEverything}; }
  void look_at(double left, double bottom, double span) { goal_ = {left, bottom, span}; }
  // Pans just enough to bring the unit square at (x, y) into view.
  void reveal(double x, double y);

  Rect window() const { return window_; }
  double left() const { return view_.left; }
  double bottom() const { return view_.bottom; }
  double span() const { return view_.span; }
  // The span once any glide has ended.
  double goal_span() const { return extent_ > 0 ? confined(goal_).span : goal_.span; }
  float scale() const { return static_cast<float>(window_.w / view_.span); }
  Point to_screen(double x, double y) const;
  double x_at(Point screen) const { return view_.left + (screen.x - window_.x) / window_.w * view_.span; }
  double y_at(Point screen) const {
    return view_.bottom + (window_.bottom() - screen.y) / window_.w * view_.span;
  }

 private:
  static constexpr double kEverything = 1e18;
  struct Window {
    double left = 0;
    double bottom = 0;
    double span = kEverything;

    bool operator==(const Window&) const = default;
  };

  Window confined(Window window) const;

  Rect window_;
  double extent_ = 0;
  double closest_ = 1;
  Window view_;
  Window goal_;
  // The glide from `from_` to `heading_`.
  Window from_;
  Window heading_;
  double began_ = 0;
};

}  // namespace kavics
