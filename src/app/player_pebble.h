#pragma once

#include "store/players.h"
#include "ui/ui.h"

namespace kavics {

// A player's pebble, with its face. Once the colours run out, it also wears a number.
void draw_player(Ui& ui, Point centre, float radius, const Player& player);
// Such as Teal, or Teal 2.
std::string pebble_name(const Catalogue& strings, const Player& player);
// The player's own, or else the pebble's.
std::string name_of(const Catalogue& strings, const Player& player);

}  // namespace kavics
