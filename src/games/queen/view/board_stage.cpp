#include "games/queen/view/board.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace kavics::queen {
namespace {

// Under this a finger covers several squares, so zooming is offered.
constexpr float kLeastSquare = 20;

// The legal square nearest to a dragged queen, if it is near at all. Her own square puts her back.
std::optional<Square> drop_target(const Grid& grid, Square from, const Movement& movement, Point finger) {
  std::optional<Square> best;
  float nearest = std::min(std::max(grid.cell() * 0.75f, 24.f), distance(grid.centre(from), finger));
  for (const Square to : movement.reach(from)) {
    const float away = distance(grid.centre(to), finger);
    if (away >= nearest) continue;
    nearest = away;
    best = to;
  }
  return best;
}

}  // namespace

// A large board closes in on the corner as the queen does, until its squares are large enough.
int QueenBoard::squares_in_view(float width, const DuelScene& scene) {
  int side = side_for(start());
  if (scene.mode == Mode::setting) {
    if (setup_side_ < side) setup_side_ = std::min(std::max(side + side / 4, 16), kLargestSide);
    return setup_side_;
  }
  if (scene.mode == Mode::marking) return scene.limit + 1;
  const int comfortable = std::max(static_cast<int>(width / (kLeastSquare * 1.5f)), kLeastSide);
  const int needed = side_for(match_.position(std::max(match_.ply() - 1, 0))) + 1;
  while (side > comfortable && std::max(side * 3 / 5, comfortable) >= needed) {
    side = std::max(side * 3 / 5, comfortable);
  }
  return side;
}

std::optional<Square> QueenBoard::show_board(Ui& ui, const DuelScene& scene) {
  const bool marking = scene.mode == Mode::marking;
  const Square at = marking ? Square{} : match_.position();
  Rect area = scene.stage.inset(scene.stage.shorter() < kCompact ? 8 : 12);
  area = {area.x - 4, area.y + 2, area.w, area.h};
  const bool can_zoom =
      board_window(area).w / (marking ? scene.limit + 1 : side_for(start())) < kLeastSquare - 1;
  const Rect tools = can_zoom ? Camera::cut_buttons(area) : Rect{};
  const Rect window = board_window(area);
  // The card fits the board and its numbers, unless it also holds the zoom buttons.
  card(ui, can_zoom ? scene.stage : window.inset(-26, -22).moved({-12, 8}).clipped(scene.stage),
       ui.theme.card);
  const int side = squares_in_view(window.w, scene);
  if (last_seen_ != at) {
    last_seen_ = at;
    cursor_.put(ui, "stage", at);
    camera_.reveal(at.x, at.y);
  }
  const bool takes_any_square = scene.mode == Mode::setting || scene.mode == Mode::marking;
  if (cursor_.steer(ui, "stage", takes_any_square ? Square{side - 1, side - 1} : at)) {
    camera_.reveal(cursor_.at().x, cursor_.at().y);
  }
  if (can_zoom) camera_.follow_gestures(ui, "stage");
  camera_.frame(ui, window, side, can_zoom ? kLeastSide : side, !scene.arrived);

  const Grid grid(ui, camera_);
  std::optional<Square> chosen;
  {
    const Ui::Group board(
        ui, {.id = "stage",
             .role = Role::board,
             .label = say(ui, marking ? "board_to_mark" : "board_with", {{"square", square_name(ui, at)}}),
             .rect = window,
             .draggable = can_zoom,
             .tappable = true});
    grid.ground(movement(), match_.last());
    grid.numbers(marking ? cursor_.at() : at);
    draw_marks(ui, grid, scene);
    chosen = add_squares(ui, grid, scene);
    if (scene.mode != Mode::marking) {
      if (const auto dropped = show_queen(ui, grid, scene.mode)) chosen = dropped;
    }
    if (const Tap* tap = board.touch().tap; tap && tap->at) {
      // A miss among tiny squares asks for a closer look; among large ones it is a move to refuse.
      if (scene.mode == Mode::setting || grid.cell() >= kLeastSquare - 1) {
        chosen = grid.square_at(*tap->at);
      } else {
        camera_.zoom_by(2.5, *tap->at);
      }
    }
  }
  if (can_zoom) camera_.buttons(ui, tools, at.x + 0.5, at.y + 0.5);
  return chosen == at && scene.mode != Mode::marking ? std::nullopt : chosen;
}

void QueenBoard::draw_marks(Ui& ui, const Grid& grid, const DuelScene& scene) const {
  const Painter::Clip clip(ui.paint, camera_.window());
  for (const int place : scene.marks.all()) grid.winning_star(position_on(place));
  for (const std::string& move : scene.suggested) {
    const Square to = *match_.rules().read(match_.position(), move);
    ui.paint.dashes(grid.centre(match_.position()), grid.centre(to), kGold, 3);
    ui.paint.ring(grid.centre(to), grid.queen_radius() * 0.85f, kGold, 4);
  }
}

