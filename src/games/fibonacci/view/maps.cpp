#include "duel/winners.h"
#include "games/fibonacci/view/board.h"
#include "games/fibonacci/view/figures.h"
#include "maths/zeckendorf.h"
#include "ui/widgets/axis.h"
#include "ui/widgets/label.h"

namespace kavics::fibonacci {

std::string show_map(Ui& ui, Rect area, Pile& chosen, const std::function<bool(Pile)>& is_lost) {
  label(ui, area.cut_top(20, 2), ui.say("fibonacci.map.cap"), kCaption, ui.theme.muted, kLeft);
  label(ui, area.cut_bottom(18, 34), ui.say("taking.left"), kCaption, ui.theme.muted, kRight);
  const Rect numbers = area.cut_left(22, 4);
  const auto cell = [&](Pile pile) {
    return area.column(pile.pebbles - 1, kMapPiles, 1).row(kMapCaps - pile.cap, kMapCaps, 1);
  };
  const Axis axis{area.at(0, 1) + Point{0, 3}, area.w, 0.5, kMapPiles + 0.5};
  axis.draw(ui);
  for (int cap = 1; cap <= kMapCaps; ++cap) {
    if (cap == 1 || cap % 5 == 0)
      ui.paint.text({numbers.right(), cell({1, cap}).centre().y}, concat({cap}), kSmall, ui.theme.muted,
                    kRight);
    for (int pebbles = 1; pebbles <= kMapPiles; ++pebbles) {
      const Rect rect = cell({pebbles, cap});
      const bool lost = is_lost({pebbles, cap});
      ui.paint.fill(rect, lost ? kGold : ui.theme.light_square);
      if (lost) ui.paint.disc(rect.centre(), rect.shorter() * 0.14f, kNavy);
    }
  }
  ui.paint.stroke(cell(chosen).inset(-3), ui.theme.first, 4, 3);

  const Touch touch = ui.add({.id = "map",
                              .role = Role::image,
                              .label = ui.say("fibonacci.tool.map"),
                              .rect = area,
                              .tappable = true});
  if (touch && touch.tap->at) {
    chosen = {std::clamp(static_cast<int>(std::lround(axis.value_at(*touch.tap->at))), 1, kMapPiles),
              std::clamp(1 + static_cast<int>((area.bottom() - touch.tap->at->y) / area.h * kMapCaps), 1,
                         kMapCaps)};
  }
  return ui.say(is_lost(chosen) ? "fibonacci.map.lost" : "fibonacci.map.won",
                {{"pile", chosen.pebbles}, {"cap", chosen.cap}});
}

std::string show_openings(Ui& ui, Rect area, int& chosen) {
  const auto second_wins = [](int pebbles) { return FibonacciRules{}.is_lost(Pile::opening(pebbles)); };
  chosen = pick_among_winners(
      ui, area, {"opening", ui.say("play.pebbles"), kSmallestPile, kMapPiles, second_wins}, chosen);
  return ui.say(
      second_wins(chosen) ? "fibonacci.opening.second" : "fibonacci.opening.first",
      {{"pile", chosen}, {"form", form_text(ui, chosen)}, {"smallest", smallest_zeckendorf_term(chosen)}});
}

}  // namespace kavics::fibonacci
