#include "games/trick/view/clock.h"

#include "games/trick/view/face.h"
#include "games/trick/view/words.h"
#include "ui/grab.h"

namespace kavics::trick {
namespace {

constexpr std::string_view kClockId = "trick/clock";
constexpr float kWayMargin = 16;

}  // namespace

Clock::Clock(Rect rect, Method method, const Cards& cards)
    : method_(method), cards_(cards), centre_(rect.centre()) {
  const float radius = rect.shorter() / 2;
  mark_ = std::clamp(radius * (method == Method::suit ? 0.14f : 0.11f), 13.f,
                     method == Method::suit ? 32.f : 22.f);
  ring_ = std::max(radius - mark_ - kWayMargin, 1.f);
  // On the 52-hour clock neighbours would cover each other, so they step inwards.
  for (const Card card : cards) {
    Point place = centre_ + polar(angle_of(card), ring_);
    const auto is_covered = [&] {
      return std::ranges::any_of(places_, [&](Point at) { return distance(at, place) < 2 * mark_; });
    };
    for (int level = 1; level < 4 && method == Method::deck && is_covered(); ++level) {
      place = centre_ + polar(angle_of(card), std::max(ring_ - level * 2 * mark_, 0.f));
    }
    places_.push_back(place);
  }
}

float Clock::angle_of(float card) const { return card * kFullTurn / hours_of(method_) - kPi / 2; }

Card Clock::card_at(Point point) const {
  const float turns = (std::atan2(point.y - centre_.y, point.x - centre_.x) + kPi / 2) / kFullTurn;
  return counted_on(method_, cards_[0], static_cast<int>(std::round(turns * hours_of(method_))) - cards_[0]);
}

void Clock::draw_hours(Ui& ui) const {
  ui.paint.disc(centre_, ring_ + mark_ + 3, ui.on_paper ? ui.theme.well : kBlack.faded(0.2f));
  if (method_ == Method::suit) {
    const Font font{std::max(std::round(mark_ * 0.8f), kSmall.size), true};
    for (int rank = 1; rank <= kRanks; ++rank) {
      ui.paint.text(centre_ + polar(angle_of(rank), ring_), rank_sign(rank), font, ui.theme.mist);
    }
    return;
  }
  for (Card card = 1; card <= kDeck; ++card) {
    const Colour colour = ink_of(suit_of(card)).towards(kWhite, ui.on_paper ? 0 : 0.6f);
    const float size = std::min(ring_ * 0.022f + 0.4f, 4.f) * (rank_of(card) == 1 ? 1.7f : 1);
    ui.paint.disc(centre_ + polar(angle_of(card), ring_), size, colour);
    if (rank_of(card) == 7 && ring_ > 70) {
      draw_suit(ui, suit_of(card), centre_ + polar(angle_of(card), ring_ * 0.66f), ring_ * 0.17f,
                colour.towards(kFelt, 0.4f));
    }
  }
}

void Clock::draw_arrow(Ui& ui, float from, float to, Colour colour) const {
  const float radius = ring_ + mark_ + kWayMargin * 0.6f;
  const float head = std::min(12 / radius, to - from);
  ui.paint.arc(centre_, radius, from, to - head * 0.8f, colour, 3.5f);
  const Point tip[] = {centre_ + polar(to, radius), centre_ + polar(to - head, radius + 6),
                       centre_ + polar(to - head, radius - 6)};
  ui.paint.polygon(tip, colour);
}

void Clock::draw_direction(Ui& ui) const {
  draw_arrow(ui, angle_of(cards_[0]), angle_of(cards_[0] + 0.7f), kGold);
  const int suit = suit_of(cards_[0]);
  draw_suit(ui, suit, centre_, ring_ * 0.45f, ink_of(suit).towards(kWhite, ui.on_paper ? 0 : 0.65f));
}

void Clock::draw_way(Ui& ui, const Reading& reading, Colour colour) const {
  const float radius = ring_ + mark_ + kWayMargin * 0.6f;
  const float grown = ease_out(ui.motion.appear(concat({kClockId, "/way/", reading.base}), kSlow));
  draw_arrow(ui, angle_of(reading.base), angle_of(reading.base + reading.steps * grown), colour);
  for (int step = 0; step < reading.steps * grown && ring_ > 2 * hours_of(method_); ++step) {
    ui.paint.disc(centre_ + polar(angle_of(reading.base + step), radius), 4, colour);
  }
  const float size = std::clamp(std::round(ring_ * 0.075f) * 4, 20.f, 56.f);
  ui.paint.text(centre_, concat({"+", reading.steps}), {size, true},
                ui.on_paper ? ui.theme.gold_ink : colour);
}

void Clock::draw(Ui& ui, const Reading& reading, bool is_wrong) const {
  draw_hours(ui);
  if (reading.steps > 0) draw_way(ui, reading, is_wrong ? ui.theme.mist : kGold);
  const Font font{std::max(std::round(mark_ * 0.85f), kSmall.size), true};
  for (int i = 0; i < count_of(cards_); ++i) {
    const Card card = cards_[i];
    const Point place = centre_ + ui.motion.ease(concat({kClockId, "/", i}), places_[i] - centre_, kQuick);
    const bool is_named = reading.steps > 0 && card == reading.named;
    if (distance(places_[i], centre_) < ring_ - 1) {
      ui.paint.line(place, centre_ + polar(angle_of(card), ring_), ui.theme.mist, 1.5f);
    }
    ui.paint.disc(place, mark_, !is_named ? kCardPaper : is_wrong ? kRust : kGold);
    ui.paint.text(place, method_ == Method::suit ? rank_sign(rank_of(card)) : concat({card}), font,
                  !is_named  ? ink_of(suit_of(card))
                  : is_wrong ? kWhite
                             : kNavy);
  }
}

Cards Clock::steer(Ui& ui) const {
  const Ui::Group dial(ui, {.id = std::string(kClockId),
                            .role = Role::group,
                            .label = ui.say("trick.clock", {{"hours", hours_of(method_)}}),
                            .rect = Rect::around(centre_, ring_ + mark_ + kWayMargin),
                            .round = true,
                            .tappable = true});
  Cards moved = cards_;
  const auto put = [&](int index, Card card) {
    if (!holds(moved, card)) moved[index] = card;
  };
  const std::optional<Point> tap = dial.touch() ? dial.touch().tap->at : std::nullopt;
  int nearest = 0;
  for (int i = 0; i < count_of(cards_); ++i) {
    const std::string id = concat({"trick/mark-", i});
    ui.add({.id = id,
            .label = ui.say("trick.mark", {{"card", card_name(ui, cards_[i])}}),
            .rect = Rect::around(places_[i], std::max(mark_, kTouchSize / 2)),
            .round = true,
            .draggable = true});
    Card held = cards_[i];
    if (const auto drag = grab(ui, id, held)) held = card_at(drag->to);
    put(i, held);
    if (tap && distance(places_[i], *tap) < distance(places_[nearest], *tap)) nearest = i;
    if (ui.focused() != id) continue;
    const int step = ui.input.take_key("ArrowRight") - ui.input.take_key("ArrowLeft");
    Card to = moved[i];
    while (step != 0 && holds(moved, to)) to = counted_on(method_, to, step);
    put(i, to);
  }
  if (tap && distance(*tap, centre_) > ring_ / 2) put(nearest, card_at(*tap));
  if (moved != cards_) ui.again();
  return moved;
}

void show_clock(Ui& ui, Rect rect, Method method, const Reading& reading) {
  Clock(rect, method, {reading.base, reading.named}).draw(ui, reading);
  ui.describe(kClockId, Role::image, ui.say("trick.clock", {{"hours", hours_of(method)}}), rect.square());
}

}  // namespace kavics::trick
