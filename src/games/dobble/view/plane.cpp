#include "games/dobble/view/plane.h"

namespace kavics::dobble {
namespace {

void stroke(Ui& ui, Point from, Point to, int pick, float width) {
  if (pick == 1) {
    ui.paint.dashes(from, to, pick_colour(ui, pick), width);
  } else {
    ui.paint.line(from, to, pick == 0 ? pick_colour(ui, pick) : ui.theme.muted.faded(0.4f), width);
  }
}

Card given_part(const Deck& deck, const Marks& marks, int pick) {
  const Card& card = deck[marks.cards[pick]];
  return marks.columns == 0 ? card : Card(card.begin() + 1, card.begin() + 1 + marks.columns);
}

// Returns whether it was tapped.
bool show_point(Ui& ui, const Gallery& gallery, const Deck& deck, const Marks& marks, int symbol, Disc disc) {
  Colour ring;
  int lines = 0;
  for (int pick = 0; pick < count_of(marks.cards); ++pick) {
    if (holds(given_part(deck, marks, pick), symbol)) ring = ++lines > 1 ? kGold : pick_colour(ui, pick);
  }
  const bool is_shared = lines > 1;
  const bool is_picked = holds(marks.symbols, symbol);
  const std::string id = concat({"symbol/", symbol});
  const float size = is_shared || is_picked ? 1.22f : ring.alpha > 0 || marks.cards.empty() ? 1 : 0.8f;
  const float scale = ui.motion.ease(id, size, kQuick);
  if (is_shared || is_picked)
    ui.paint.disc(disc.centre, disc.radius * scale * 1.3f, (is_shared ? kGold : ui.theme.ink).faded(0.4f));
  return symbol_button(ui, gallery, id, symbol, disc, is_picked, ring, scale);
}

class Lattice {
 public:
  Lattice(Rect rect, int order, bool directions) : order_(order) {
    const float extra = directions ? 2.1f : 0;
    cell_ =
        std::max(std::min({rect.w / (order + extra), rect.h / (order + (directions ? 1 : 0)), 130.f}), 1.f);
    const Rect whole = Rect::around(rect.centre(), cell_ * (order + extra), cell_ * order);
    box_ = {whole.x, whole.y + (directions ? cell_ / 2 : 0), cell_ * order, cell_ * order};
  }

  float cell() const { return cell_; }
  Rect box() const { return box_; }
  int row_of(int symbol) const { return (symbol - order_ - 2) % order_; }
  // A slope stands beside the row of its number, and the upright direction above them.
  Point at(int symbol) const {
    if (symbol <= order_ + 1) return place(order_ + 0.5f, symbol == 1 ? order_ : symbol - 2);
    const int column = (symbol - order_ - 2) / order_;
    return place(column, row_of(symbol));
  }

 private:
  Point place(float column, int row) const {
    return {box_.x + (column + 0.5f) * cell_, box_.bottom() - (row + 0.5f) * cell_};
  }

