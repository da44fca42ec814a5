#pragma once

#include "ui/ui.h"

namespace kavics {

template <class Value>
struct Grab : Drag {
  Value before;  // as the finger took hold
};

// The drag of node `id`, for a widget that changes `value` while the finger moves. A drag that is cancelled,
// as by a system gesture or a turn of the tablet, puts `value` back as it was.
template <class Value>
std::optional<Grab<Value>> grab(Ui& ui, std::string_view id, Value& value) {
  const std::optional<Drag> drag = ui.input.drag(id);
  if (!drag && !ui.input.is_drag_cancelled(id)) return std::nullopt;
  const Value& before = ui.motion.state(id, Grab<Value>{{}, value}).before;
  if (drag) return Grab<Value>{*drag, before};
  value = before;
  return std::nullopt;
}

}  // namespace kavics
