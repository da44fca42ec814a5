#pragma once

#include "games/coins/model/table.h"
#include "ui/ui.h"

namespace kavics::coins {

inline constexpr std::string_view kLyingId = "coins/lying";

// The table at one instant.
struct Pose {
  Coins coins = 0;
  Coins flipping = 0;
  float flip_progress = 0;
  float turn = 0;     // steps that the coins have been carried from their corners
  float bearing = 0;  // steps that the wood had turned before that
  float blindfold = 0;
  Coins covered = ~0;  // the coins that the blindfold is over
};

// The direction of a corner from the centre. Corner 0 is the first clockwise from the top left.
float corner_angle(int n, float index);
std::string corner_name(const Catalogue& strings, int n, int index);
// The names of the corners in a flip, as a list.
std::string corner_names(const Catalogue& strings, const Table& table, Coins flip);
// Heads or tails for each corner, clockwise.
std::string face_names(const Catalogue& strings, const Table& table, Coins coins);

// How the coins lie, and the flip that comes next, for a screen reader.
std::string say_coming(const Catalogue& strings, const Table& table, Coins coins, Coins flip);

void draw_coin(Ui& ui, Point centre, float radius, float angle, float blindfold = 0);

// A table that fills a rectangle however it is turned.
class TableView {
 public:
  TableView(Ui& ui, Rect rect, Table table);

  Point centre() const { return centre_; }
  float reach() const { return reach_; }
  Point corner(float index) const { return centre_ + polar(corner_angle(table_.n, index), ring_); }

  void draw(const Pose& pose) const;
  // Rings round the corners of a flip, with a tick once it is the player's own choice.
  void mark(Coins corners, bool ticked) const;
  // Coloured rings, which `spread` widens by that share of a coin.
  void halo(Coins corners, Colour colour, float spread = 0) const;
  // For a hint: a gold ring and an arrow at each of these corners.
  void point_at(Coins corners) const;
  // Clockwise along the rim.
  void turn_arrow(float from, float sweep, Colour colour) const;
  // Makes each corner a toggle, and returns `chosen` with any that was tapped changed. The labels say how
  // the coins lie that are not covered.
  Coins choose(Coins chosen, Coins faces, Coins covered = 0) const;
  // For a table that is looked at or turned, but not tapped.
  void describe(Coins faces, bool draggable = false) const;

 private:
  Ui& ui_;
  Table table_;
  Point centre_;
  float reach_;
  float ring_;
  float coin_;
  float rounding_;
};

}  // namespace kavics::coins
