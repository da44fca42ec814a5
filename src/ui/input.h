#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/doubles.h"
#include "ui/node.h"

namespace kavics {

struct PointerEvent {
  enum class Phase : uint8_t { down, move, up, cancel };

  Phase phase = Phase::move;
  bool mouse = false;
  int id = 0;
  Point at;
  double time = 0;  // the event's own, in milliseconds
};

struct KeyEvent {
  std::string_view code;  // as in KeyboardEvent.code
  double time = 0;
  bool repeat = false;
};

// A control was activated: by a finger, a key or a screen reader.
struct Tap {
  std::string id;
  std::optional<Point> at;  // only from a pointer
  double began = 0;
  double time = 0;
};

struct Drag {
  Point from;
  Point to;
  bool released = false;  // true for one pass
};

// What the fingers or the wheel did to a surface since the last pass.
struct Gesture {
  Point pan;
  float zoom = 1;
  Point pivot;
};

// Follows every pointer against the nodes that were on screen, and holds what a pass should act on.
// ImGui's single mouse cannot: a resting finger would block it, and a cancelled touch would click.
// A control that has just appeared, moved or changed its meaning never gets the second half of a double tap,
// or of a double or held Enter or Space.
class Input {
 public:
  void apply(const PointerEvent& event, const std::vector<Node>& nodes);
  void activate(std::string_view id, double time);
  // `focused` has no id if nothing has the focus.
  void press_key(const KeyEvent& key, const Node& focused);
  // The next tap or Enter is no second half, however soon it comes.
  void interrupt_double() { doubles_.interrupt(); }
  void turn_wheel(Point at, float pixels, const std::vector<Node>& nodes);
  void edit(std::string_view id, std::string_view text);
  void cancel_pointers();

  const Tap* tap(std::string_view id) const { return tap_ && tap_->id == id ? &*tap_ : nullptr; }
  const Tap* any_tap() const { return tap_ ? &*tap_ : nullptr; }
  // The last thing to land was a finger, and no key has been pressed since.
  bool is_touch() const { return is_touch_; }
  bool is_pressed(std::string_view id) const;
  bool is_hovered(std::string_view id) const { return hovered_ == id; }
  bool is_over_control() const { return !hovered_.empty(); }
  std::optional<Drag> drag(std::string_view id) const;
  // True for one pass, after a drag has ended with no finger lifted. See ui/grab.h.
  bool is_drag_cancelled(std::string_view id) const;
  std::optional<Gesture> gesture(std::string_view id) const;
  const std::string* edited(std::string_view id) const { return edited_id_ == id ? &edited_text_ : nullptr; }

  // Taking a key or the wheel keeps it from the page.
  bool take_key(std::string_view code);
  double key_time() const { return key_time_; }
  std::optional<Gesture> take_wheel(std::string_view id);
  bool was_taken() const { return taken_; }

  // Whether the next pass may change the game, so that another must follow to show it.
  bool has_signal() const;
  void end_pass();

 private:
  struct Pointer {
    int id = 0;
    std::string tap_target;
    std::string drag_target;
    Point from;
    Point seen;  // at the last pass
    Point at;
    double began = 0;
    bool dragging = false;
    bool released = false;
  };

  void land(const PointerEvent& event, const Node* under, const std::vector<Node>& nodes);
  void move(Pointer& pointer, Point to);
  void lift(Pointer& pointer, double time, const std::vector<Node>& nodes);
  void cancel(int id);

  std::vector<Pointer> pointers_;
  std::vector<std::string> cancelled_drags_;
  Doubles doubles_;
  std::string hovered_;
  std::optional<Tap> tap_;
  std::string key_;
  double key_time_ = 0;
  std::string wheel_target_;
  Gesture wheel_;
  std::string edited_id_;
  std::string edited_text_;
  bool taken_ = false;
  bool is_touch_ = false;
};

}  // namespace kavics
