#include "games/dobble/course/marks.h"

namespace kavics::dobble {
namespace {

constexpr float kLargestCard = 150;
// From the middle of a card to that of its neighbour, in radii. It leaves room for two beads abreast.
constexpr float kApart = 2.95f;

// `places` are in radii of a card. They are drawn further apart where there is width to spare.
std::vector<Disc> fitted(Rect area, const std::vector<Point>& places) {
  Point low = places[0];
  Point high = places[0];
  for (const Point place : places) {
    low = {std::min(low.x, place.x), std::min(low.y, place.y)};
    high = {std::max(high.x, place.x), std::max(high.y, place.y)};
  }
  const Point span = high - low;
  const float radius =
      std::clamp(std::min(area.w / (span.x + 2.1f), area.h / (span.y + 2.1f)), 1.f, kLargestCard);
  const auto stretch = [radius](float room, float taken) {
    return radius * std::clamp((room / radius - 2.1f) / std::max(taken, 1.f), 1.f, 1.3f);
  };
  std::vector<Disc> discs;
  for (const Point place : places) {
    const Point way = place - (low + high) / 2;
    discs.push_back(
        {area.centre() + Point{way.x * stretch(area.w, span.x), way.y * stretch(area.h, span.y)}, radius});
  }
  return discs;
}

}  // namespace

Disc flown(Ui& ui, std::string_view id, Disc from, Disc home) {
  const bool is_new = ui.motion.is_new(id);
  const auto chase = [&](Disc to, float time) {
    return Disc{ui.motion.ease(id, to.centre, time), ui.motion.ease(concat({id, "/size"}), to.radius, time)};
  };
  if (is_new) chase(from, 0);
  return chase(home, kSlow);
}

std::vector<Disc> spread_in(Rect area, int others) {
  const bool is_wide = area.w > area.h;
  // Up to three fan out above it, and more go all round.
  const float step = others > 3 ? kFullTurn / others : is_wide ? 1.1f : 0.85f;
  const float turn = others == 1 && is_wide ? -kPi / 2 : others == 6 && !is_wide ? kPi / 6 : 0;
  std::vector<Point> places(1);
  for (int card = 0; card < others; ++card)
    places.push_back(polar(turn - kPi / 2 + step * (card - (others - 1) / 2.f), kApart));
  return fitted(area, places);
}

std::vector<Disc> circle_in(Rect area, int count) {
  std::vector<Point> places;
  for (int card = 0; card < count; ++card)
    places.push_back(polar(card * kFullTurn / count - kPi / 2, 1.22f / std::sin(kPi / count)));
  return fitted(area, places);
}

void draw_cross(Ui& ui, Disc disc) { wrong_sign(ui, disc.centre, disc.radius); }

void draw_halo(Ui& ui, std::string_view id, Disc disc, Colour colour) {
  const float radius = disc.radius * (1.3f - 0.3f * ease_out(ui.motion.appear(id, kSlow))) + 4;
  ui.paint.ring(disc.centre, radius, kNavy, 9);
  ui.paint.ring(disc.centre, radius, colour, 6);
}

Disc bead_between(Disc one, Disc other) {
  const float apart = std::max(distance(one.centre, other.centre), 1.f);
  return {mix(one.centre, other.centre, (apart + one.radius - other.radius) / (2 * apart)),
          std::clamp(other.radius * 0.27f, 8.f, 30.f)};
}

void draw_thread(Ui& ui, const Gallery& gallery, Disc one, Disc other, const Card& both, Fit fit) {
  const Point way = (other.centre - one.centre) / std::max(distance(one.centre, other.centre), 1.f);
  const Point from = one.at(way);
  const Point to = other.at(way * -1);
  const auto [middle, bead] = bead_between(one, other);
  const Point aside = Point{-way.y, way.x} * (bead + 5);
  const Colour colour = fit == Fit::right ? kFitting : fit == Fit::wrong ? kClashing : ui.theme.mist;
  if (both.empty()) {
    for (const float side : {-1.f, 1.f}) {
      const Point end = side < 0 ? from : to;
      if (fit == Fit::wrong) {
        const Point snapped[] = {end, middle + way * (side * bead * 0.8f),
                                 middle + (way * (bead * 0.35f) + aside * 0.6f) * side};
        ui.paint.polyline(snapped, colour, 5);
      } else {
        ui.paint.line(end, middle + way * (side * bead * 0.8f), colour, 2);
      }
    }
    if (fit == Fit::wrong) return;
    return ui.paint.text(middle, "?", {std::max(std::round(bead * 1.1f), kSmall.size), true}, colour);
  }
  for (int index = 0; index < count_of(both); ++index) {
    const Point at = middle + aside * (2.f * index + 1 - count_of(both));
    const Point path[] = {from, at, to};
    ui.paint.polyline(path, colour, 5);
    ui.paint.disc(at, bead + 3, colour);
    ui.paint.disc(at, bead, kWhite);
    gallery.draw(ui, both[index], at, bead * 1.5f);
  }
}

void show_clue(Ui& ui, Rect& area, const Gallery& gallery, const Deck& present, const Deck& lost, int step) {
  if (step == 0) return;
  const Card& card = lost[0];
  const int size = count_of(card);
  const Rect strip = area.cut_top(std::min(area.h * 0.22f, 120.f), 4);
  ui.paint.fill(strip, kGold.faded(0.25f), kButtonRadius);
  const int uses = uses_of(present, card[0]);
  const Deck shown = step == 1 ? Deck(size, {card[0]}) : step == 2 ? Deck{{card[0], card[1]}} : lost;
  const std::vector<Disc> discs = discs_in(strip.inset(4), count_of(shown), 0.92f);
  for (int index = 0; index < count_of(shown); ++index) {
    const Disc disc = discs[index];
    if (step > 1) {
      draw_ring_card(ui, gallery, disc, {shown[index], size, kGold});
      continue;
    }
    if (index < uses) draw_blank(ui, disc, ui.theme.line);
    if (index >= uses) ui.paint.ring(disc.centre, disc.radius, kGold, 3);
    const Painter::Fade fade(ui.paint, index < uses ? 1 : 0.25f);
    gallery.draw(ui, card[0], disc.centre, disc.radius * 1.2f);
  }
}

std::string say_clue(const Catalogue& strings, const Deck& lost, int step) {
  const Card& card = lost[0];
  return strings.say(concat({"dobble.task.clue.", step}), {{"size", count_of(card)},
                                                           {"one", picture_name(strings, card[0])},
                                                           {"other", picture_name(strings, card[1])}});
}

}  // namespace kavics::dobble
