#include "games/queen/view/board.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace kavics::queen {
namespace {

// From this size a square says which move it makes, and a tap at its very centre makes that move, as scripts
// are promised.
constexpr float kLeastMoveSquare = 12;
constexpr Colour kWood = Colour::hex(0xC8975A);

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

int QueenBoard::whole_side() const {
  return board_side_ > 0 ? std::max({board_side_, start().x + 1, start().y + 1}) : side_for(start());
}

// A large board closes in on the corner as the queen does, until its squares are large enough.
int QueenBoard::squares_in_view(float width, const DuelScene& scene) {
  int side = side_for(start());
  if (scene.mode == Mode::setting) {
    if (setup_side_ < side) setup_side_ = std::min(std::max(side + side / 4, 16), kLargestSide);
    return setup_side_;
  }
  if (scene.limit > 0) return scene.limit + 1;
  if (board_side_ > 0) return whole_side();
  if (scene.is_plain) return std::max({start().x, start().y, 2}) + 1;
  const int comfortable = std::max(static_cast<int>(width / kTouchSize), kLeastSide);
  const int needed = side_for(match_.position(std::max(match_.ply() - 1, 0))) + 1;
  while (side > comfortable && std::max(side * 3 / 5, comfortable) >= needed) {
    side = std::max(side * 3 / 5, comfortable);
  }
  return side;
}

std::optional<Square> QueenBoard::show_board(Ui& ui, const DuelScene& scene) {
  const bool marking = scene.mode == Mode::marking;
  const Square at = marking ? Square{} : match_.position();
  // A pencil needs the numbers, since the key names squares by them.
  const bool is_bare = scene.is_plain && !ui.on_paper;
  Rect area = scene.stage.inset(scene.stage.shorter() < kCompact ? 8 : 12);
  if (!is_bare) area = {area.x - 4, area.y + 2, area.w, area.h};
  const int whole = scene.limit > 0 ? scene.limit + 1 : whole_side();
  const bool can_zoom = !is_bare && board_window(area).w / whole < kLeastSquare - 1;
  const Rect tools = can_zoom ? Camera::cut_buttons(area) : Rect{};
  const Rect window = is_bare ? area.square() : board_window(area);
  if (is_bare) {
    card(ui, scene.stage.square(), kWood);
  } else {
    // The card fits the board and its numbers, unless it also holds the zoom buttons.
    card(ui, can_zoom ? scene.stage : window.inset(-26, -22).moved({-12, 8}).clipped(scene.stage),
         ui.theme.card);
  }
  const int side = squares_in_view(window.w, scene);
  if (last_seen_ != at) {
    last_seen_ = at;
    // The choice may have closed in on one square, and the next move needs the whole board.
    if (std::exchange(choice_, std::nullopt)) camera_.show_all();
    shows_reach_ = false;
    cursor_.put(ui, "stage", at);
    camera_.reveal(at.x, at.y);
  }
  const bool takes_any_square = scene.mode == Mode::setting || marking;
  if (cursor_.steer(ui, "stage", takes_any_square ? Square{side - 1, side - 1} : at)) {
    camera_.reveal(cursor_.at().x, cursor_.at().y);
  }
  if (can_zoom) camera_.follow_gestures(ui, "stage");
  camera_.frame(ui, window, side, can_zoom ? kLeastSide : side, !scene.arrived);

  const Grid grid(ui, camera_);
  const Overlay overlay{ui, grid, scene, match_, side};
  std::optional<Square> chosen;
  {
    const Ui::Group board(ui, {.id = "stage",
                               .role = Role::board,
                               .label = name_with_square(ui, marking ? "board_to_mark" : "board_with", at),
                               .rect = window,
                               .value = ui.only_animates() ? "" : things_in_words(ui, scene, side),
                               .draggable = can_zoom,
                               .tappable = true});
    grid.ground(movement(), match_.last());
    if (!is_bare) grid.numbers(marking ? cursor_.at() : choice_.value_or(at));
    chosen = add_squares(ui, overlay);
    if (!marking) {
      if (const auto dropped = show_queen(ui, overlay)) chosen = dropped;
    }
    if (const Tap* tap = board.touch().tap; tap && tap->at) chosen = take_tap(overlay, *tap->at, false);
    if (const auto confirmed = show_choice(ui, overlay)) chosen = confirmed;
  }
  if (can_zoom) camera_.buttons(ui, tools, at.x + 0.5, at.y + 0.5);
  if (chosen == at && !marking) return std::nullopt;
  if (chosen && scene.mode == Mode::moving) shows_reach_ = !movement().can_reach(at, *chosen);
  return chosen;
}

std::string QueenBoard::name_with_square(const Ui& ui, std::string_view key, Square square) const {
  return ui.only_animates() ? "" : say(ui, key, {{"square", square_name(ui, square)}});
}

// What a screen reader cannot learn from the squares in reach.
std::string QueenBoard::things_in_words(const Catalogue& strings, const DuelScene& scene, int side) const {
  constexpr int kLargestTold = 12;
  if (side > kLargestTold || (movement().rocks().empty() && scene.known.all().empty())) return {};
  constexpr std::string_view kKeys[] = {"queen.things.stars", "queen.things.rocks", "queen.things.known"};
  std::vector<std::string> names[3];
  for (int i = 0; i < side * side; ++i) {
    const Square square{i / side, i % side};
    const int thing = movement().is_goal(square) ? 0 : movement().is_rock(square) ? 1 : 2;
    if (thing < 2 || scene.known.has(place_number(square)))
      names[thing].push_back(square_name(strings, square));
  }
  std::vector<std::string> sentences;
  for (const int thing : {0, 1, 2}) {
    if (!names[thing].empty())
      sentences.push_back(strings.say(kKeys[thing], {{"squares", join(names[thing], ", ")}}));
  }
  return join(sentences, " ");
}

// A finger has landed on the board; `is_exact` if that was on a square in reach. Returns what it means to
// move to or to mark, unless that has yet to be confirmed.
std::optional<Square> QueenBoard::take_tap(const Overlay& overlay, Point finger, bool is_exact) {
  const Grid& grid = overlay.grid;
  const Mode mode = overlay.scene.mode;
  const bool is_tiny = grid.cell() < kLeastSquare - 1;
  const Square under = grid.square_at(finger);
  if (mode == Mode::setting || (mode == Mode::marking && !is_tiny) || grid.cell() >= kTouchSize - 0.5f)
    return under;
  if (is_exact && choice_ == under) return under;
  if (is_tiny) camera_.zoom_by(2.5, finger);
  if (mode != Mode::moving) return std::nullopt;
  choice_ = is_exact ? under : drop_target(grid, match_.position(), movement(), finger);
  if (choice_) camera_.reveal(choice_->x, choice_->y);
  // A miss among tiny squares only asks for a closer look; among larger ones it is a move to refuse.
  return choice_ || is_tiny ? std::nullopt : std::optional(under);
}

// The queen stands faintly on the chosen square, beside the button that confirms it.
std::optional<Square> QueenBoard::show_choice(Ui& ui, const Overlay& overlay) const {
  const Grid& grid = overlay.grid;
  if (!choice_ || overlay.scene.mode != Mode::moving || !grid.is_in_view(*choice_)) return std::nullopt;
  const Rect window = grid.window();
  const Point at = grid.centre(*choice_);
  {
    const Painter::Clip clip(ui.paint, window);
    const Painter::Fade fade(ui.paint, 0.55f);
    ui.paint.dashes(grid.centre(match_.position()), at, ui.theme.ink, 2);
    grid.queen(place_of(*choice_), 1, movement());
  }
  // Across the line that she comes along, so that it hides none of its squares.
  const float away = grid.queen_radius() + kButtonHeight * 0.7f;
  const Point aside = choice_->x == match_.position().x ? Point{away, 0} : Point{0, -away};
  const Rect room = window.inset(kButtonHeight / 2);
  Point place =
      room.contains({aside.x == 0 ? room.x : at.x + aside.x, aside.y == 0 ? room.y : at.y + aside.y})
          ? at + aside
          : at - aside;
  place = {std::max(std::min(place.x, room.right()), room.x),
           std::max(std::min(place.y, room.bottom()), room.y)};
  const bool is_pressed = button(ui, Rect::around(place, kButtonHeight / 2),
                                 {.id = "confirm",
                                  .look = Look::gold,
                                  .icon = Icon::check,
                                  .move = QueenRules::write(*choice_),
                                  .spoken = ui.say("queen.move_to", {{"square", square_name(ui, *choice_)}}),
                                  .is_round = true});
  return is_pressed ? choice_ : std::nullopt;
}

std::optional<Square> QueenBoard::add_squares(Ui& ui, const Overlay& overlay) {
  const Grid& grid = overlay.grid;
  const DuelScene& scene = overlay.scene;
  const Mode mode = scene.mode;
  const bool marking = mode == Mode::marking;
  const Painter::Clip clip(ui.paint, camera_.window());
  const Square at = match_.position();
  const Colour colour = ui.theme.of(overlay.scene.look_of(match_.mover()));
  overlay.draw_places();
  std::vector<Square> squares;
  if (mode == Mode::moving) squares = movement().reach(at);
  // In the first part Pebble's choices are shown too, so that one can see that none of them is good.
  if (mode == Mode::moving || (mode == Mode::watching && scene.is_plain)) {
    grid.reach(at, colour.faded(0.6f * ui.motion.appear(concat({"reach/", match_.ply()}), kGentle, kGentle)),
               movement());
  }
  if (shows_reach_ && mode == Mode::moving) overlay.draw_reach();
  const bool cursor_is_legal = mode == Mode::moving && movement().can_reach(at, cursor_.at());
  // Among tiny squares a tap zooms in, so there only the cursor's can be pressed.
  const int side = marking && grid.cell() >= kLeastSquare - 1 ? scene.limit + 1 : 0;
  if (marking) squares = squares_of(side);
  if (side == 0 && !cursor_is_legal && (marking || cursor_.at() != at)) squares.push_back(cursor_.at());

  std::optional<Square> tapped;
  for (const Square square : squares) {
    const bool is_cursor = square == cursor_.at();
    if (!is_cursor && !grid.is_in_view(square)) continue;
    const bool legal = !marking && (!is_cursor || cursor_is_legal);
    const bool is_fixed =
        marking && (check_start(movement(), square) || scene.known.has(place_number(square)));
    if (is_fixed && !is_cursor) continue;
    const char* key = is_fixed                         ? "queen.not_to_mark"
                      : marking                        ? "queen.mark"
                      : legal || mode == Mode::setting ? "queen.move_to"
                                                       : "queen.out_of_reach";
    const Touch touch =
        ui.add({.id = Cursor::id_of(square),
                .role = marking && !is_fixed ? Role::toggle : Role::button,
                .label = ui.only_animates() ? "" : ui.say(key, {{"square", square_name(ui, square)}}),
                .rect = grid.rect(square),
                .move = legal && grid.cell() >= kLeastMoveSquare ? QueenRules::write(square) : "",
                .on = marking && scene.marks.has(place_number(square)),
                .current = is_cursor});
    if (legal && (touch.pressed || touch.hovered)) ui.paint.fill(grid.rect(square), colour.faded(0.25f), 4);
    if (!touch) continue;
    // A key cannot miss, and a mouse has lit the square up before its click.
    const bool is_sure =
        !touch.tap->at || marking || (touch.hovered && grid.cell() >= kLeastSquare) ||
        (grid.cell() >= kLeastMoveSquare && distance(*touch.tap->at, grid.centre(square)) < 1);
    tapped = is_sure ? square : take_tap(overlay, grid.centre(square), legal);
  }
  return tapped;
}

std::optional<Square> QueenBoard::show_queen(Ui& ui, const Overlay& overlay) const {
  const Grid& grid = overlay.grid;
  const Mode mode = overlay.scene.mode;
  const Square at = match_.position();
  const std::string id = Cursor::id_of(at);
  const Rect window = camera_.window();
  const std::string name = name_with_square(ui, "piece", at);
  const bool movable = mode != Mode::watching;
  // On a fine board she is larger than her square, and can be picked up anywhere without hiding it from taps.
  ui.add(
      {.id = "queen/handle",
       .role = Role::image,
       .label = name,
       .rect = Rect::around(grid.centre(at), std::max(grid.queen_radius(), kTouchSize / 2)).clipped(window),
       .draggable = movable});
  const Touch touch =
      ui.add({.id = id, .label = name, .rect = grid.rect(at).clipped(window), .current = cursor_.at() == at});
  const std::optional<Drag> drag = movable ? ui.input.drag("queen/handle") : std::nullopt;
  std::optional<Square> target;
  if (drag && mode == Mode::moving) target = drop_target(grid, at, movement(), drag->to);
  if (drag && mode == Mode::setting && window.contains(drag->to)) target = grid.square_at(drag->to);

  const Point place =
      ui.motion.ease("queen", drag ? grid.place_at(drag->to) : place_of(at), drag ? 0 : kSlow);
  const float lift = ui.motion.ease("queen/lift", drag || (movable && touch.pressed) ? 1.2f : 1, kQuick);
  {
    const Painter::Clip clip(ui.paint, window);
    overlay.draw_trail(drag ? place_of(at) : place);
    overlay.draw_advice();
    if (target)
      ui.paint.ring(grid.centre(*target), grid.queen_radius() * 1.35f,
                    ui.theme.of(overlay.scene.look_of(match_.mover())), 3);
  }
  {
    const Painter::Clip clip(ui.paint, drag ? ui.paint.clip() : window.inset(-kGap));
    overlay.draw_halo(place);
    grid.queen(place, lift, movement());
  }
  if (target && !overlay.scene.is_plain)
    bubble(ui, drag->to - Point{0, 64}, square_name(ui, *target), window);
  return drag && drag->released ? target : std::nullopt;
}

}  // namespace kavics::queen