std::optional<Square> QueenBoard::add_squares(Ui& ui, const Grid& grid, const DuelScene& scene) const {
  const Mode mode = scene.mode;
  const bool marking = mode == Mode::marking;
  const Painter::Clip clip(ui.paint, camera_.window());
  const Square at = match_.position();
  const Colour colour = ui.theme.of(match_.mover());
  std::vector<Square> squares;
  if (mode == Mode::moving) {
    squares = movement().reach(at);
    grid.reach(at, colour.faded(0.6f * ui.motion.appear(concat({"reach/", match_.ply()}), kGentle, kQuick)),
               movement());
  }
  const bool cursor_is_legal = mode == Mode::moving && movement().can_reach(at, cursor_.at());
  // Among tiny squares a tap zooms in, so there only the cursor's can be pressed.
  const int side = marking && grid.cell() >= kLeastSquare - 1 ? scene.limit + 1 : 0;
  for (int place = 0; place < side * side; ++place) squares.push_back({place % side, place / side});
  if (side == 0 && !cursor_is_legal && (marking || cursor_.at() != at)) squares.push_back(cursor_.at());

  std::optional<Square> tapped;
  for (const Square square : squares) {
    const bool is_cursor = square == cursor_.at();
    if (!is_cursor && !grid.is_in_view(square)) continue;
    const bool legal = !marking && (!is_cursor || cursor_is_legal);
    const char* key = marking                          ? "queen.mark"
                      : legal || mode == Mode::setting ? "queen.move_to"
                                                       : "queen.out_of_reach";
    const Touch touch = ui.add({.id = Cursor::id_of(square),
                                .role = marking ? Role::toggle : Role::button,
                                .label = ui.say(key, {{"square", square_name(ui, square)}}),
                                .rect = grid.rect(square),
                                .move = legal ? QueenRules::write(square) : "",
                                .on = marking && scene.marks.has(place_number(square)),
                                .current = is_cursor});
    if (legal && (touch.pressed || touch.hovered)) ui.paint.fill(grid.rect(square), colour.faded(0.25f), 4);
    if (touch) tapped = square;
  }
  return tapped;
}

std::optional<Square> QueenBoard::show_queen(Ui& ui, const Grid& grid, Mode mode) const {
  const Square at = match_.position();
  const std::string id = Cursor::id_of(at);
  const Rect window = camera_.window();
  const bool movable = mode != Mode::watching;
  // On a fine board she is larger than her square, and can be picked up anywhere without hiding it from taps.
  ui.add(
      {.id = "queen/handle",
       .role = Role::image,
       .label = say(ui, "piece", {{"square", square_name(ui, at)}}),
       .rect = Rect::around(grid.centre(at), std::max(grid.queen_radius(), kTouchSize / 2)).clipped(window),
       .draggable = movable});
  const Touch touch = ui.add({.id = id,
                              .label = say(ui, "piece", {{"square", square_name(ui, at)}}),
                              .rect = grid.rect(at).clipped(window),
                              .current = cursor_.at() == at});
  const std::optional<Drag> drag = movable ? ui.input.drag("queen/handle") : std::nullopt;
  std::optional<Square> target;
  if (drag && mode == Mode::moving) target = drop_target(grid, at, movement(), drag->to);
  if (drag && mode == Mode::setting && window.contains(drag->to)) target = grid.square_at(drag->to);

  const Point place = ui.motion.ease("queen", drag ? grid.place_at(drag->to) : place_of(at), drag ? 0 : 320);
  const float lift = ui.motion.ease("queen/lift", drag || (movable && touch.pressed) ? 1.2f : 1, kQuick);
  {
    const Painter::Clip clip(ui.paint, window);
    draw_trail(ui, grid, drag ? place_of(at) : place);
    if (target)
      ui.paint.ring(grid.centre(*target), grid.queen_radius() * 1.35f, ui.theme.of(match_.mover()), 3);
  }
  {
    const Painter::Clip clip(ui.paint, drag ? ui.paint.clip() : window.inset(-kGap));
    grid.queen(place, lift, movement());
  }
  if (target) bubble(ui, drag->to - Point{0, 64}, square_name(ui, *target), window);
  return drag && drag->released ? target : std::nullopt;
}

void QueenBoard::draw_trail(Ui& ui, const Grid& grid, Point queen) const {
  const float size = std::clamp(grid.cell() * 0.18f, 3.5f, 11.f);
  for (int ply = match_.ply(); ply >= 1; --ply) {
    const Side side = mover_at(ply - 1);
    const Point from = grid.centre(match_.position(ply - 1));
    const Point to = ply == match_.ply() ? grid.centre(queen) : grid.centre(match_.position(ply));
    ui.paint.line(from, to, ui.theme.of(side).faded(0.5f), size * 0.6f);
  }
  for (int ply = 0; ply < match_.ply(); ++ply) {
    player_mark(ui, mover_at(ply), grid.centre(match_.position(ply)), size, ui.theme.of(mover_at(ply)));
  }
}

}  // namespace kavics::queen
