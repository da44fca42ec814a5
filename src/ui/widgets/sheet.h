#pragma once

#include <functional>

#include "ui/widgets/flow.h"

namespace kavics {

struct Sheet {
  std::string id;
  std::string title;
  // The main button, <id>/confirm. With none there is only <id>/close.
  std::string confirm;
  bool discards = false;  // closing it throws away what was set in it
};

enum class SheetAnswer : uint8_t { open, closed, confirmed };

// Settings or rules in place of the panel, so that nothing floats over the stage. It takes the focus when
// it opens, and Escape closes it.
SheetAnswer sheet(Ui& ui, Rect rect, const Sheet& spec, const std::function<void(Flow&)>& content);

}  // namespace kavics
