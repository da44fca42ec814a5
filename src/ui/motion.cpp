#include "ui/motion.h"

namespace kavics {
namespace {

struct Chase {
  Point from;
  Point to;
  double began = 0;
  float duration = 0;
};

struct FirstAsked {
  double time = 0;
};

struct Novelty {
  bool is_new = true;
};

void bring_forward(std::optional<double>& due, double time) { due = std::min(due.value_or(time), time); }

}  // namespace

float ease_out(float t) { return 1 - (1 - t) * (1 - t) * (1 - t); }

float ease_in_out(float t) { return t * t * (3 - 2 * t); }

float ease_back(float t) { return 1 + (t - 1) * (t - 1) * (2.7f * (t - 1) + 1.7f); }

void Motion::begin(double now, bool reduced) {
  now_ = std::max(now, now_);
  reduced_ = reduced;
  asker_ = kRest;
  wake_ = rest_wake_ = pause_end_ = std::nullopt;
  for (Slot& slot : slots_) slot.askers = 0;
}

void Motion::begin_part(double now) {
  now_ = std::max(now, now_);
  asker_ = kPart;
  wake_ = rest_wake_;
  for (Slot& slot : slots_) slot.askers &= kRest;
}

void Motion::end() {
  slots_.remove_if([](const Slot& slot) { return slot.askers == 0; });
}

void Motion::note_wake(double time) {
  bring_forward(wake_, time);
  if (asker_ == kRest) bring_forward(rest_wake_, time);
}

void Motion::wake_at(double time) {
  note_wake(time);
  if (time > now_) bring_forward(pause_end_, time);
}

Motion::Slot& Motion::slot(std::string_view id, const char* type) {
  for (Slot& known : slots_) {
    if (known.type == type && known.id == id) {
      known.askers |= asker_;
      return known;
    }
  }
  slots_.push_front({.id = std::string(id), .type = type, .askers = asker_});
  return slots_.front();
}

void* Motion::bytes(std::string_view id, const char* type, const void* initial, size_t size) {
  std::vector<std::byte>& kept = slot(id, type).bytes;
  const auto* first = static_cast<const std::byte*>(initial);
  if (kept.empty()) kept.assign(first, first + size);
  return kept.data();
}

float Motion::progress(double began, float duration) {
  if (reduced_ || now_ >= began + duration) return 1;
  note_wake(began);
  return now_ <= began ? 0 : static_cast<float>((now_ - began) / duration);
}

float Motion::ease(std::string_view id, float target, float duration) {
  return ease(id, Point{target, 0}, duration).x;
}

Point Motion::ease(std::string_view id, Point target, float duration) {
  Chase& chase = state(id, Chase{target, target, now_});
  const auto shown = [&] {
    const float t = progress(chase.began, chase.duration);
    return t < 1 ? mix(chase.from, chase.to, ease_out(t)) : chase.to;
  };
  if (target != chase.to) {
    chase.from = shown();
    chase.to = target;
    chase.began = now_;
    chase.duration = duration;
  }
  return shown();
}

float Motion::appear(std::string_view id, float duration, float delay) {
  return progress(state(id, FirstAsked{now_}).time + delay, duration);
}

bool Motion::waited(std::string_view id, float delay) {
  const double due = state(id, FirstAsked{now_}).time + delay;
  if (now_ < due) wake_at(due);
  return now_ >= due;
}

bool Motion::is_new(std::string_view id) { return std::exchange(state<Novelty>(id).is_new, false); }

}  // namespace kavics
