#include "games/dobble/view/seats.h"

namespace kavics::dobble {
namespace {

constexpr float kComputerScale = 0.42f;

// Where the middle card and then each player's lies, from -1 to 1 across the room that there is for it.
constexpr Point kWide[4][5] = {
    {{0.35f, 0}, {-1, 0}, {1, 0}},
    {{0, 0}, {-1, 0}, {1, 0}},
    {{0, 0.75f}, {-1, 1}, {1, 1}, {0, -1}},
    {{0, 0}, {-1, 1}, {1, 1}, {1, -1}, {-1, -1}},
};
constexpr Point kTall[4][5] = {
    {{0, -0.45f}, {0, 1}, {1, -1}},
    {{0, 0}, {-1, 1}, {1, -1}},
    {{0, 0}, {-1, 1}, {1, 1}, {0, -1}},
    {{0, 0}, {-1, 1}, {1, 1}, {1, -1}, {-1, -1}},
};
constexpr Point kSquareSolo[] = {{1, -0.9f}, {-1, 1}, {-1, -1}};

std::vector<Disc> discs_of(Rect room, const Point* anchors, int people, float radius) {
  std::vector<Disc> discs;
  for (int i = 0; i <= std::max(people, 2); ++i) {
    const float own = i > people ? radius * kComputerScale : radius;
    // However much room there is, the cards stay within a glance of each other.
    const Point reach{std::min(room.w / 2 - own, 2.6f * radius), std::min(room.h / 2 - own, 2.6f * radius)};
    discs.push_back({room.centre() + Point{anchors[i].x * reach.x, anchors[i].y * reach.y}, own});
  }
  return discs;
}

bool are_apart(const std::vector<Disc>& discs) {
  for (const Disc& a : discs) {
    for (const Disc& b : discs) {
      if (&a != &b && distance(a.centre, b.centre) < (a.radius + b.radius) * 1.055f) return false;
    }
  }
  return true;
}

float largest_radius(Rect room, const Point* anchors, int people) {
  float radius = std::max(room.shorter() / 2, 1.f);
  while (radius > 1 && !are_apart(discs_of(room, anchors, people, radius))) radius *= 0.99f;
  return radius;
}

}  // namespace

Seats seats_in(Rect area, int people) {
  const bool is_low = area.h < kTight;
  const float band = is_low ? 28 : kButtonHeight;
  const Rect room = area.inset(is_low ? kSmallGap : kGap, band);
  const Point* wide = kWide[people - 1];
  const Point* tall = kTall[people - 1];
  if (people == 1 && largest_radius(room, kSquareSolo, 1) > largest_radius(room, tall, 1)) tall = kSquareSolo;
  // A row is easiest to take in, so on a wide screen it wins unless its cards are much smaller.
  const float favour = room.w > 1.3f * room.h ? 1.2f : 1;
  const bool is_wide = largest_radius(room, wide, people) * favour >= largest_radius(room, tall, people);
  const Point* anchors = is_wide ? wide : tall;
  const std::vector<Disc> discs = discs_of(room, anchors, people, largest_radius(room, anchors, people));

  const auto band_beside = [&](Disc disc, bool is_above) {
    const float reach = disc.radius + band / 2 + (is_low ? 1 : 3);
    Rect rect = Rect::around({area.centre().x, disc.centre.y + (is_above ? -reach : reach)}, room.w,
                             band - kSmallGap);
    // In a race the top corners belong to the buttons.
    if (rect.y < kButtonHeight + kGap) rect = rect.inset(kButtonHeight + kSmallGap, 0);
    if (std::abs(disc.centre.x - area.centre().x) < 1) return rect;
    return rect.column(disc.centre.x < area.centre().x ? 0 : 1, 2, kSmallGap);
  };
  Seats seats{area, discs[0]};
  if (anchors == kSquareSolo) {
    const Rect above = band_beside(discs[0], true);
    const float x = discs[0].centre.x;
    seats.caption =
        Rect::around({x, above.centre().y}, 2 * std::min(above.right() - x, x - above.x), above.h);
  }
  for (int i = 1; i < count_of(discs); ++i) {
    const bool is_far = anchors[i].y < 0;
    // In a row the computer's count is level with the person's, and so clear of the middle card.
    const Disc under{discs[i].centre, is_wide ? discs[0].radius : discs[i].radius};
    seats.players.push_back({discs[i], band_beside(under, is_far), is_far && people > 1});
  }
  return seats;
}

}  // namespace kavics::dobble
