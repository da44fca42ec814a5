#include "games/triangle/view/drawing.h"
#include "games/triangle/view/game.h"
#include "ui/classroom.h"

namespace kavics::triangle {
namespace {

std::string name_of(const Sides& sides) {
  return concat({sides[0] / kUnit, ", ", sides[1] / kUnit, ", ", sides[2] / kUnit});
}

Sides best_up_to(int longest_side) {
  Sides best = whole_sides(1, 1, 1);
  for (int c = 1; c <= longest_side; ++c) {
    for (int b = 1; b <= c; ++b) {
      for (int a = c - b + 1; a <= b; ++a) {
        if (least_kept(whole_sides(a, b, c)) > least_kept(best)) best = whole_sides(a, b, c);
      }
    }
  }
  return best;
}

}  // namespace

void write_worksheet(const Catalogue& strings, Worksheet& sheet) {
  const auto share = [&](double value) { return strings.decimal(value, 3); };
  sheet.rules({"triangle.rules.1", "triangle.rules.2", "teacher.triangle.rules"});
  sheet.start(kSides, write_sides(fresh_sides()));

  const Sides example = whole_sides(4, 5, 7);
  const Corners corners = corners_of(example);
  Worksheet::Cells names;
  Worksheet::Cells shares;
  sheet.exercise("folds");
  for (int i = 0; i < 3; ++i) {
    sheet.line(corners[next(i)], corners[previous(i)], concat({kSideNames[i], " = ", example[i] / kUnit}));
    sheet.line(corners[i], crease_of(corners, i).foot);
    names.emplace_back(kSideNames[i]);
    shares.push_back(share(kept(example, i)));
  }
  sheet.given_row("fold", names);
  sheet.row("kept", shares);

  names.clear();
  shares.clear();
  for (const Sides& sides :
       {whole_sides(5, 5, 8), whole_sides(3, 4, 5), whole_sides(2, 3, 4), whole_sides(4, 6, 9)}) {
    names.push_back(name_of(sides));
    shares.push_back(share(least_kept(sides)));
  }
  sheet.exercise("office");
  sheet.given_row("sides", names);
  sheet.row("kept", shares);

  const Sides best = best_up_to(20);
  sheet.question("best", {{"sides", name_of(best)}, {"share", share(least_kept(best))}});
  sheet.question("limit", {{"limit", share(kLimit)}});
}

}  // namespace kavics::triangle
