#include "games/queen/view/maker_map.h"

#include "duel/board.h"
#include "games/queen/view/pad.h"

namespace kavics::queen {
namespace {

constexpr int kRowsAtOnce = 32;
constexpr double kFirstSpan = 48;
// Few enough for the stars to show.
constexpr double kPaperSpan = 24;
constexpr double kClosestSpan = 6;
// The least size of a square that a tap can put the piece on.
constexpr float kPieceCell = 5;

}  // namespace

MakerMap::MakerMap(const Movement& movement, Last last, int side) : map_(movement, last, side) {
  camera_.look_at(0, 0, kFirstSpan);
}

void MakerMap::follow(const Movement& movement, Last last, int side) {
  if (movement == map_.movement() && last == map_.last() && side == map_.side()) return;
  map_ = WinningMap(movement, last, side);
  rows_sent_ = 0;
}

void MakerMap::work() { map_.find_rows(map_.rows_found() + kRowsAtOnce); }

const WinningMap& MakerMap::whole() const {
  map_.find_rows(map_.side());
  return map_;
}

bool MakerMap::is_winning(Square square) const {
  map_.find_rows(square.y + 1);
  return std::max(square.x, square.y) < map_.side() && map_.is_winning(square);
}

void MakerMap::close_in() {
  span_before_ = camera_.goal_span();
  camera_.look_at(0, 0, std::max(std::floor(window().w / kTouchSize), 8.f));
}

void MakerMap::draw_back() { camera_.look_at(0, 0, span_before_); }

// One finger paints where it can, and otherwise pans. Two always zoom, and go on panning when one is lifted.
std::optional<Square> MakerMap::follow_fingers(Ui& ui, bool paints) {
  const std::optional<Drag> drag = ui.input.drag("stage");
  const std::optional<Gesture> gesture = ui.input.gesture("stage");
  if (drag && gesture) {
    bool& steers = ui.motion.state<bool>("map/steers", !paints);
    steers = steers || gesture->pivot != drag->to;
    const Point finger = ui.motion.is_new("map/stroke") ? drag->from : drag->to;
    if (!steers)
      return window().contains(finger) ? std::optional(Grid(ui, camera_).square_at(finger)) : std::nullopt;
  }
  camera_.follow_gestures(ui, "stage");
  return std::nullopt;
}

MakerMap::Touched MakerMap::show(Ui& ui, Rect area, std::optional<Square> piece) {
  const float rim = area.shorter() < kCompact ? 6 : 10;
  const Rect tools = Camera::cut_buttons(area);
  Touched touched{.stroked = follow_fingers(ui, !piece && camera_.scale() >= kLeastSquare)};
  if (ui.on_paper) camera_.look_at(0, 0, kPaperSpan);
  camera_.frame(ui, ui.on_paper ? board_window(area) : area.square().inset(rim), map_.side(), kClosestSpan);
  const Grid grid(ui, camera_);
  if (ui.on_paper) {
    grid.numbers();
  } else {
    ui.paint.fill(area.square(), kMapGround, kButtonRadius);
  }
  draw_squares(ui);
  if (ui.paint.draws()) draw_things(ui, grid, piece);

  if (piece && ui.motion.is_new("map/piece")) cursor_.put(ui, "stage", *piece);
  const Square before = cursor_.at();
  touched.picked = cursor_.pick(ui, grid, "stage", ui.say("queen.make.map"), map_.side(), true);
  const Tap* tap = touched.picked ? ui.input.any_tap() : nullptr;
  if (tap && tap->at && grid.cell() < (piece ? kPieceCell : kLeastSquare)) {
    touched.picked.reset();
    camera_.zoom_by(4, *tap->at);
  } else if (!tap && cursor_.at() != before) {
    camera_.reveal(cursor_.at().x, cursor_.at().y);
  }
  // Zooming in keeps to the corner while that is in view, since every pattern grows from it.
  const Theme theme = std::exchange(ui.theme, kDarkTheme);
  camera_.buttons(ui, tools, 0.001, 0.001);
  ui.theme = theme;
  return touched;
}

void MakerMap::draw_squares(Ui& ui) {
  const int rows = std::min(static_cast<int>(camera_.bottom() + camera_.span()) + 1, map_.side());
  map_.find_rows(rows);
  if (!ui.paint.draws()) return;
  if (rows > rows_sent_) {
    rows_sent_ = map_.rows_found();
    revision_ = NumberTable::new_revision();
  }
  // From afar a pixel shows how full its blocks are. Squares that lie far apart would fade away, so they
  // count for more, and are drawn wider.
  constexpr int kBlock = WinningMap::kBlockSide;
  const bool is_sparse = map_.count() < int64_t{kLongestStep} * map_.rows_found();
  const float cell = camera_.scale();
  const float weight = is_sparse                     ? (cell < 1.5f ? 3 : 0)
                       : cell < ui.paint.pixel() / 2 ? 1.f / (kBlock * kBlock)
                                                     : 0;
  const double left = std::floor(camera_.left() / kBlock);
  const double bottom = std::floor(camera_.bottom() / kBlock);
  const Vec4 view(camera_.left() - left * kBlock, camera_.bottom() - bottom * kBlock, cell,
                  map_.blocks_across());
  const Colour ground = ui.on_paper ? ui.theme.light_square : kMapGround;
  ui.paint.effect(window(),
                  {.shader = "map.frag",
                   .values = {view, Vec4(left, bottom, weight, weight > 1 ? 2.5f : 1), ground, kGold},
                   .table = {map_.blocks().data(), map_.blocks_across(), revision_}});
}

void MakerMap::draw_things(Ui& ui, const Grid& grid, std::optional<Square> piece) const {
  const Painter::Clip clip(ui.paint, window());
  const Movement& movement = map_.movement();
  const float cell = grid.cell();
  for (const Square square : cell >= kLeastSquare || ui.on_paper ? grid.in_view() : std::vector<Square>()) {
    if (movement.is_goal(square))
      draw_goal(ui, grid.rect(square).inset(cell * 0.03f), cell * 0.12f, map_.last());
  }
  for (const Square rock : movement.rocks()) draw_rock(ui.paint, grid.rect(rock), rock.x + rock.y / 2);
  if (!piece) return;
  const Point place = ui.motion.ease("map/queen", place_of(*piece));
  if (cell < kPieceCell) return;
  for (const Square to : movement.reach(*piece)) {
    ui.paint.disc(grid.centre(to), std::max(cell * 0.2f, 2.5f) + 1.5f, kMapGround);
    ui.paint.disc(grid.centre(to), std::max(cell * 0.2f, 2.5f), kBrightPlayers[0]);
  }
  // Her square shows round her, so that one can tell whether it is gold.
  const float radius = std::max(cell * 0.36f, 11.f);
  ui.paint.disc(grid.centre(place), radius + 2, kWhite);
  grid.queen(place, radius / grid.queen_radius(), movement);
}

}  // namespace kavics::queen
