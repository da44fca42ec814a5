#include "duel/duel.h"

#include "play/seating.h"
#include "play/wording.h"

namespace kavics {

Duel Duel::restarted() const { return opened(board->link()); }

Duel Duel::opened(const Link& link) const {
  Fields fields(link);
  return {open, open(fields), seating, seed};
}

bool Duel::is_computer_trapped() const {
  constexpr int kMostInSight = 8;
  AnyMatch& game = match();
  const int ply = game.ply();
  if (!is_computer_due() || !game.is_lost_at(ply)) return false;
  const int options = count_of(game.prospects());
  bool is_trapped = options <= kMostInSight;
  for (int option = 0; option < options && is_trapped; ++option) {
    game.play(game.option(option));
    is_trapped = game.is_over() || std::ranges::any_of(game.prospects(), &Prospect::wins_at_once);
    game.seek(ply);
  }
  return is_trapped;
}

Duel Duel::on_place(int place) const {
  Link link = board->link();
  board->start_on(place, link);
  return opened(link);
}

Marks Duel::winning_places(int limit) const {
  Marks winning;
  for (const int place : board->places_up_to(limit)) {
    const std::optional<bool> told = board->is_winning_place(place);
    if (told ? *told : on_place(place).match().is_lost_at(0)) winning.toggle(place);
  }
  return winning;
}

std::string Duel::rule(const Catalogue& strings) const {
  const std::string own = board->own_rule(strings);
  return own.empty() ? board->variant().sentence(strings) : own;
}

std::vector<std::string> Duel::rules(const Catalogue& strings) const {
  if (!board->variant().is_standard()) return {rule(strings), strings.say("variant.changed")};
  if (!board->own_rule(strings).empty()) return {rule(strings)};
  const bool* is_pebbles = board->pebble_form();
  if (is_pebbles && *is_pebbles) return {board->say(strings, "rules.pebbles")};
  return numbered_rules(strings, board->game());
}

std::string Duel::advice_on(const Catalogue& strings, std::string_view key) const {
  return board->has_usual_pattern() ? board->say(strings, key) : strings.say(concat({"duel.", key}));
}

std::string Duel::advice_for_ending(const Catalogue& strings, std::string_view key) const {
  return strings.say(concat({key, match().last() == Last::loses ? ".loses" : ""}));
}

DuelScene Duel::scene(Clues clues) const {
  return {.board = board.get(),
          .mode = match().is_over() || is_computer_due() ? Mode::watching : Mode::moving,
          .clues = std::move(clues),
          .you = seating.you};
}

std::string Duel::news(const Catalogue& strings) const {
  const int ply = match().ply();
  if (ply == 0) return strings.say("duel.position", {{"position", board->position_spoken(strings)}});
  return concat({player_name(strings, seating, mover_at(ply - 1)), ": ", board->narration(strings, ply)});
}

std::string Duel::hint(const Catalogue& strings, int step, const Advice& advice) const {
  if (step == 1) return advice_on(strings, "hint.question");
  if (step == 2)
    return board->has_usual_pattern() ? board->idea(strings) : advice_for_ending(strings, "duel.hint.idea");
  constexpr std::string_view kKeys[] = {"hint.move", "hint.lost", "hint.hopeless"};
  return strings.say(kKeys[static_cast<int>(advice.prospect)],
                     {{"moves", move_names(strings, advice.moves)}});
}

std::string Duel::move_names(const Catalogue& strings, const std::vector<std::string>& moves) const {
  constexpr int kMostNamed = 3;
  std::vector<std::string> names;
  for (int i = 0; i < std::min(count_of(moves), kMostNamed); ++i)
    names.push_back(board->move_name(strings, moves[i]));
  std::string list = join(names, concat({" ", strings.say("duel.or"), " "}));
  if (count_of(moves) <= kMostNamed) return list;
  return strings.say("duel.and_more", {{"moves", list}, {"count", count_of(moves) - kMostNamed}});
}

}  // namespace kavics
