#include "ui/doubles.h"

namespace kavics {
namespace {

// From the first finger's lifting to the second's landing. It is too short to read a new control in.
constexpr double kTapGap = 350;
constexpr float kTapReach = 32;
// From one key's going down to the next's.
constexpr double kKeyInterval = 450;
// A control that shifts by less still looks as if it had stayed.
constexpr float kShift = 10;

// A toggle's label and a field's text only tell its state.
bool means_the_same(const Node& one, const Node& other) {
  if (one.id != other.id || one.move != other.move) return false;
  if (one.role == Role::toggle || one.role == Role::field) return true;
  return one.label == other.label && one.value == other.value;
}

}  // namespace

void Doubles::note_tap(Point at, double time, const std::vector<Node>& nodes) {
  keyed_at_.reset();
  std::erase_if(taps_, [time](const FirstTap& first) { return time - first.time >= kTapGap; });
  taps_.push_back({at, time});
  for (const Node& node : nodes) {
    if (node.takes_taps() && node.rect.inset(-kTapReach).contains(at)) taps_.back().near.push_back(node);
  }
}

bool Doubles::is_stray_tap(Point at, double time, const Node& target) const {
  for (const FirstTap& first : taps_) {
    if (time - first.time >= kTapGap || distance(first.at, at) >= kTapReach) continue;
    const Node* before = topmost(first.near, at, &Node::takes_taps);
    if (!before || before->disabled || !means_the_same(*before, target) ||
        distance(before->rect.centre(), target.rect.centre()) > kShift) {
      return true;
    }
  }
  return false;
}

bool Doubles::note_key(double time, bool is_held, const Node& target) {
  const bool is_second = is_held || (keyed_at_ && time - *keyed_at_ < kKeyInterval);
  if (is_second && !means_the_same(keyed_, target)) return true;
  taps_.clear();
  keyed_ = target;
  keyed_at_ = time;
  return false;
}

void Doubles::interrupt() {
  taps_.clear();
  keyed_at_.reset();
}

}  // namespace kavics
