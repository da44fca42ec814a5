#include "games/dobble/model/pages.h"

namespace kavics::dobble {
namespace {

// What printers cannot reach, and below the cards a line of credit.
constexpr Point kMargin{5, 9};
constexpr float kBetween = 3;

}  // namespace

Pages::Pages(const Recipe& recipe)
    : paper(recipe.paper == Paper::a4 ? Point{210, 297} : Point{215.9f, 279.4f}),
      pitch{recipe.width * (recipe.cut == Cut::hexagon ? 2 / std::sqrt(3.f) : 1) + kBetween,
            recipe.width + kBetween},
      columns(static_cast<int>((paper.x - 2 * kMargin.x + kBetween) / pitch.x)),
      rows(static_cast<int>((paper.y - 2 * kMargin.y + kBetween) / pitch.y)) {}

Point Pages::front(int card) const {
  const int column = card % columns;
  const int row = card / columns % rows;
  return paper / 2 + Point{(column - (columns - 1) / 2.f) * pitch.x, (row - (rows - 1) / 2.f) * pitch.y};
}

}  // namespace kavics::dobble
