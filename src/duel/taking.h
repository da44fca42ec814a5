#pragma once

#include "duel/targets.h"
#include "duel/track.h"
#include "ui/widgets/amount.h"

namespace kavics {

// For the button that makes it. With 0 none has been chosen yet.
std::string name_of_take(const Catalogue& strings, int take);

// Pebbles along a track, which are taken from its far end. Each leaves the mark of whoever took it.
struct PebbleRow {
  PebbleRow(std::string its_id, int count) : id(std::move(its_id)), left(count), taken_at(count) {}

  // `ply` is 0 for what had gone before the game began.
  void take(int count, int ply);
  // With `has_goal`, the pebble that goes last is the star.
  void draw(Ui& ui, const Track& track, const DuelScene& scene, bool has_goal) const;

  std::string id;
  int left;
  std::vector<int> taken_at;
  // How many a finger would take now.
  int picked = 0;
};

// The stage of a game in which pebbles are taken from one pile, up to a cap.
class Taking {
 public:
  struct Spec {
    // The pile when it was whole, when the game began, and after each move.
    std::vector<int> piles;
    int cap = 0;
    // The other player's cap after a take.
    std::function<int(int)> cap_after;
    int times = 0;         // where that is a multiple of the take
    int taken_before = 0;  // added to a take to write its move
    // What is left as blocks, from the last pebble outwards, for a hint or for what a child has found.
    std::vector<int> blocks;
    // The sizes that a block can have, to be shown under the pebbles.
    std::vector<int> sizes;

    int left() const { return piles.back(); }
    int ply() const { return count_of(piles) - 2; }
  };

  // Returns the move that has just been tried.
  std::string show(Ui& ui, const DuelScene& scene, const Spec& spec);

 private:
  std::string show_pebbles(Ui& ui, Rect area, const DuelScene& scene, const Spec& spec, bool is_direct);

  Amount amount_;
  int shown_left_ = -1;
};

}  // namespace kavics
