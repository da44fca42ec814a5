#pragma once

#include "support/player.h"

namespace kavics::test {

// Play of every game, in each of the roles that it offers, as a name for the test and a link.
struct PlayCase {
  std::string name;
  std::string game;
  std::string link;
};
std::vector<PlayCase> every_play();

// Taps the stage at random until the person has moved, and then waits for the computer. It knows no game.
// Returns false if the game is over.
bool make_move(Player& player, Random& random);
// Gives up where that is offered, since some games need not end.
void play_to_end(Player& player, Random& random);

bool is_over(Player& player);
// The open game as its link, without the options and the counts of help.
std::string game_of(Player& player);
// The same of any link.
std::string game_in(std::string_view link);
// Looks through New game's earlier games for this one. If it is there, it is left open.
bool brings_back(Player& player, const std::string& game);
// Presses a button of the panel, pausing a race first if there is no panel.
void press_panel(Player& player, std::string_view id);

}  // namespace kavics::test
