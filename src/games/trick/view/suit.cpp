#include "games/trick/view/suit.h"

namespace kavics::trick {
namespace {

// Half an outline, from the top of the axis to its bottom, as cubic curves that share their ends.
constexpr Point kHeart[] = {{0, -0.22f},    {0.04f, -0.56f}, {0.48f, -0.56f}, {0.48f, -0.17f},
                            {0.48f, 0.08f}, {0.16f, 0.24f},  {0, 0.5f}};
constexpr Point kDiamond[] = {{0, -0.52f},    {0.11f, -0.32f}, {0.24f, -0.15f}, {0.4f, 0},
                              {0.24f, 0.15f}, {0.11f, 0.32f},  {0, 0.52f}};
constexpr Point kSpade[] = {{0, -0.52f},    {0.14f, -0.28f}, {0.44f, -0.14f}, {0.44f, 0.1f},
                            {0.44f, 0.38f}, {0.08f, 0.38f},  {0, 0.12f}};
constexpr Point kStem[] = {{0, -0.1f},    {0.02f, 0.2f}, {0.05f, 0.38f}, {0.17f, 0.5f},
                           {0.11f, 0.5f}, {0.05f, 0.5f}, {0, 0.5f}};

void draw_mirrored(Ui& ui, Outline half, Point centre, float size, Colour colour) {
  const int segments = size < 24 ? 5 : 10;
  std::vector<Point> outline;
  for (size_t start = 0; start + 3 < half.size(); start += 3) {
    for (int i = 0; i < segments; ++i) {
      const float t = static_cast<float>(i) / segments;
      const Point middle = mix(half[start + 1], half[start + 2], t);
      const Point early = mix(mix(half[start], half[start + 1], t), middle, t);
      const Point late = mix(middle, mix(half[start + 2], half[start + 3], t), t);
      outline.push_back(centre + mix(early, late, t) * size);
    }
  }
  outline.push_back(centre + half.back() * size);
  for (int i = count_of(outline) - 2; i > 0; --i)
    outline.push_back({2 * centre.x - outline[i].x, outline[i].y});
  ui.paint.polygon(outline, colour);
}

}  // namespace

void draw_suit(Ui& ui, int suit, Point centre, float size, Colour colour) {
  if (!is_red(suit)) draw_mirrored(ui, kStem, centre, size, colour);
  if (suit > 0) {
    draw_mirrored(ui, suit == 1 ? kDiamond : suit == 2 ? kHeart : kSpade, centre, size, colour);
    return;
  }
  for (const Point leaf : {Point{0, -0.26f}, {-0.25f, 0.1f}, {0.25f, 0.1f}}) {
    ui.paint.disc(centre + leaf * size, 0.225f * size, colour);
  }
  ui.paint.disc(centre, 0.11f * size, colour);
}

}  // namespace kavics::trick
