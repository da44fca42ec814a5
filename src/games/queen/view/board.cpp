#include "games/queen/view/board.h"

#include "ui/widgets/panel.h"

namespace kavics::queen {

std::unique_ptr<Board> QueenBoard::open(Fields& fields) {
  const Result<Square> start = read_start(kFrom.read_text(fields));
  if (!start) fields.refuse(start.problem());
  return std::make_unique<QueenBoard>(
      QueenRules{start ? *start : Square{1, 1}, kChessman.read<Chessman>(fields)}, kLast.read<Last>(fields),
      kForm.read<bool>(fields));
}

void QueenBoard::save_rules(Link& link) const {
  kFrom.write_text(link, QueenRules::write(start()));
  kChessman.write(link, man());
  kForm.write(link, pebbles_);
}

void QueenBoard::set_start(Square square) {
  if (square != Square{}) restart({square, man()});
}

bool QueenBoard::is_place(int place) const { return place > 0 && place < kLargestSide * kLargestSide; }

std::vector<int> QueenBoard::places_up_to(int limit) const {
  std::vector<int> places;
  for (int sum = 1; sum <= 2 * limit; ++sum) {
    for (int x = std::max(sum - limit, 0); x <= std::min(sum, limit); ++x)
      places.push_back(place_number({x, sum - x}));
  }
  return places;
}

void QueenBoard::draw_places(Ui& ui, Rect rect, const Marks& marks, int limit) const {
  Camera camera;
  camera.frame(ui, board_window(rect), limit + 1, limit + 1, false);
  const Grid grid(ui, camera);
  grid.squares(match_.last());
  grid.numbers(std::nullopt);
  for (const int place : marks.all()) grid.winning_star(position_on(place));
}

void QueenBoard::start_on(int place, Link& link) const {
  kFrom.write_text(link, QueenRules::write(position_on(place)));
  link.erase(kForm.name);
}

// On a board of about the present size, and never in line with the corner.
void QueenBoard::shuffle(Random& random) {
  const int top = std::max(setup_side_, side_for(start())) - 1;
  const Square old = start();
  while (start() == old) {
    const int far = random.between(top / 2, top);
    const int near = random.between(far / 3, far - 1);
    set_start(random.chance(50) ? Square{near, far} : Square{far, near});
  }
}

void QueenBoard::settings(Ui& ui, Flow& flow) {
  const Square at = start();
  const auto ask = [&](std::string_view axis, int value, int other) {
    const std::string name = ui.say(concat({pebbles_ ? "queen.setup.heap_" : "queen.setup.", axis}));
    return flow.stepper({concat({"setup/", axis}), name, value, other == 0 ? 1 : 0, kLargestCoordinate});
  };
  if (const auto x = ask("x", at.x, at.y)) set_start({static_cast<int>(*x), at.y});
  if (const auto y = ask("y", at.y, at.x)) set_start({at.x, static_cast<int>(*y)});
  if (at != start()) setup_side_ = 0;
}

// The variant's sentence names the piece, but does not say how it moves.
std::string QueenBoard::own_rule(const Catalogue& strings) const {
  return variant().is_standard() ? "" : prompt(strings);
}

std::string QueenBoard::prompt(const Catalogue& strings) const {
  return say(strings,
             pebbles_ ? "prompt_heaps" : concat({"prompt.", kChessmanWords[static_cast<int>(man())]}));
}

std::string QueenBoard::move_name(const Catalogue& strings, std::string_view move) const {
  const std::vector<int64_t> numbers = *parse_counts(move);
  return square_name(strings, numbers[0], numbers[1]);
}

std::string QueenBoard::narration(const Catalogue& strings, int ply) const {
  const Square to = match_.move(ply);
  return strings.say(pebbles_ ? "queen.left_heaps" : "queen.moved", {{"x", to.x}, {"y", to.y}});
}

std::string QueenBoard::show(Ui& ui, const DuelScene& scene) {
  const bool has_heaps = pebbles_ && scene.mode != Mode::marking;
  if (has_heaps) card(ui, scene.stage, ui.theme.card);
  const std::optional<Square> chosen =
      has_heaps ? heaps_.show(ui, scene, match_.position(), start(), match_.mover()) : show_board(ui, scene);
  if (!chosen) return {};
  if (scene.mode == Mode::setting) set_start(*chosen);
  return scene.mode == Mode::marking ? concat({place_number(*chosen)}) : QueenRules::write(*chosen);
}

}  // namespace kavics::queen
