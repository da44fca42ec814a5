// How a duel works out its clues.
#include "duel/duel.h"

namespace kavics {
namespace {

// Refuting a move costs a look at every reply, so of more moves than this only a few are tried.
constexpr int kMostRefuted = 64;
constexpr int kFewRefuted = 8;

// One that ends the game, if there is one. Nothing once it is over.
std::string best_reply(const AnyMatch& match, uint32_t seed) {
  return match.is_over() ? "" : match.reply(Opponent::perfect, seed);
}

}  // namespace

void draw_cross(Ui& ui, Point centre, float radius) {
  for (const bool is_edge : {true, false}) {
    for (const Point arm : {Point{radius, radius}, Point{radius, -radius}})
      ui.paint.line(centre - arm, centre + arm, is_edge ? kWhite : kRust, radius * 0.5f + (is_edge ? 3 : 0));
  }
}

Clues Duel::clues(int step) const {
  AnyMatch& game = match();
  const int ply = game.ply();
  const bool is_answer = step == Clues::kAnswer;
  Clues found{.step = step, .is_lost = is_answer && game.is_lost_at(ply)};
  if (step > 1) found.places = winning_places(board->limit_in_play());
  const auto hide_place = [&] {
    const int here = board->place_at(game.ply());
    if (!is_answer && found.places.has(here)) found.places.toggle(here);
  };
  hide_place();

  std::vector<std::string> answers;
  found.winning = winning_moves(game);
  if (is_answer) found.suggested = found.winning;
  for (const std::string& move : found.winning) {
    game.play(move);
    found.is_win_in_reach = found.is_win_in_reach || game.is_over();
    answers.push_back(game.key());
    hide_place();
    game.seek(ply);
  }

  const std::vector<Prospect> prospects = game.prospects();
  const int stride = count_of(prospects) > kMostRefuted ? count_of(prospects) / kFewRefuted : 1;
  for (int i = count_of(prospects) - 1; i >= 0; i -= stride) {
    if (prospects[i].wins) continue;
    const std::string move = game.option(i);
    game.play(move);
    const std::string reply = best_reply(game, seed);
    if (!reply.empty()) game.play(reply);
    // A reply that lands where a winning move would is the answer in disguise.
    const bool is_shown =
        game.is_over() || (step > 1 && (is_answer || !std::ranges::count(answers, game.key())));
    if (is_shown) found.refuted.push_back({move, reply});
    game.seek(ply);
  }
  return found;
}

int Duel::slip() const {
  int found = 0;
  for (int ply = match().ply(); ply > 0; --ply) {
    if (!seating.is_person(mover_at(ply - 1))) continue;
    if (match().is_lost_at(ply)) break;
    found = ply;
  }
  return found;
}

Clues Duel::why_lost() const {
  const AnyMatch& game = match();
  if (!game.is_over() || person_has_won()) return {};
  Clues found{.slip = slip()};
  // The traps since her last good move.
  for (int ply = game.ply(); ply >= 0; --ply) {
    if (!game.is_lost_at(ply)) continue;
    if (ply > 0 && seating.is_person(mover_at(ply - 1))) break;
    if (const int place = board->place_at(ply); place > 0) found.places.toggle(place);
  }
  return found;
}

}  // namespace kavics
