#pragma once

#include "games/triangle/model/fold.h"
#include "play/round.h"

namespace kavics::triangle {

// A player has one best sheet, from free play, levels and lessons alike. It is judged against the best fold,
// so that a kind friend cannot set a record.
std::optional<Sides> best_sheet(const Storage& stored);
// Nothing unless the sheet is better.
std::optional<Award> new_best(const Storage& stored, const Sides& sides);

}  // namespace kavics::triangle
