#include "games/trick/view/figures.h"

#include "games/trick/view/clock.h"
#include "games/trick/view/orders.h"
#include "games/trick/view/table.h"
#include "maths/permutation.h"

namespace kavics::trick {
namespace {

// A low stage is all for the clock, since the remark names the cards too.
std::optional<Row> cut_cards(Rect& rect, int count) {
  if (rect.h < kTight) return std::nullopt;
  return Row(rect.cut_bottom(std::min(rect.h * 0.29f, 190.f), 4), count);
}

}  // namespace

std::string pigeonholes(Ui& ui, Rect rect, Cards& hand) {
  const Ui::Group group(ui, {"trick/hand", Role::board, ui.say("trick.hand"), rect});
  int counts[kSuits] = {};
  for (const Card card : hand) ++counts[suit_of(card)];
  const auto box_of = [&](int suit) { return rect.column(suit, kSuits, kSmallGap); };
  for (int suit = 0; suit < kSuits; ++suit) {
    const Rect box = box_of(suit);
    ui.paint.fill(box, kBlack.faded(0.18f), kButtonRadius);
    if (counts[suit] > 1) ui.paint.stroke(box, kGold, kButtonRadius, 3);
    draw_suit(ui, suit, box.at(0.5f, 0) + Point{0, 26}, 26, ink_of(suit).towards(kWhite, 0.65f));
  }
  const int fullest = static_cast<int>(std::max_element(counts, counts + kSuits) - counts);
  int laid[kSuits] = {};
  for (int i = 0; i < count_of(hand); ++i) {
    const int suit = suit_of(hand[i]);
    Rect room = box_of(suit).inset(kSmallGap);
    room.cut_top(42);
    const float width = std::max(std::min(room.w, room.h * 0.35f), 1.f);
    const float height = width / kCardAspect;
    const float pitch = std::min(height + kSmallGap, (room.h - height) / std::max(counts[suit] - 1, 1));
    const Rect place{room.centre().x - width / 2, room.y + laid[suit]++ * pitch, width, height};
    const std::string id = concat({"trick/pigeon-", i});
    lay_card(ui, id, {hand[i], place});
    const Rect uncovered{place.x, place.y, width,
                         laid[suit] < counts[suit] ? std::min(pitch, height) : height};
    if (ui.add(
            {id, Role::button, ui.say("trick.change_suit", {{"card", card_name(ui, hand[i])}}), uncovered})) {
      hand[i] = counted_on(Method::deck, hand[i], kRanks);
    }
  }
  return ui.say("trick.pigeons", {{"count", counts[fullest]}, {"suit", suit_name(ui, fullest)}});
}

std::string pair_clock(Ui& ui, Rect rect, Cards& pair) {
  const int first = steps_between(Method::suit, pair[0], pair[1]) <= factorial(3) ? 0 : 1;
  const Reading reading{pair[first], steps_between(Method::suit, pair[first], pair[1 - first]),
                        pair[1 - first]};
  if (const auto row = cut_cards(rect, 2)) {
    for (int i = 0; i < 2; ++i) {
      lay_card(ui, concat({"trick/pair-", i}), {pair[i], row->place(i == first ? 0 : 1), true, i != first});
    }
    row->tag(ui, 0, ui.say("trick.tag.start"));
    row->tag(ui, 1, ui.say("trick.tag.hidden"), kGold);
  }
  const Clock clock(rect, Method::suit, pair);
  clock.draw(ui, reading);
  pair = clock.steer(ui);
  return concat({ui.say("trick.two_ways", {{"short", reading.steps}, {"long", kRanks - reading.steps}}), " ",
                 say_reading(ui, "trick.pair", Method::suit, reading)});
}

std::string hand_clock(Ui& ui, Rect rect, Cards& hand) {
  const Shown shown = lay_out(Method::deck, hand);
  const Reading reading = read_shown(Method::deck, shown);
  const std::optional<Row> row = cut_cards(rect, 5);
  for (int i = 0; row && i < count_of(hand); ++i) {
    const int place = place_among(shown, hand[i]);
    const bool is_hidden = hand[i] == reading.named;
    lay_card(ui, concat({"trick/held-", i}), {hand[i], row->place(place), true, is_hidden});
    row->tag(ui, place, concat({hand[i]}), is_hidden ? kGold : kMist);
  }
  const Clock clock(rect, Method::deck, hand);
  clock.draw(ui, reading);
  Cards sorted = hand;
  arrange(sorted, 0);
  hand = clock.steer(ui);
  return concat({ui.say("trick.two_gaps", {{"before", sorted[4] - sorted[3]},
                                           {"after", steps_between(Method::deck, sorted[4], sorted[0])}}),
                 " ", say_reading(ui, "trick.gap", Method::deck, reading)});
}

std::string ordering(Ui& ui, Rect rect, int count, int& steps, bool has_table) {
  Cards cards{card_of(0, 4), card_of(1, 9), card_of(2, 12), card_of(3, 2)};
  cards.resize(count);
  arrange(cards, steps - 1);
  std::string remark = ui.say("trick.order_means", {{"order", order_name(ui, count, steps)},
                                                    {"steps", ui.say("trick.steps", {{"count", steps}})}});
  const Rect top = has_table ? cut_above_orders(rect, count) : rect;
  const Row row(top, count);
  std::optional<int> tapped;
  {
    const Ui::Group group(ui, {"trick/hand", Role::board, ui.say("trick.hand"), top});
    for (int i = 0; i < count; ++i) {
      const std::string id = concat({"trick/ordered-", cards[i]});
      const int height = height_among(cards, cards[i]) + 1;
      lay_card(ui, id, {cards[i], row.place(i)});
      row.tag(ui, i, height_name(ui, count, height));
      if (ui.add({id, Role::button, ui.say("trick.move_on", {{"card", card_name(ui, cards[i])}}),
                  row.target(i)}))
        tapped = i;
    }
  }
  if (has_table) steps = show_orders(ui, rect, {count, steps, true});
  if (tapped) {
    std::swap(cards[*tapped], cards[*tapped + 1 < count ? *tapped + 1 : *tapped - 1]);
    steps = order_rank(cards) + 1;
  }
  return remark;
}

}  // namespace kavics::trick
