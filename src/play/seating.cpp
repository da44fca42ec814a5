#include "play/seating.h"

namespace kavics {
namespace {

std::string say_of(const Catalogue& strings, std::string_view key, Seating seating, Side side) {
  const std::string_view who = seating.two_people() ? word(side) : side == seating.you ? "you" : "computer";
  return strings.say(concat({key, ".", who}));
}

}  // namespace

Seating read_seating(Fields& fields, const Key& you) {
  // A game's own roles add to first and second; they do not replace them.
  const std::string side = fields.word(you.name);
  const Key& sides = side == kSideWords[0] || side == kSideWords[1] ? kYou : you;
  return {kOpponent.read<Opponent>(fields), sides.read<Side>(fields)};
}

void save_seating(Link& link, Seating seating, uint32_t seed, const Key& you) {
  kOpponent.write(link, seating.opponent);
  if (!seating.two_people()) you.write(link, seating.you);
  kSeed.write(link, seed);
}

void seating_settings(Flow& flow, Seating& seating, std::string_view key, Words roles) {
  flow.choose("setup/opponent", "setup.opponent", kOpponentWords, seating.opponent);
  if (!seating.two_people()) flow.choose("setup/you", key, roles, seating.you);
}

std::string side_name(const Catalogue& strings, Side side) {
  return strings.say(concat({"player.", word(side)}));
}

std::string winner_name(const Catalogue& strings, bool is_lost) {
  return side_name(strings, is_lost ? Side::second : Side::first);
}

std::string player_name(const Catalogue& strings, Seating seating, Side side) {
  return say_of(strings, "player", seating, side);
}

Prompt turn_prompt(const Catalogue& strings, Seating seating, Side mover) {
  return {.tone = tone_of(mover),
          .lead = say_of(strings, "turn", seating, mover),
          .has_hint = true,
          .has_undo = true,
          .has_new_game = true};
}

Prompt end_prompt(const Catalogue& strings, Seating seating, Side winner) {
  return {.tone = seating.is_person(winner) ? Tone::win : Tone::calm,
          .lead = say_of(strings, "winner", seating, winner),
          .has_undo = true,
          .has_new_game = true};
}

}  // namespace kavics
