#include "ui/input.h"

namespace kavics {
namespace {

// How far a finger may wobble and still be tapping.
constexpr float kSlop = 10;
// A finger that landed this long before another is resting on the glass, not playing along.
constexpr double kRestingAfter = 500;

std::string id_of(const Node* node) { return node && !node->disabled ? node->id : std::string(); }

}  // namespace

void Input::apply(const PointerEvent& event, const std::vector<Node>& nodes) {
  using Phase = PointerEvent::Phase;
  const Node* under = topmost(nodes, event.at, &Node::takes_taps);
  const bool hovers = event.mouse && event.phase != Phase::cancel && under && under->is_control();
  hovered_ = id_of(hovers ? under : nullptr);

  if (event.phase == Phase::down || event.phase == Phase::cancel) cancel(event.id);
  if (event.phase == Phase::down) {
    is_touch_ = !event.mouse;
    land(event, under, nodes);
    return;
  }
  const auto pointer = std::ranges::find(pointers_, event.id, &Pointer::id);
  if (pointer == pointers_.end()) return;
  move(*pointer, event.at);
  if (event.phase == Phase::up) lift(*pointer, event.time, nodes);
}

void Input::land(const PointerEvent& event, const Node* under, const std::vector<Node>& nodes) {
  if (under && doubles_.is_stray_tap(event.at, event.time, *under)) under = nullptr;
  pointers_.push_back({event.id, id_of(under), id_of(topmost(nodes, event.at, &Node::takes_drags)), event.at,
                       event.at, event.at, event.time});
}

void Input::move(Pointer& pointer, Point to) {
  pointer.at = to;
  if (pointer.dragging || pointer.drag_target.empty() || distance(pointer.from, to) <= kSlop) return;
  // A finger that landed at about the same time is the other half of a pinch, even if it keeps still.
  for (Pointer& partner : pointers_) {
    if (partner.drag_target == pointer.drag_target &&
        std::abs(partner.began - pointer.began) < kRestingAfter) {
      partner.dragging = true;
      partner.tap_target.clear();
    }
  }
}

void Input::lift(Pointer& pointer, double time, const std::vector<Node>& nodes) {
  pointer.released = true;
  for (const Node& node : nodes) {
    if (node.id == pointer.tap_target && node.rect.inset(-kSlop).contains(pointer.at)) {
      tap_ = Tap{node.id, pointer.from, pointer.began, time};
      doubles_.note_tap(pointer.from, time, nodes);
    }
  }
  // Lifting a resting finger later must not press what it happened to lie on.
  for (Pointer& earlier : pointers_) {
    if (pointer.began - earlier.began >= kRestingAfter) earlier.tap_target.clear();
  }
}

void Input::cancel(int id) {
  const auto pointer = std::ranges::find(pointers_, id, &Pointer::id);
  if (pointer == pointers_.end()) return;
  if (pointer->dragging) cancelled_drags_.push_back(pointer->drag_target);
  pointers_.erase(pointer);
}

void Input::cancel_pointers() {
  while (!pointers_.empty()) cancel(pointers_.back().id);
}

void Input::activate(std::string_view id, double time) { tap_ = Tap{std::string(id), {}, time, time}; }

void Input::press_key(const KeyEvent& key, const Node& focused) {
  is_touch_ = false;
  const bool activates = key.code == "Enter" || key.code == "Space";
  if (!activates) doubles_.interrupt();
  // A stray is taken here, so that the browser makes no click of it.
  taken_ = activates && doubles_.note_key(key.time, key.repeat, focused);
  if (taken_) return;
  key_ = key.code;
  key_time_ = key.time;
}

void Input::turn_wheel(Point at, float pixels, const std::vector<Node>& nodes) {
  // The wheel goes through pieces and handles, which are images, to the board or list that they lie on.
  std::vector<Node> surfaces;
  for (const Node& node : nodes) {
    if (!node.is_control() && node.role != Role::image) surfaces.push_back(node);
  }
  wheel_target_ = id_of(topmost(surfaces, at, &Node::takes_drags));
  wheel_ = {{0, -pixels}, std::exp(-pixels / 400), at};
  taken_ = false;
}

void Input::edit(std::string_view id, std::string_view text) {
  doubles_.interrupt();
  edited_id_ = id;
  edited_text_ = text;
}

bool Input::is_pressed(std::string_view id) const {
  for (const Pointer& pointer : pointers_) {
    if (pointer.tap_target == id && !pointer.released) return true;
  }
  return false;
}

std::optional<Drag> Input::drag(std::string_view id) const {
  for (const Pointer& pointer : pointers_) {
    if (pointer.dragging && pointer.drag_target == id)
      return Drag{pointer.from, pointer.at, pointer.released};
  }
  return std::nullopt;
}

bool Input::is_drag_cancelled(std::string_view id) const {
  return std::ranges::find(cancelled_drags_, id) != cancelled_drags_.end() && !drag(id);
}

std::optional<Gesture> Input::gesture(std::string_view id) const {
  const Pointer* one = nullptr;
  const Pointer* two = nullptr;
  for (const Pointer& pointer : pointers_) {
    if (pointer.dragging && pointer.drag_target == id) (one ? two : one) = &pointer;
  }
  if (!one) return std::nullopt;
  if (!two) return Gesture{one->at - one->seen, 1, one->at};
  const Point pivot = mix(one->at, two->at, 0.5f);
  const float zoom =
      std::max(distance(one->at, two->at), kSlop) / std::max(distance(one->seen, two->seen), kSlop);
  return Gesture{pivot - mix(one->seen, two->seen, 0.5f), zoom, pivot};
}

bool Input::take_key(std::string_view code) {
  if (key_.empty() || key_ != code) return false;
  key_.clear();
  return taken_ = true;
}

std::optional<Gesture> Input::take_wheel(std::string_view id) {
  if (wheel_target_ != id) return std::nullopt;
  taken_ = true;
  return wheel_;
}

bool Input::has_signal() const {
  for (const Pointer& pointer : pointers_) {
    if (pointer.released) return true;
  }
  return tap_ || !key_.empty() || !wheel_target_.empty() || !edited_id_.empty() || !cancelled_drags_.empty();
}

void Input::end_pass() {
  std::erase_if(pointers_, [](const Pointer& pointer) { return pointer.released; });
  for (Pointer& pointer : pointers_) {
    if (pointer.dragging) pointer.seen = pointer.at;
  }
  cancelled_drags_.clear();
  tap_.reset();
  key_.clear();
  wheel_target_.clear();
  edited_id_.clear();
}

}  // namespace kavics