  int order_;
  float cell_;
  Rect box_;
};

void draw_line(Ui& ui, const Lattice& lattice, const Card& card, int pick, bool wraps, bool directions,
               int columns) {
  const int order = count_of(card) - 1;
  const float cell = lattice.cell();
  const float width = std::clamp(cell * 0.08f, 2.f, 5.f);
  if (card.back() == order + 1) {
    if (directions) stroke(ui, lattice.at(1), lattice.at(2), pick, width);
    return;
  }
  const bool is_upright = card[0] == 1;
  if (directions && columns == 0) {
    const Point last = lattice.at(card.back());
    const Point exit = last + (is_upright ? Point{0, -cell} : Point{cell * 0.6f, 0});
    const Point way[] = {last, exit, lattice.at(card[0])};
    ui.paint.polyline(way, pick_colour(ui, pick).faded(0.5f), width * 0.7f);
  }
  const Painter::Clip clip(ui.paint, lattice.box());
  for (int place = 1; place < (columns == 0 ? order : columns); ++place) {
    const Point from = lattice.at(card[place]);
    const Point to = lattice.at(card[place + 1]);
    int rise = (lattice.row_of(card[place + 1]) - lattice.row_of(card[place]) + order) % order;
    // Climbing more than half way round is drawn as the shorter fall.
    if (2 * rise > order) rise -= order;
    const Point step = wraps && !is_upright ? Point{cell, -rise * cell} : to - from;
    stroke(ui, from, from + step, pick, width);
    if (distance(from + step, to) > 1) stroke(ui, to - step, to, pick, width);
  }
}

void show_gaps(Ui& ui, const Lattice& lattice, const Deck& deck, const Marks& marks) {
  const Card& low = deck[marks.cards[0]];
  const Card& high = deck[marks.cards[1]];
  if (low[0] == 1 || high[0] == 1) return;
  const int order = count_of(low) - 1;
  const Rect row{lattice.box().x, lattice.box().y - lattice.cell(), lattice.box().w, lattice.cell()};
  std::vector<std::string> gaps;
  for (int place = 1; place <= (marks.columns == 0 ? order : marks.columns); ++place) {
    const int gap = (lattice.row_of(high[place]) - lattice.row_of(low[place]) + order) % order;
    const Point at = row.column(place - 1, order, 0).centre();
    if (gap == 0) ui.paint.disc(at, row.h * 0.34f, kGold);
    ui.paint.text(at, concat({gap}), row.h > kSmallCell ? kHeading : kStrong,
                  gap == 0 ? kNavy : ui.theme.ink);
    gaps.push_back(concat({gap}));
  }
  ui.describe("gaps", Role::text, ui.say("dobble.task.gaps", {{"gaps", join(gaps, ", ")}}), row);
}

}  // namespace

Colour pick_colour(const Ui& ui, int pick) { return ui.theme.of(static_cast<Side>(pick)); }

bool symbol_button(Ui& ui, const Gallery& gallery, std::string_view id, int symbol, Disc disc, bool on,
                   Colour ring, float scale) {
  const Touch touch = ui.add({.id = std::string(id),
                              .role = Role::toggle,
                              .label = gallery.name(symbol),
                              .rect = Rect::around(disc.centre, disc.radius * 1.25f),
                              .on = on,
                              .round = true});
  disc.radius *= scale * (touch.pressed ? 0.92f : 1);
  const float rim = ring.alpha > 0 ? std::clamp(disc.radius * 0.14f, 2.f, 4.f) : 1;
  ui.paint.disc(disc.centre, disc.radius + rim, ring.alpha > 0 ? ring : ui.theme.line);
  ui.paint.disc(disc.centre, disc.radius, kWhite);
  gallery.draw(ui, symbol, disc.centre, disc.radius * 1.48f);
  return static_cast<bool>(touch);
}

int show_grid(Ui& ui, Rect rect, const Gallery& gallery, const Deck& deck, const Marks& marks, bool wraps,
              bool directions) {
  const int order = count_of(deck[0]) - 1;
  const Lattice lattice(rect, order, directions);
  const float cell = lattice.cell();
  const Ui::Group board(ui, {"plane", Role::board, ui.say("dobble.grid"), rect});
  ui.paint.fill(lattice.box(), ui.theme.light_square, kButtonRadius);
  if (directions) {
    const Point top = lattice.at(1);
    ui.paint.fill({top.x - cell / 2, top.y - cell / 2, cell * 1.6f, cell * (order + 1)},
                  ui.theme.light_square, kButtonRadius);
  }
  for (int pick = 0; pick < count_of(marks.cards); ++pick)
    draw_line(ui, lattice, deck[marks.cards[pick]], pick, wraps, directions, marks.columns);
  if (marks.has_gaps) show_gaps(ui, lattice, deck, marks);

  int tapped = 0;
  for (int symbol = directions ? 1 : order + 2; symbol <= count_of(deck); ++symbol) {
    const Point at = lattice.at(symbol);
    if (show_point(ui, gallery, deck, marks, symbol, {at, cell * 0.37f})) tapped = symbol;
    const Point beside = at + Point{cell * 0.76f, 0};
    if (symbol == 1) {
      ui.paint.arrow(beside + Point{0, 7}, beside - Point{0, 8}, ui.theme.muted, 1.5f);
    } else if (symbol <= order + 1) {
      ui.paint.text(beside, concat({symbol - 2}), cell > kSmallCell ? kStrong : kCaption, ui.theme.muted);
    }
  }
  return tapped;
}

int show_fano(Ui& ui, Rect rect, const Gallery& gallery, const Deck& deck, const Marks& marks) {
  const float radius = std::max(std::min(rect.w / 2.15f, rect.h / 1.9f), 1.f);
  const Point centre = rect.centre() + Point{0, radius / 4};
  const auto at = [&](int symbol) {
    // Sixths of a turn from the top: corners are even, and the middles of the sides odd.
    constexpr int kBearings[] = {0, 2, 1, 4, 5, 3};
    if (symbol == 7) return centre;
    const int bearing = kBearings[symbol - 1];
    return centre + polar(bearing * kPi / 3 - kPi / 2, bearing % 2 == 0 ? radius : radius / 2);
  };
  const Ui::Group board(ui, {"plane", Role::board, ui.say("dobble.topic.fano"), rect});
  for (int card = 0; card < count_of(deck); ++card) {
    const int pick = !holds(marks.cards, card) ? -1 : marks.cards[0] == card ? 0 : 1;
    const float width = pick < 0 ? 2.5f : 6;
    const Point points[] = {at(deck[card][0]), at(deck[card][1]), at(deck[card][2])};
    if (distance((points[0] + points[1] + points[2]) / 3, centre) < radius / 100) {
      constexpr int kPieces = 24;
      for (int piece = 0; piece < kPieces; ++piece) {
        const Colour colour = pick < 0 ? ui.theme.muted.faded(0.4f) : pick_colour(ui, pick);
        const float end = piece + (pick == 1 ? 0.6f : 1);
        ui.paint.arc(centre, radius / 2, piece * kFullTurn / kPieces, end * kFullTurn / kPieces, colour,
                     width);
      }
      continue;
    }
    const auto span = [&](int skipped) {
      return distance(points[(skipped + 1) % 3], points[(skipped + 2) % 3]);
    };
    const int middle = std::ranges::max(std::array{0, 1, 2}, {}, span);
    stroke(ui, points[(middle + 1) % 3], points[(middle + 2) % 3], pick, width);
  }
  int tapped = 0;
  for (int symbol = 1; symbol <= 7; ++symbol) {
    if (show_point(ui, gallery, deck, marks, symbol, {at(symbol), radius * 0.135f})) tapped = symbol;
  }
  return tapped;
}

}  // namespace kavics::dobble
