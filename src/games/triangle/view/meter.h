#pragma once

#include "ui/ui.h"

namespace kavics::triangle {

inline constexpr float kMeterHeight = 60;

// A share on a bar from one half to the limit, with marks for the goal and for one's best.
void show_meter(Ui& ui, Rect rect, double share, double goal, std::optional<double> best = std::nullopt);

}  // namespace kavics::triangle
