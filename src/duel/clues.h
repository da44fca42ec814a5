#pragma once

#include "duel/places.h"

namespace kavics {

// What a hint, a review or a lost game draws over a position. All of it is worked out from the match, so it
// is true under every rule. Each step of a hint keeps what the one before has shown.
struct Clues {
  // Where to look: the end of the game, and the moves that hand it over.
  static constexpr int kLook = 1;
  // The winning places, and the moves that hand one of them over.
  static constexpr int kIdea = 2;
  // The `suggested` moves, or while marking every winning place.
  static constexpr int kAnswer = 3;
  // A move that loses, and the reply that shows it. No reply is needed if the move ends the game.
  struct Refutation {
    std::string move;
    std::string reply;
  };

  // Of the hint, or 0.
  int step = 0;
  // Moves for the answer or a review to point at.
  std::vector<std::string> suggested;
  // Every move that wins. A board may only use them to say where to look.
  std::vector<std::string> winning;
  // One move would win the game now. Light up the goal.
  bool is_win_in_reach = false;
  // No move wins. Only the answer says so.
  bool is_lost = false;
  // Moves from the position on show, to be crossed out. Where there are very many, only a few of them.
  std::vector<Refutation> refuted;
  // Winning places. Short of the answer they leave out those that would give it away.
  Marks places;
  // While marking: the places to think about next, and those that are shown not to be winning.
  Marks asked;
  Marks ruled_out;
  // In a game that a person has lost: the ply that her fatal move led to, or 0. `places` then has the
  // winning places that the game went through.
  int slip = 0;
};

// A cross that can be seen on any ground.
void draw_cross(Ui& ui, Point centre, float radius);

}  // namespace kavics
