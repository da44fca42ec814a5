#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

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
  bool released = false;  // true for one pass; a cancelled drag just stops being reported
};

// What the fingers or the wheel did to a surface since the last pass.
struct Gesture {
  Point pan;
  float zoom = 1;
  Point pivot;
};

// Follows every pointer against the nodes that were on screen, and holds what a pass should act on.
// ImGui's single mouse cannot: a resting finger would block it, and a cancelled touch would click.
class Input {
 public:
  void apply(const PointerEvent& event, const std::vector<Node>& nodes);
  void activate(std::string_view id, double time);
  void press_key(std::string_view code, double time);
  void turn_wheel(Point at, float pixels, const std::vector<Node>& nodes);
  void edit(std::string_view id, std::string_view text);
  void cancel_pointers() { pointers_.clear(); }

  const Tap* tap(std::string_view id) const { return tap_ && tap_->id == id ? &*tap_ : nullptr; }
  bool is_pressed(std::string_view id) const;
  bool is_hovered(std::string_view id) const { return hovered_ == id; }
  bool is_over_control() const { return !hovered_.empty(); }
  std::optional<Drag> drag(std::string_view id) const;
  std::optional<Gesture> gesture(std::string_view id) const;
  const std::string* edited(std::string_view id) const { return edited_id_ == id ? &edited_text_ : nullptr; }

  // Taking a key or the wheel keeps it from the page. Keys are named as in KeyboardEvent.code.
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

  void move(Pointer& pointer, Point to);
  void lift(Pointer& pointer, double time, const std::vector<Node>& nodes);

  std::vector<Pointer> pointers_;
  std::string hovered_;
  std::optional<Tap> tap_;
  std::string key_;
  double key_time_ = 0;
  std::string wheel_target_;
  Gesture wheel_;
  std::string edited_id_;
  std::string edited_text_;
  bool taken_ = false;
};

}  // namespace kavics
