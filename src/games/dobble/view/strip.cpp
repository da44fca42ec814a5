#include "games/dobble/view/strip.h"

#include "games/dobble/view/plane.h"
#include "ui/widgets/button.h"

namespace kavics::dobble {

std::vector<int> first_numbers(int count) {
  std::vector<int> numbers;
  for (int number = 0; number < count; ++number) numbers.push_back(number);
  return numbers;
}

Rect Strip::cut_from(Rect& stage) {
  return stage.cut_bottom(std::clamp(stage.h * 0.18f, 58.f, 116.f), kSmallGap);
}

int Strip::show(Ui& ui, Rect rect, Cards& cards, const std::vector<int>& shown,
                const std::vector<int>& picked) {
  const int count = count_of(shown);
  int across = count;
  if (rect.w < count * std::max(rect.h * 0.7f, kTouchSize)) {
    const Rect back = Rect::around(rect.cut_left(kTouchSize, 4).centre(), kTouchSize / 2);
    const Rect next = Rect::around(rect.cut_right(kTouchSize, 4).centre(), kTouchSize / 2);
    across = std::max(static_cast<int>(rect.w / rect.h + 0.3f), 1);
    const int pages = (count + across - 1) / across;
    int page = place_ / across;
    if (button(ui, back, {"cards/back", ui.say("dobble.strip.back"), Look::plain, Icon::back}))
      page += pages - 1;
    if (button(ui, next, {"cards/next", ui.say("dobble.strip.next"), Look::plain, Icon::forward})) ++page;
    if (page != place_ / across) place_ = page % pages * across;
  }
  const int first = std::min(place_, count - 1) / across * across;
  const Ui::Group board(ui, {"cards", Role::board, ui.say("dobble.length"), rect});
  int tapped = -1;
  for (int place = first; place < std::min(first + across, count); ++place) {
    const int card = shown[place];
    const Rect cell = rect.column(place - first, across, 0).square();
    const bool is_picked = holds(picked, card);
    const std::string symbols = cards.gallery().list(cards.deck()[card]);
    const Touch touch = ui.add({.id = concat({"card/", card}),
                                .role = Role::toggle,
                                .label = ui.say("dobble.card", {{"number", card + 1}, {"symbols", symbols}}),
                                .rect = cell,
                                .on = is_picked,
                                .round = true});
    if (touch) tapped = card;
    const Disc disc{cell.centre(), std::max(cell.w / 2 - (touch.pressed ? 7 : 5), 1.f)};
    const int pick = is_picked && picked[0] != card ? 1 : 0;
    if (is_picked) ui.paint.disc(disc.centre, disc.radius + 5, pick_colour(ui, pick));
    cards.draw_when_ready(ui, card, disc, is_picked ? Colour() : ui.theme.line);
    const std::string number = concat({card + 1});
    const Rect plate = Rect::around(disc.at(polar(3 * kPi / 4, 1.1f)),
                                    std::max(ui.paint.width(number, kCaption) + 8, 20.f), 20);
    ui.paint.fill(plate, is_picked ? pick_colour(ui, pick) : ui.theme.muted, plate.h / 2);
    ui.paint.text(plate.centre(), number, kCaption, ui.theme.card);
    if (!is_picked) continue;
    const Point badge = disc.at(polar(-kPi / 4, 1.05f));
    ui.paint.disc(badge, 10, pick_colour(ui, pick));
    player_mark(ui, pick, badge, 5.5f, ui.theme.card);
  }
  return tapped;
}

}  // namespace kavics::dobble
