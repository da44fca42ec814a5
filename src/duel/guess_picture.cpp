#include "duel/guess_picture.h"

#include "ui/widgets/label.h"
#include "ui/widgets/marker.h"
#include "ui/widgets/number_grid.h"

namespace kavics::guess {
namespace {

// How many squares a side of the picture can have.
constexpr int kSides[] = {12, 32, 96};
// A smaller square has only a colour.
constexpr float kLeastMarked = 9;
constexpr float kAxisRoom = 24;

struct Cell {
  Standing standing = Standing::losing;
  Claim claim = Claim::no;
  bool differs = false;
};

Cell cell_at(const Picture::Layers& layers, Place place) {
  if (!layers.truth.covers(place)) return {Standing::no_place};
  if (!layers.truth.is_done()) return {};
  Cell cell{layers.truth.at(place)};
  if (cell.standing == Standing::winning && !layers.shows_truth) cell.standing = Standing::losing;
  if (!layers.trial) return cell;
  return {cell.standing, layers.trial->claim_at(place), layers.trial->differs_at(place)};
}

void draw_difference(Ui& ui, Point centre, float radius) {
  ui.paint.disc(centre, radius, kRust);
  if (radius >= 5) icon(ui, Icon::close, centre, radius * 1.3f, kWhite);
}

void draw_legend(Ui& ui, Rect row, const Picture::Layers& layers) {
  const int count = layers.trial ? 3 : layers.shows_truth ? 1 : 0;
  const std::string names[] = {ui.say("guess.legend.winning"), ui.say("guess.legend.law"),
                               ui.say("guess.legend.differ")};
  constexpr float kSign = 20;
  float width = -kSmallGap;
  for (int i = 0; i < count; ++i) width += kSign + ui.paint.width(names[i], kSmall) + kSmallGap;
  if (width > row.w) return;
  const float gap = kSmallGap + std::min((row.w - width) / 2, kGap);
  row.cut_left(std::max(row.w - width - (count - 1) * (gap - kSmallGap), 0.f) / 2);
  for (int i = 0; i < count; ++i) {
    const Point at = row.cut_left(kSign).at(0.4f, 0.5f);
    if (i == 0) ui.paint.fill(Rect::around(at, 7), kGold, 4);
    if (i == 1) ui.paint.ring(at, 6.5f, ui.theme.ink, 2);
    if (i == 2) draw_difference(ui, at, 7.5f);
    label(ui, row.cut_left(ui.paint.width(names[i], kSmall), gap), names[i], kSmall, ui.theme.ink);
  }
}

// What a screen reader is told of the whole picture.
std::string describe_picture(const Catalogue& strings, const Picture::Layers& layers) {
  constexpr int kMostNamed = 12;
  const Truth& truth = layers.truth;
  if (!layers.shows_truth || !truth.is_done()) return strings.say("guess.picture.hidden");
  std::vector<std::string> names;
  for (Place place; truth.covers(place) && count_of(names) < kMostNamed; place = truth.after(place)) {
    if (truth.at(place) == Standing::winning) names.push_back(name_of(strings, truth, place));
  }
  return strings.say(names.empty() ? "guess.picture.none" : "guess.picture", {{"places", join(names, ", ")}});
}

void draw_number(Ui& ui, Rect rect, int number, Cell cell) {
  const Chip look = cell.standing == Standing::winning  ? Chip::gold
                    : cell.standing == Standing::losing ? Chip::plain
                                                        : Chip::faint;
  chip(ui, rect.inset(1.5f), number, look);
  const float height = chip_height(rect.inset(1.5f));
  const float width =
      std::clamp(ui.paint.width(concat({number}), kStrong) + 6, height, std::max(rect.w - 3, height));
  const Rect shape = Rect::around(rect.centre(), width, height);
  if (cell.claim == Claim::yes) ui.paint.stroke(shape, ui.theme.ink, height / 2, 2.5f);
  if (cell.differs) draw_difference(ui, shape.at(0.1f, 0.12f), std::clamp(height * 0.2f, 5.5f, 11.f));
}

void draw_square(Ui& ui, Rect rect, Cell cell, bool is_end) {
  const Point centre = rect.centre();
  const bool is_marked = rect.w >= kLeastMarked;
  if (cell.standing == Standing::no_place) ui.paint.fill(rect, ui.theme.card);
  if (cell.standing == Standing::rock)
    ui.paint.fill(rect.inset(rect.w * 0.1f), kSlate, is_marked ? rect.w * 0.3f : 0);
  if (cell.standing == Standing::winning) ui.paint.fill(rect, kGold, is_marked ? rect.w * 0.16f : 0);
  if (!is_marked) {
    // A difference is the smaller of the two, so that colour is not its only sign.
    if (cell.differs) ui.paint.fill(rect.inset(rect.w * 0.16f), kRust);
    return;
  }
  const bool is_gold = cell.standing == Standing::winning;
  if (is_end) star(ui, centre, rect.w * 0.34f, is_gold ? kWhite : ui.theme.muted.faded(0.6f));
  const Colour ink = is_gold ? kNavy : ui.theme.ink;
  if (cell.claim == Claim::yes) ui.paint.ring(centre, rect.w * 0.36f, ink, std::max(rect.w * 0.07f, 1.2f));
  if (cell.differs) draw_difference(ui, centre, rect.w * 0.23f);
}

// Two square buttons beside or under what is left of `area`. Returns −1, 1, or 0 if neither was pressed.
int show_pair(Ui& ui, Rect& area, const Button& less, const Button& more) {
  constexpr float kBoth = 2 * kTouchSize + kSmallGap;
  const bool is_beside = area.w > area.h;
  const Point middle =
      (is_beside ? area.cut_right(kTouchSize, kSmallGap) : area.cut_bottom(kTouchSize, kSmallGap)).centre();
  const Point half = (is_beside ? Point{0, 1} : Point{1, 0}) * ((kBoth - kTouchSize) / 2);
  const bool is_less = button(ui, Rect::around(middle - half, kTouchSize / 2), less);
  return button(ui, Rect::around(middle + half, kTouchSize / 2), more) ? 1 : is_less ? -1 : 0;
}

}  // namespace

std::string name_of(const Catalogue& strings, const Truth& truth, Place place) {
  return truth.is_board() ? strings.say("queen.square", {{"x", place.x}, {"y", place.y}}) : concat({place.x});
}

void Picture::choose(Place place) {
  chosen_ = place;
  while (zoom_ < 1 && std::max(place.x, place.y) >= kSides[zoom_]) ++zoom_;
}

bool Picture::go_to(const Truth& truth, Place place) {
  if (!truth.covers(place) || (!truth.is_board() && place.x == 0)) return false;
  chosen_ = place;
  return true;
}

bool Picture::show(Ui& ui, Rect area, const Layers& layers) {
  if (!layers.truth.covers(chosen_)) chosen_ = {1, 0};
  if (area.h >= kCramped) draw_legend(ui, area.cut_top(kPadding, 6), layers);
  return layers.truth.is_board() ? show_squares(ui, area, layers) : show_numbers(ui, area, layers);
}

bool Picture::show_numbers(Ui& ui, Rect area, const Layers& layers) {
  const Truth& truth = layers.truth;
  const int count = area.h < kCramped ? 20 : area.w < kCompact ? 30 : 50;
  const int first = (chosen_.x - 1) / count * count + 1;
  const int turn = show_pair(
      ui, area, {"guess/earlier", ui.say("guess.earlier"), Look::plain, Icon::back, first > 1},
      {"guess/later", ui.say("guess.later"), Look::plain, Icon::forward, first + count <= truth.reach()});
  const NumberGrid grid(ui, area, first, count);
  const MarkerInput input = marker(ui, {"guess/picture", describe_picture(ui, layers), area,
                                        concat({chosen_.x}), grid.cell(chosen_.x).centre()});
  if (layers.shows_truth) ui.paint.fill(grid.cell(chosen_.x), ui.theme.first.faded(0.45f), kButtonRadius);
  Place wanted{chosen_.x + input.steps - input.leaps * grid.across()};
  for (int number = first; number < first + count && number <= truth.reach(); ++number) {
    draw_number(ui, grid.cell(number), number, cell_at(layers, {number}));
    if (input.tap && grid.cell(number).contains(*input.tap)) wanted = {number};
  }
  if (turn != 0) wanted = {first + turn * count};
  return (input.tap || input.is_entered || wanted != chosen_) && go_to(truth, wanted);
}

bool Picture::show_squares(Ui& ui, Rect area, const Layers& layers) {
  const int side = kSides[zoom_];
  zoom_ += show_pair(
      ui, area, {"guess/closer", ui.say("guess.closer"), Look::plain, Icon::plus, zoom_ > 0},
      {"guess/further", ui.say("guess.further"), Look::plain, Icon::minus, zoom_ + 1 < count_of(kSides)});
  Rect board = area.square();
  board.cut_left(kAxisRoom);
  board.cut_bottom(kAxisRoom);
  const float pitch = std::max(board.w, 1.f) / side;
  const Place corner{chosen_.x / side * side, chosen_.y / side * side};
  const auto rect_of = [&](Place place) {
    return Rect{board.x + (place.x - corner.x) * pitch, board.bottom() - (place.y - corner.y + 1) * pitch,
                pitch, pitch};
  };

  if (ui.paint.draws()) {
    ui.paint.fill(board, ui.theme.light_square);
    for (int i = 0; i < side * side; ++i) {
      const Place place{corner.x + i % side, corner.y + i / side};
      if (pitch >= kLeastMarked && (place.x + place.y) % 2 == 1)
        ui.paint.fill(rect_of(place), ui.theme.dark_square);
      draw_square(ui, rect_of(place), cell_at(layers, place), layers.truth.is_end(place));
    }
    const float least = ui.paint.width(concat({std::max(corner.x, corner.y) + side}), kSmall) + 4;
    const int step = pitch >= least ? 1 : 2 * pitch >= least ? 2 : 4 * pitch >= least ? 4 : side / 4;
    for (int i = 0; i < side; i += step) {
      const Point middle = rect_of({corner.x + i, corner.y + i}).centre();
      ui.paint.text({middle.x, board.bottom() + kAxisRoom / 2}, concat({corner.x + i}), kSmall,
                    ui.theme.muted);
      ui.paint.text({board.x - 4, middle.y}, concat({corner.y + i}), kSmall, ui.theme.muted, kRight);
    }
    ui.paint.text({board.right() + 2, board.bottom() + 2}, "x", kCaption, ui.theme.ink, kLeft);
    ui.paint.text({board.x - 2, board.y - 10}, "y", kCaption, ui.theme.ink, kRight);
    if (layers.shows_truth)
      ui.paint.stroke(Rect::around(rect_of(chosen_).centre(), std::max(pitch / 2 + 1, 7.f)), ui.theme.first,
                      5, 3);
  }

  const MarkerInput input = marker(ui, {"guess/picture", describe_picture(ui, layers), board,
                                        name_of(ui, layers.truth, chosen_), rect_of(chosen_).centre()});
  Place wanted{chosen_.x + input.steps, chosen_.y + input.leaps};
  if (input.tap) {
    wanted = {corner.x + std::clamp(static_cast<int>((input.tap->x - board.x) / pitch), 0, side - 1),
              corner.y + std::clamp(static_cast<int>((board.bottom() - input.tap->y) / pitch), 0, side - 1)};
  }
  return (input.tap || input.is_entered || wanted != chosen_) && go_to(layers.truth, wanted);
}

}  // namespace kavics::guess
