#pragma once

#include <cstddef>
#include <forward_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/geometry.h"
#include "ui/theme.h"

namespace kavics {

float ease_out(float t);
float ease_in_out(float t);
// Overshoots a little, for things that pop into place.
float ease_back(float t);

// Time, and the little that widgets remember between passes. A value lives as long as its id is asked for
// in every pass. Nothing is drawn unless someone has asked to be woken. Times are milliseconds.
class Motion {
 public:
  void begin(double now, bool reduced);
  void end();
  void forget_all() { slots_.clear(); }
  // For Ui::animate. What is asked for outside its part stands through the passes of that part alone.
  void set_inside_part(bool is_inside) { asker_ = is_inside ? kPart : kRest; }
  bool is_rest_still(double time) const { return !ends_pause(time) && !(rest_wake_ && *rest_wake_ <= time); }
  void begin_part(double now);

  double now() const { return now_; }
  bool is_reduced() const { return reduced_; }
  // now() asks for the next frame of an animation. A later time is a pause, after which the game may change.
  void wake_at(double time);
  std::optional<double> next_wake() const { return wake_; }
  bool is_moving() const { return wake_ && *wake_ <= now_; }
  // Whether a pause that the last pass asked for is over by then.
  bool ends_pause(double time) const { return pause_end_ && *pause_end_ <= time; }

  // Chases `target`, starting on it. A duration of 0 jumps there.
  float ease(std::string_view id, float target, float duration = kGentle);
  Point ease(std::string_view id, Point target, float duration = kGentle);
  // Runs from 0 to 1, unshaped, from the first pass that asks for `id`. Always 1 under reduced motion.
  float appear(std::string_view id, float duration, float delay = 0);
  // Whether `delay` has passed since the first pass that asked for `id`. A pause, so never reduced.
  bool waited(std::string_view id, float delay);
  // True only in the first pass that asks for `id`.
  bool is_new(std::string_view id);

  // What a widget keeps between passes, starting as `initial`. Each type has ids of its own.
  template <class State>
  requires std::is_trivially_copyable_v<State> State& state(std::string_view id, const State& initial = {}) {
    static char type;  // its address tells the types apart
    return *static_cast<State*>(bytes(id, &type, &initial, sizeof initial));
  }

  // The same for what cannot be copied as bytes. `make` is called in the first pass that asks for it.
  template <class Make>
  auto& object(std::string_view id, Make make) {
    using Object = decltype(make());
    static char type;
    std::shared_ptr<void>& kept = slot(id, &type).object;
    if (!kept) kept = std::shared_ptr<Object>(new Object(make()));
    return *static_cast<Object*>(kept.get());
  }

 private:
  static constexpr int kPart = 1;
  static constexpr int kRest = 2;

  // Bytes, so that a new type of state adds no code to the download.
  struct Slot {
    std::string id;
    const char* type = nullptr;
    std::vector<std::byte> bytes;
    std::shared_ptr<void> object;
    // Who has asked for it in this pass: kPart, kRest or both.
    int askers = 0;
  };

  Slot& slot(std::string_view id, const char* type);
  void* bytes(std::string_view id, const char* type, const void* initial, size_t size);
  void note_wake(double time);
  float progress(double began, float duration);

  std::forward_list<Slot> slots_;
  double now_ = 0;
  bool reduced_ = false;
  int asker_ = kRest;
  std::optional<double> wake_;
  std::optional<double> rest_wake_;
  std::optional<double> pause_end_;
};

}  // namespace kavics
