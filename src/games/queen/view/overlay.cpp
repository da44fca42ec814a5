#include "games/queen/view/overlay.h"

#include "ui/widgets/icon.h"

namespace kavics::queen {
namespace {

// More replies than this would be a tangle.
constexpr int kMostArrows = 6;

Square square_of(std::string_view move) { return *read_start(move); }

}  // namespace

Square Overlay::end_of(Square from, PieceStep step, int way) const {
  // Beyond the queen, a line could not matter to her.
  const Square last = is_marking() ? Square{side - 1, side - 1} : match.position();
  do {
    const Square next{from.x + way * step.dx, from.y + way * step.dy};
    if (std::min(next.x, next.y) < 0 || next.x > last.x || next.y > last.y || movement().is_rock(next)) break;
    from = next;
  } while (step.rides);
  return from;
}

Point Overlay::short_of(Square from, Square to) const {
  const float squares = std::max(std::abs(from.x - to.x), std::abs(from.y - to.y));
  return mix(grid.centre(to), grid.centre(from), 0.4f / squares);
}

// Dots show the squares that could still be marked, and a cross any wrong mark that a line runs through.
void Overlay::draw_free_squares(const Marks& stars) const {
  for (const Square square : squares_of(side)) {
    if (check_start(movement(), square)) continue;
    bool has_line = false;
    for (const Square to : movement().reach(square))
      has_line = has_line || movement().is_goal(to) || stars.has(place_number(to));
    const bool has_star = stars.has(place_number(square));
    // The line may come from a mark that is itself wrong.
    if (has_star && has_line && !match.is_lost(square)) draw_cross(ui, grid.centre(square), stroke(0.14f));
    if (!has_star && !has_line) ui.paint.disc(grid.centre(square), stroke(0.1f), ui.theme.first.faded(0.6f));
  }
}

void Overlay::draw_lines(Square square) const {
  const float grown = ease_out(ui.motion.appear(concat({"lines/", place_number(square)}), kSlow));
  for (const PieceStep step : movement().steps()) {
    const Square end = end_of(square, step, 1);
    if (end == square) continue;
    const Point rim = short_of(end, square);
    ui.paint.line(rim, mix(rim, grid.centre(end), grown), ui.theme.second.faded(0.38f), stroke(0.11f));
  }
}

void Overlay::draw_reach() const {
  const Square at = match.position();
  for (const PieceStep step : movement().steps()) {
    const Square end = end_of(at, step, -1);
    if (end == at) continue;
    ui.paint.arrow(grid.centre(at), grid.centre(end), ui.theme.of(scene.look_of(match.mover())).faded(0.6f),
                   stroke(0.05f));
  }
}

bool Overlay::is_ahead(int place) const {
  const Square square = position_on(place);
  return square.x <= match.position().x && square.y <= match.position().y;
}

Marks Overlay::starred() const {
  Marks all = scene.known;
  const auto add = [&all](int place) {
    if (!all.has(place)) all.toggle(place);
  };
  for (const int place : scene.clues.places.all()) {
    if (!is_marking() && (match.is_over() || is_ahead(place))) add(place);
  }
  // A finished game of the first part shows the traps that it went through.
  for (int ply = 0; scene.is_plain && !is_marking() && match.is_over() && ply < match.ply(); ++ply) {
    if (match.is_lost_at(ply)) add(place_number(match.position(ply)));
  }
  for (const int place : scene.marks.all()) add(place);
  return all;
}

void Overlay::draw_places() const {
  const Clues& clues = scene.clues;
  const bool has_hint = clues.step != 0 && !clues.is_win_in_reach;
  const bool is_sieve = is_marking() && (scene.is_plain || has_hint);
  if (is_sieve || has_hint) {
    // An invented piece may have goals all along two edges, and the nearest are enough.
    for (const Square square : squares_of(std::min(side, 20))) {
      if (!movement().is_goal(square)) continue;
      // Where the last move loses, the end is only a place to look at.
      match.last() == Last::wins
          ? draw_lines(square)
          : ui.paint.ring(grid.centre(square), grid.cell() * 0.6f, ui.theme.second, stroke(0.08f));
    }
  }
  const Marks stars = starred();
  for (const int place : is_marking() ? clues.places.all() : std::vector<int>()) {
    if (!stars.has(place)) draw_lines(position_on(place));
  }
  for (const int place : stars.all()) {
    if (is_sieve || (has_hint && clues.places.has(place))) draw_lines(position_on(place));
  }
  for (const int place : stars.all()) {
    const bool is_fresh = is_marking() && scene.marks.has(place);
    const float grown = is_fresh ? ease_back(ui.motion.appear(concat({"mark/", place}), kGentle)) : 1;
    grid.winning_star(position_on(place), grown);
  }
  if (!is_marking()) return;
  if (scene.is_plain && !ui.on_paper && ui.paint.draws()) draw_free_squares(stars);
  const float radius = grid.cell() * 0.44f;
  for (const int place : clues.asked.all())
    ui.paint.ring(grid.centre(position_on(place)), radius, ui.theme.first, stroke(0.05f));
  for (const int place : clues.places.all())
    ui.paint.ring(grid.centre(position_on(place)), radius, kGold, stroke(0.1f));
  for (const int place : clues.ruled_out.all()) {
    // A hint's lines say the same more clearly.
    if (!has_hint || match.last() == Last::loses || stars.has(place))
      draw_cross(ui, grid.centre(position_on(place)), stroke(0.14f));
  }
}

void Overlay::draw_advice() const {
  if (is_marking()) return;
  const Clues& clues = scene.clues;
  const Square at = match.position();
  const Colour rival = ui.theme.of(scene.look_of(other(match.mover())));
  const bool is_idea = clues.step == Clues::kIdea;
  const bool has_arrows = (is_idea || clues.step == 0) && count_of(clues.refuted) <= kMostArrows;
  // Where the idea adds no star, it shows how she moves.
  if (is_idea && (clues.is_win_in_reach ||
                  std::ranges::none_of(clues.places.all(), [this](int place) { return is_ahead(place); })))
    draw_reach();
  for (const Square to : clues.is_win_in_reach ? movement().reach(at) : std::vector<Square>()) {
    if (movement().is_goal(to))
      ui.paint.ring(grid.centre(to), std::max(grid.cell() * 0.42f, 10.f), kTeal, stroke(0.08f));
  }
  for (const Clues::Refutation& each :
       clues.is_win_in_reach ? std::vector<Clues::Refutation>() : clues.refuted) {
    const Point from = grid.centre(square_of(each.move));
    if (has_arrows && !each.reply.empty())
      ui.paint.arrow(from, short_of(square_of(each.move), square_of(each.reply)), rival, stroke(0.04f));
    draw_cross(ui, from, std::max(stroke(0.13f), 3.f));
  }
  // From a trap no move was to blame.
  if (clues.slip > 0 && clues.slip < match.ply() && !match.is_lost_at(clues.slip - 1))
    draw_cross(ui, grid.centre(match.position(clues.slip)), std::max(stroke(0.2f), 5.f));
  for (const std::string& move : scene.clues.suggested) {
    const Point to = grid.centre(square_of(move));
    const float radius = grid.queen_radius() * 0.9f;
    const Point from = grid.centre(at);
    const Point rim = mix(to, from, std::min(radius / distance(from, to), 0.5f));
    ui.paint.arrow(from, rim, ui.theme.gold_ink, std::max(stroke(0.08f), 3.f));
    ui.paint.ring(to, radius, ui.theme.gold_ink, std::max(stroke(0.08f), 3.f));
  }
}

void Overlay::draw_trail(Point queen) const {
  const float size = std::clamp(grid.cell() * 0.13f, 3.5f, 14.f);
  for (int ply = match.ply(); ply >= 1; --ply) {
    const Point from = grid.centre(match.position(ply - 1));
    const Point to = ply == match.ply() ? grid.centre(queen) : grid.centre(match.position(ply));
    ui.paint.line(from, to, ui.theme.of(scene.look_of_mover(ply - 1)).faded(0.7f), size * 0.7f);
  }
  for (int ply = 0; ply < match.ply(); ++ply) {
    const Side look = scene.look_of_mover(ply);
    player_mark(ui, look, grid.centre(match.position(ply)), size, ui.theme.of(look));
  }
}

void Overlay::draw_halo(Point queen) const {
  const int place = place_number(match.position());
  const bool is_trapped = scene.clues.is_lost || scene.known.has(place) || scene.marks.has(place);
  const bool has_landed = distance(queen, place_of(match.position())) < 0.1f;
  if (!has_landed || !(is_trapped || match.is_over())) return;
  const Point at = grid.centre(queen);
  if (match.is_over())
    return ui.paint.disc(at, grid.queen_radius() * 1.12f, ui.theme.of(scene.look_of(match.winner())));
  ui.paint.disc(at, grid.queen_radius() * 1.17f, kGold);
}

}  // namespace kavics::queen
