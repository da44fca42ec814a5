#pragma once

#include "core/key.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/panel.h"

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

std::string side_name(const Ui& ui, Side side);
// Who wins a start: Second where it is lost for the player to move, or else First.
std::string winner_name(const Ui& ui, bool is_lost);
// You, Computer, First or Second.
std::string player_name(const Ui& ui, Seating seating, Side side);
// The tone and the title; the game adds the text.
Status turn_status(const Ui& ui, Seating seating, Side mover);
Status end_status(const Ui& ui, Seating seating, Side winner);

// One line in a list of moves. A slip is a move that threw away the win.
void move_row(Ui& ui, Flow& flow, Side side, std::string_view name, std::string_view move, bool is_slip);

}  // namespace kavics
