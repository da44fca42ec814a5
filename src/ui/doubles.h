#pragma once

#include <optional>
#include <vector>

#include "ui/node.h"

namespace kavics {

// Recognises the second half of a double tap, or of a double or held Enter, when it falls on something that
// the first half put there. Nobody chose that, so Input ignores it. Times are milliseconds.
class Doubles {
 public:
  // A finger has lifted from a tap, which will act on a screen of these nodes.
  void note_tap(Point at, double time, const std::vector<Node>& nodes);
  bool is_stray_tap(Point at, double time, const Node& target) const;

  // Enter or Space has gone down on `target`. Returns whether it is a stray.
  bool note_key(double time, bool is_held, const Node& target);

  // Something else was done, so what comes next is meant.
  void interrupt();

 private:
  struct FirstTap {
    Point at;
    double time = 0;
    std::vector<Node> near;
  };

  std::vector<FirstTap> taps_;  // one for each finger that has just lifted
  Node keyed_;
  std::optional<double> keyed_at_;
};

}  // namespace kavics
