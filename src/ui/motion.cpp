#include "ui/motion.h"

namespace kavics {

float ease_out(float t) { return 1 - (1 - t) * (1 - t) * (1 - t); }

float ease_in_out(float t) { return t * t * (3 - 2 * t); }

float ease_back(float t) { return 1 + (t - 1) * (t - 1) * (2.7f * (t - 1) + 1.7f); }

void Motion::begin(double now, bool reduced) {
  now_ = std::max(now, now_);
  reduced_ = reduced;
  wake_.reset();
}

void Motion::end() {
  slots_.remove_if([](const Slot& slot) { return !slot.used; });
  for (Slot& slot : slots_) slot.used = false;
}

void Motion::wake_at(double time) { wake_ = std::min(wake_.value_or(time), time); }

Motion::Slot& Motion::slot(std::string_view id, Point initial) {
  for (Slot& known : slots_) {
    if (known.id == id) {
      known.used = true;
      return known;
    }
  }
  slots_.push_front({std::string(id), initial, initial, now_});
  return slots_.front();
}

float Motion::progress(double began, float duration) {
  if (reduced_ || now_ >= began + duration) return 1;
  wake_at(began);
  return now_ <= began ? 0 : static_cast<float>((now_ - began) / duration);
}

float Motion::ease(std::string_view id, float target, float duration) {
  return ease(id, Point{target, 0}, duration).x;
}

Point Motion::ease(std::string_view id, Point target, float duration) {
  Slot& chase = slot(id, target);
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
  return progress(slot(id, {}).began + delay, duration);
}

bool Motion::waited(std::string_view id, float delay) {
  const double due = slot(id, {}).began + delay;
  if (now_ < due) wake_at(due);
  return now_ >= due;
}

Point& Motion::memory(std::string_view id, Point initial) { return slot(id, initial).to; }

}  // namespace kavics
