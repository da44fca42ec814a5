#include "games/queen/view/grid.h"

#include "duel/board.h"
#include "ui/widgets/axis.h"
#include "ui/widgets/icon.h"

namespace kavics::queen {
namespace {

constexpr float kNumberHeight = 22;
// In a smaller square, a star or a rock is only a colour.
constexpr float kLeastDetail = 9;

void draw_crown(Painter& paint, Point centre, float radius, Colour colour) {
  constexpr Point kCrown[] = {{-0.47f, 0.27f}, {-0.58f, -0.3f}, {-0.25f, -0.02f}, {0, -0.46f},
                              {0.25f, -0.02f}, {0.58f, -0.3f},  {0.47f, 0.27f}};
  std::vector<Point> outline;
  for (const Point corner : kCrown) outline.push_back(centre + corner * radius);
  paint.polygon(outline, colour);
  for (const int tip : {1, 3, 5}) paint.disc(outline[tip], radius * 0.11f, colour);
  paint.line(centre + Point{-0.41f, 0.44f} * radius, centre + Point{0.41f, 0.44f} * radius, colour,
             radius * 0.14f);
}

void draw_blocks(Painter& paint, Point centre, float radius, Colour colour,
                 std::initializer_list<Rect> blocks) {
  for (const Rect block : blocks) {
    paint.fill({centre.x + block.x * radius, centre.y + block.y * radius, block.w * radius, block.h * radius},
               colour, radius * 0.04f);
  }
}

void draw_tower(Painter& paint, Point centre, float radius, Colour colour) {
  draw_blocks(paint, centre, radius, colour,
              {{-0.42f, -0.52f, 0.2f, 0.3f},
               {-0.1f, -0.52f, 0.2f, 0.3f},
               {0.22f, -0.52f, 0.2f, 0.3f},
               {-0.42f, -0.34f, 0.84f, 0.2f},
               {-0.28f, -0.2f, 0.56f, 0.56f},
               {-0.46f, 0.32f, 0.92f, 0.2f}});
}

void draw_cross(Painter& paint, Point centre, float radius, Colour colour) {
  draw_blocks(paint, centre, radius, colour,
              {{-0.08f, -0.66f, 0.16f, 0.6f},
               {-0.24f, -0.5f, 0.48f, 0.15f},
               {-0.34f, 0.1f, 0.68f, 0.2f},
               {-0.42f, 0.37f, 0.84f, 0.15f}});
  for (const float side : {-0.23f, 0.23f})
    paint.disc(centre + Point{side, 0} * radius, radius * 0.25f, colour);
}

// From `low` up to `high`, which is left out.
std::vector<Square> squares_between(Square low, Square high) {
  std::vector<Square> squares;
  for (int y = low.y; y < high.y; ++y) {
    for (int x = low.x; x < high.x; ++x) squares.push_back({x, y});
  }
  return squares;
}

}  // namespace

std::vector<Square> squares_of(int side) { return squares_between({}, {side, side}); }

std::string square_name(const Catalogue& strings, int64_t x, int64_t y) {
  return strings.say("queen.square", {{"x", x}, {"y", y}});
}

Rect board_window(Rect area, float number_width) {
  area.cut_left(number_width);
  area.cut_bottom(kNumberHeight);
  return area.square();
}

void draw_rock(Painter& paint, Rect square, int variety) {
  constexpr Colour kStone = Colour::hex(0x7F8599);
  if (square.w < kLeastDetail) return paint.fill(square, kStone);
  const float facing = variety % 2 == 0 ? 1 : -1;
  const auto face = [&](std::initializer_list<Point> corners, Colour colour, float drop) {
    std::vector<Point> outline;
    for (const Point corner : corners)
      outline.push_back(square.centre() + Point{corner.x * facing, corner.y + drop} * square.w);
    paint.polygon(outline, colour);
  };
  const std::initializer_list<Point> body = {{-0.38f, 0.02f}, {-0.22f, -0.26f}, {0.06f, -0.34f},
                                             {0.31f, -0.16f}, {0.39f, 0.12f},   {0.26f, 0.3f},
                                             {-0.31f, 0.25f}};
  face(body, kBlack.faded(0.16f), 0.05f);
  face(body, kStone, 0);
  face({{-0.38f, 0.02f}, {-0.22f, -0.26f}, {0.06f, -0.34f}, {0, -0.06f}}, Colour::hex(0xA0A6B8), 0);
  face({{0.39f, 0.12f}, {0.26f, 0.3f}, {0.1f, 0.28f}, {0.31f, -0.16f}}, Colour::hex(0x6C7287), 0);
}

std::vector<Square> Grid::in_view() const {
  // Short of the edge, so that rounding never adds a square beyond the board.
  const auto end = [this](double low) { return static_cast<int>(low + camera_.span() - 1e-3) + 1; };
  return squares_between({static_cast<int>(camera_.left()), static_cast<int>(camera_.bottom())},
                         {end(camera_.left()), end(camera_.bottom())});
}

Point Grid::place_at(Point screen) const {
  return {static_cast<float>(camera_.x_at(screen) - 0.5), static_cast<float>(camera_.y_at(screen) - 0.5)};
}

Square Grid::square_at(Point screen) const {
  return {static_cast<int>(std::floor(camera_.x_at(screen))),
          static_cast<int>(std::floor(camera_.y_at(screen)))};
}

void Grid::chequer() const {
  // Only the parity of the origin matters, and a small number keeps its precision in the shader.
  const Vec4 view(std::fmod(camera_.left(), 2), std::fmod(camera_.bottom(), 2), cell());
  ui_.paint.effect(camera_.window(), {"board.frag", {ui_.theme.light_square, ui_.theme.dark_square, view}});
}

void Grid::squares() const {
  chequer();
  corner(Last::wins);
}

void Grid::ground(const Movement& movement, Last last) const {
  chequer();
  if (!ui_.paint.draws()) return;
  if (movement.is_goal({})) corner(last);
  const Painter::Clip clip(ui_.paint, window());
  for (const Square square : in_view()) {
    if (square == Square() || !movement.is_goal(square)) continue;
    if (cell() < kLeastDetail) {
      ui_.paint.fill(rect(square), last == Last::wins ? kGold : kSlate);
    } else {
      draw_goal(ui_, rect(square).inset(cell() * 0.03f), cell() * 0.11f, last);
    }
  }
  for (const Square rock : movement.rocks()) draw_rock(ui_.paint, rect(rock), rock.x + rock.y / 2);
}

void Grid::corner(Last last) const {
  if (camera_.left() >= 1 || camera_.bottom() >= 1) return;
  // On a fine board the goal is larger than its square, and spreads into the margin.
  const float size = std::max(cell(), 14.f);
  const Painter::Clip clip(ui_.paint, camera_.window().inset(-(size - cell()) / 2));
  const float rim = cell() < kSmallCell ? 0 : cell() * 0.03f;
  draw_goal(ui_, Rect::around(centre(Square{}), size / 2 - rim), size * 0.11f, last);
}

void Grid::numbers(std::optional<Square> marked) const {
  const Rect window = camera_.window();
  for (const bool across : {true, false}) {
    const double low = across ? camera_.left() : camera_.bottom();
    const auto high = static_cast<int64_t>(low + camera_.span());
    const float pitch = across ? ui_.paint.width(ui_.catalogue.integer(high), kSmall) + 5 : 17;
    const int64_t mark = marked ? (across ? marked->x : marked->y) : -1;
    const auto write = [&](int64_t number) {
      const double middle = static_cast<double>(number) + 0.5;
      if (middle < low || middle > low + camera_.span()) return;
      const Point at = camera_.to_screen(middle, middle);
      ui_.paint.text(
          across ? Point{at.x, window.bottom() + kNumberHeight / 2 + 3} : Point{window.x - 7, at.y},
          ui_.catalogue.integer(number), number == mark ? kCaption : kSmall,
          number == mark ? ui_.theme.ink : ui_.theme.muted, across ? 0.5f : 1);
    };
    const int64_t step = round_step(pitch / cell());
    for (int64_t number = static_cast<int64_t>(low) / step * step; number <= high; number += step) {
      if (mark < 0 || std::abs(number - mark) * cell() >= pitch) write(number);
    }
    if (mark >= 0) write(mark);
  }
}

void Grid::reach(Square from, Colour colour, const Movement& movement) const {
  for (const Square to : movement.reach(from)) {
    ui_.paint.disc(centre(to), std::max(std::clamp(cell() * 0.14f, 1.6f, 8.f), cell() * 0.1f), colour);
  }
}

void Grid::winning_star(Square square, float scale) const {
  const float size = std::max(cell(), 9.f) * scale;
  ui_.paint.disc(centre(square), size * 0.4f, ui_.theme.light_square.towards(kGold, 0.38f));
  star(ui_, centre(square), size * 0.33f, ui_.theme.dark ? kGold : Colour::hex(0xC98A0B));
}

void Grid::queen(Point place, float scale, const Movement& movement) const {
  const Chessman man = movement.name().value_or(Chessman::queen);
  const Point at = centre(place);
  const float radius = queen_radius() * scale;
  ui_.paint.shadow(Rect::around(at + Point{0, radius * 0.16f}, radius), radius, radius * 0.4f,
                   kBlack.faded(0.5f));
  ui_.paint.disc(at, radius, ui_.theme.ink);
  (man == Chessman::queen  ? draw_crown
   : man == Chessman::rook ? draw_tower
                           : draw_cross)(ui_.paint, at, radius, ui_.theme.dark ? kNavy : kWhite);
}

}  // namespace kavics::queen
