#pragma once

#include "duel/board.h"
#include "games/queen/model/movement.h"

namespace kavics::queen {

inline constexpr std::string_view kChessmanWords[] = {"queen", "rook", "king"};
inline constexpr Key kChessman = Key::choice("piece", Key::Role::rule, kChessmanWords).quiet();
// In the rule's sentence, a tap on either of these two takes it away.
inline constexpr std::string_view kNoList[] = {""};
inline constexpr Key kPieceSteps{.name = "steps", .role = Key::Role::rule, .offers = kNoList};
inline constexpr Key kRocks{.name = "rocks", .role = Key::Role::rule, .offers = kNoList};
inline constexpr const Key* kVariantKeys[] = {&kChessman, &kPieceSteps, &kRocks, &kLast};

// The piece and the rocks of a link. Steps that have a name are written by that name.
Movement read_movement(Fields& fields);
void write_movement(Link& link, const Movement& movement);

// "1 left and 2 down; 1 left, any number of times"
std::string steps_in_words(const Catalogue& strings, const Steps& steps);

}  // namespace kavics::queen
