#pragma once

#include "core/key.h"
#include "play/round.h"

namespace kavics {

// The parts of a Play screen that every game for two shares.

// Long enough to see one's own move land before the computer's.
inline constexpr float kThinkingPause = 600;

inline constexpr Key kOpponent =
    Key::choice("opponent", Key::Role::setting, kOpponentWords, static_cast<int>(Opponent::fair))
        .offered("setup.opponent");
// A game with roles of its own declares this key again, with First's role first.
inline constexpr Key kYou = Key::choice("you", Key::Role::setting, kSideWords).offered("setup.you");

Seating read_seating(Fields& fields, const Key& you = kYou);
void save_seating(Link& link, Seating seating, uint32_t seed, const Key& you = kYou);
// `key` names the strings of the two roles, as choice_of expects.
void seating_settings(Flow& flow, Seating& seating, std::string_view key, Words roles = kSideWords);

std::string side_name(const Catalogue& strings, Side side);
// Who wins a start: Second where it is lost for the player to move, or else First.
std::string winner_name(const Catalogue& strings, bool is_lost);
// You, Computer, First or Second.
std::string player_name(const Catalogue& strings, Seating seating, Side side);
// The tone and the lead of free play, and its buttons; the game adds the text.
Prompt turn_prompt(const Catalogue& strings, Seating seating, Side mover);
Prompt end_prompt(const Catalogue& strings, Seating seating, Side winner);

}  // namespace kavics
