#include "games/queen/view/board.h"

namespace kavics::queen {

std::unique_ptr<Board> QueenBoard::open(Fields& fields) {
  const Result<Square> named = read_start(kFrom.read_text(fields));
  if (!named) fields.refuse(named.problem());
  QueenRules rules{named ? *named : Square{1, 1}, read_movement(fields)};
  if (!kFrom.is_in(fields)) rules.from = usual_start(rules.movement);
  if (const Problem problem = check_start(rules.movement, rules.from)) fields.refuse(*problem);
  auto board = std::make_unique<QueenBoard>(rules, kLast.read<Last>(fields), kForm.read<bool>(fields));
  board->board_side_ = kBoardSide.read(fields);
  return board;
}

void QueenBoard::save_rules(Link& link) const {
  kFrom.write_text(link, QueenRules::write(start()));
  write_movement(link, movement());
  kForm.write(link, pebbles_);
  kBoardSide.write(link, board_side_);
}

void QueenBoard::set_start(Square square) {
  refused_start_ = check_start(movement(), square);
  if (!refused_start_) restart({square, movement()});
}

bool QueenBoard::is_place(int place) const {
  return place > 0 && place < kLargestSide * kLargestSide && !movement().is_rock(position_on(place));
}

// A square with no move is not asked for, since the board already shows what it is.
std::vector<int> QueenBoard::places_up_to(int limit) const {
  std::vector<int> places;
  for (int sum = 1; sum <= 2 * limit; ++sum) {
    for (int x = std::max(sum - limit, 0); x <= std::min(sum, limit); ++x) {
      if (!check_start(movement(), {x, sum - x})) places.push_back(place_number({x, sum - x}));
    }
  }
  return places;
}

// Other rules can have thousands of winning squares, so a hint keeps to those near the corner.
int QueenBoard::limit_in_play() const {
  const Square at = match_.position();
  return std::min(std::max(at.x, at.y),
                  movement().name() == Chessman::queen ? kLargestCoordinate : limits().most);
}

// As near to the corner as she can get, short of ending the game.
std::string QueenBoard::greedy_move() const {
  Square best = match_.position();
  for (const Square to : movement().reach(match_.position())) {
    if (!movement().is_goal(to) && to.x + to.y < best.x + best.y) best = to;
  }
  return QueenRules::write(best);
}

std::string QueenBoard::position_spoken(const Catalogue& strings) const {
  const Square at = match_.position();
  return say(strings, pebbles_ ? "position.heaps" : "position", {{"x", at.x}, {"y", at.y}});
}

void QueenBoard::start_on(int place, Link& link) const {
  kFrom.write_text(link, QueenRules::write(position_on(place)));
  link.erase(kForm.name);
}

// On a board of about the present size, and never in line with the corner.
void QueenBoard::shuffle(Random& random) {
  const int top = std::max(setup_side_, side_for(start())) - 1;
  const Square old = start();
  for (int tries = 0; tries < 100 && start() == old; ++tries) {
    const int far = random.between(top / 2, top);
    const int near = random.between(far / 3, far - 1);
    set_start(random.chance(50) ? Square{near, far} : Square{far, near});
  }
  refused_start_.reset();
}

void QueenBoard::settings(Ui& ui, Flow& flow) {
  const Square at = start();
  const auto ask = [&](std::string_view axis, int Square::*own, int other) {
    const std::string name = ui.say(concat({pebbles_ ? "queen.setup.heap_" : "queen.setup.", axis}));
    const auto value =
        flow.stepper({concat({"setup/", axis}), name, at.*own, other == 0 ? 1 : 0, kLargestCoordinate});
    if (!value) return;
    Square to = at;
    to.*own = static_cast<int>(*value);
    // The plus and the minus step over what is no start.
    const int way = to.*own - at.*own;
    while (std::abs(way) == 1 && check_start(movement(), to) && to.*own % kLargestCoordinate != 0)
      to.*own += way;
    set_start(to);
  };
  ask("x", &Square::x, at.y);
  ask("y", &Square::y, at.x);
  if (refused_start_) flow.alert(explain(ui, *refused_start_));
  if (at != start()) setup_side_ = 0;
}

std::string QueenBoard::goal_in_words(const Catalogue& strings) const {
  return strings.say(match_.last() == Last::wins ? "queen.goal.wins" : "queen.goal.loses");
}

// The variant's sentence names the piece, but does not say how it moves.
std::string QueenBoard::own_rule(const Catalogue& strings) const {
  if (variant().is_standard()) return {};
  if (movement().name() && movement().rocks().empty()) return prompt(strings);
  return say(strings, "rule",
             {{"moves", steps_in_words(strings, movement().steps())}, {"goal", goal_in_words(strings)}});
}

std::string QueenBoard::prompt(const Catalogue& strings) const {
  const std::optional<Chessman> name = movement().name();
  if (name && movement().rocks().empty())
    return say(strings,
               pebbles_ ? "prompt_heaps" : concat({"prompt.", kChessmanWords[static_cast<int>(*name)]}));
  // Paper has no Rules button, so there the string is the whole rule.
  return say(strings, "prompt.own", {{"goal", goal_in_words(strings)}, {"rule", own_rule(strings)}});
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
  const std::optional<Square> chosen =
      pebbles_ && scene.mode != Mode::marking ? show_heaps(ui, scene) : show_board(ui, scene);
  if (!chosen) return {};
  if (scene.mode == Mode::setting) set_start(*chosen);
  return scene.mode == Mode::marking ? concat({place_number(*chosen)}) : QueenRules::write(*chosen);
}

}  // namespace kavics::queen
