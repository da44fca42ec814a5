#pragma once

#include <functional>

#include "ui/widgets/flow.h"

namespace kavics {

struct Sheet {
  std::string id;
  std::string title;
  // The main button, <id>/confirm. The other, <id>/close, throws away what was set.
  std::string confirm;
};

enum class SheetAnswer : uint8_t { open, closed, confirmed };

// Settings beside a stage that shows what they change. It takes the focus when
// it opens, and Escape closes it.
SheetAnswer sheet(Ui& ui, Rect rect, const Sheet& spec, const std::function<void(Flow&)>& content);

// Dims what cannot be used for now.
void veil(Ui& ui, Rect area, float radius = 0);

struct Dialog {
  std::string id;
  std::string title;
  float width = kRoomy;
  bool is_at_corner = false;
};

// A card over the whole of `area`, as tall as its content. Draw what lies under it as Ui::Inert. Returns
// whether it is still open: Escape, <id>/close and a tap outside close it.
bool dialog(Ui& ui, Rect area, const Dialog& spec, const std::function<void(Flow&)>& content);

}  // namespace kavics
