#include "ui/widgets/camera.h"

#include "ui/widgets/button.h"

namespace kavics {

Camera::Window Camera::confined(Window window) const {
  window.span = std::clamp(window.span, std::min(closest_, extent_), extent_);
  window.left = std::clamp(window.left, 0.0, extent_ - window.span);
  window.bottom = std::clamp(window.bottom, 0.0, extent_ - window.span);
  return window;
}

void Camera::frame(Ui& ui, Rect window, double extent, double closest, bool glide) {
  const bool is_first = extent_ == 0;
  window_ = window;
  window_.w = std::max(window.w, 1.f);
  extent_ = extent;
  closest_ = closest;
  const Window target = confined(goal_);
  if (is_first || !glide) view_ = heading_ = target;
  if (target != heading_) {
    from_ = view_;
    heading_ = target;
    began_ = ui.motion.now();
  }
  // A long zoom takes longer, and goes by equal factors so that it looks steady.
  const double factor = target.span / from_.span;
  // In floats, since the tables of log and exp for doubles would add 6 KB to the first download.
  const float depth = std::log(static_cast<float>(factor));
  const double elapsed = (ui.motion.now() - began_) / (kSlow * std::max(std::abs(depth) / 3, 1.f));
  if (view_ == target || elapsed >= 1 || ui.motion.is_reduced()) {
    view_ = target;
    return;
  }
  double t = ease_out(static_cast<float>(elapsed));
  if (std::abs(factor - 1) > 0.01) t = (std::exp(static_cast<float>(t) * depth) - 1.0) / (factor - 1);
  view_ = {from_.left + (target.left - from_.left) * t, from_.bottom + (target.bottom - from_.bottom) * t,
           from_.span + (target.span - from_.span) * t};
  ui.motion.wake_at(ui.motion.now());
}

void Camera::zoom_by(double factor, Point pivot) {
  const Window old = confined(goal_);
  const double span = confined({0, 0, old.span / factor}).span;
  const double across = (pivot.x - window_.x) / window_.w;
  const double up = (window_.bottom() - pivot.y) / window_.w;
  goal_ = confined({old.left + across * (old.span - span), old.bottom + up * (old.span - span), span});
  if (span == extent_) show_all();
}

void Camera::follow_gestures(Ui& ui, std::string_view id) {
  if (extent_ == 0) return;
  if (const auto wheel = ui.input.take_wheel(id)) zoom_by(wheel->zoom, wheel->pivot);
  if (const auto gesture = ui.input.gesture(id)) {
    goal_ = {view_.left - gesture->pan.x / scale(), view_.bottom + gesture->pan.y / scale(), view_.span};
    zoom_by(gesture->zoom, gesture->pivot);
    view_ = heading_ = confined(goal_);
  }
}

void Camera::reveal(double x, double y) {
  if (goal_.span == kEverything) return;
  const Window old = confined(goal_);
  const double margin = std::min(1.0, (old.span - 1) / 2);
  goal_.left = std::max(std::min(old.left, x - margin), x + 1 + margin - old.span);
  goal_.bottom = std::max(std::min(old.bottom, y - margin), y + 1 + margin - old.span);
}

Point Camera::to_screen(double x, double y) const {
  return {window_.x + static_cast<float>((x - view_.left) / view_.span * window_.w),
          window_.bottom() - static_cast<float>((y - view_.bottom) / view_.span * window_.w)};
}

Rect Camera::cut_buttons(Rect& area) {
  constexpr float kLength = 3 * kTouchSize + 2 * 6;
  if (area.w > area.h)
    return Rect::around(area.cut_right(kTouchSize, kSmallGap).centre(), kTouchSize, kLength);
  return Rect::around(area.cut_bottom(kTouchSize, kSmallGap).centre(), kLength, kTouchSize);
}

void Camera::buttons(Ui& ui, Rect rect, double x, double y) {
  const Point pivot = window_.contains(to_screen(x, y)) ? to_screen(x, y) : window_.centre();
  const double span = confined(goal_).span;
  int index = 0;
  const auto pressed = [&](std::string_view name, Icon sign, bool enabled) {
    const Rect place = rect.w > rect.h ? rect.column(index, 3, 6) : rect.row(index, 3, 6);
    ++index;
    return button(ui, place,
                  {concat({"zoom/", name}), ui.say(concat({"camera.", name})), Look::plain, sign, enabled});
  };
  if (pressed("in", Icon::plus, span > closest_)) zoom_by(2, pivot);
  if (pressed("out", Icon::minus, span < extent_)) zoom_by(0.5, pivot);
  if (pressed("all", Icon::fit, span < extent_)) show_all();
}

}  // namespace kavics
