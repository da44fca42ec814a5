#include "ui/widgets/scroll.h"

namespace kavics {
namespace {

struct Flick {
  float speed = 0;
  double taken_at = 0;
};

// How far a finger has carried the content since the last pass. A flick carries it on for a moment.
float finger_travel(Ui& ui, std::string_view id) {
  constexpr float kGlideMs = 160;
  constexpr float kMemoryMs = 50;
  constexpr float kSlowest = 0.05f;
  auto& [speed, taken_at] = ui.motion.state<Flick>(id);
  const double now = ui.motion.now();
  const auto elapsed = static_cast<float>(std::min(now - std::exchange(taken_at, now), 1000.0));

  if (const auto drag = ui.input.gesture(id)) {
    // An average over the last moments, however the passes fall.
    speed = speed * std::exp(-elapsed / kMemoryMs) + drag->pan.y / kMemoryMs;
    return drag->pan.y;
  }
  if (std::abs(speed) < kSlowest || ui.motion.is_reduced() || ui.input.has_signal()) return speed = 0;
  const float kept = std::exp(-elapsed / kGlideMs);
  ui.motion.wake_at(ui.motion.now());
  return std::exchange(speed, speed * kept) * kGlideMs * (1 - kept);
}

}  // namespace

Scroll::Scroll(Ui& ui, std::string_view id, std::string_view label, Rect rect)
    : ui_(ui),
      rect_(rect),
      state_(ui.motion.state<State>(id)),
      focus_was_outside_(!ui.newly_focused()),
      group_(ui, {.id = std::string(id),
                  .role = Role::scroller,
                  .label = std::string(label),
                  .rect = rect,
                  .draggable = slack() > 1}),
      clip_(ui.paint, rect) {
  float& offset = state_.offset;
  const float before = offset;
  offset -= finger_travel(ui, id);
  if (const auto wheel = ui.input.take_wheel(id)) offset -= wheel->pan.y;
  if (ui.focused() == id) {
    if (ui.input.take_key("ArrowDown")) offset += kButtonHeight;
    if (ui.input.take_key("ArrowUp")) offset -= kButtonHeight;
  }
  state_.has_moved = state_.has_moved || offset != before;
  const float wanted = std::exchange(offset, std::clamp(offset, 0.f, slack()));
  // What it cannot use moves the page, where that is larger than its window.
  if (wanted != before && wanted != offset)
    ui.host.request("scroll", Json().number("by", wanted - offset, 1));
}

Scroll::~Scroll() {
  const State before = state_;
  const bool resized = std::abs(height_ - state_.height) > 0.5f;
  if (resized) state_.height = height_;
  if (resized && follows_end_) state_.offset = slack();
  if (ui_.newly_focused() && focus_was_outside_ && ui_.newly_focused() != rect_)
    wanted_ = ui_.newly_focused();
  if (start_ && !state_.has_moved) state_.offset += std::round(start_->centre().y - rect_.centre().y);
  if (wanted_) {
    state_.has_moved = true;
    const float down = std::max(wanted_->bottom() + kSmallGap - rect_.bottom(), 0.f);
    state_.offset += std::min(down, wanted_->y - kSmallGap - rect_.y);
  }
  state_.offset = std::clamp(state_.offset, 0.f, slack());
  if (state_.offset != before.offset || resized) ui_.again();
  if (slack() > 1) draw_bar();
}

void Scroll::draw_bar() {
  // It must show on a card and on a dark stage alike.
  constexpr Colour kBar = Colour::hex(0x8C95A6);
  // It lies in the last kSmallGap of the width, which the content leaves free.
  const Rect track = Rect{rect_.right() - 7, rect_.y, 5, rect_.h}.inset(0, kSmallGap);
  const float size = std::max(track.h * rect_.h / state_.height, kPadding);
  ui_.paint.fill({track.x, track.y + (track.h - size) * state_.offset / slack(), track.w, size}, kBar,
                 track.w / 2);
}

}  // namespace kavics
