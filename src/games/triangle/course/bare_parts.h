#pragma once

#include "games/triangle/view/figure.h"
#include "play/scene.h"

namespace kavics::triangle {

// The parts of a stage that has no numbers. What a fold leaves is shown by the piece that sticks out from
// under the flap: there is none when the sheet folds exactly in half.

// That piece is gold for a player who wants much of it, and red for one who wants little.
inline Colour overhang_colour(bool is_wanted) { return is_wanted ? kGold : Colour::hex(0xE8604C); }

// Each fold has a colour and a shape of its own.
void draw_fold_mark(Ui& ui, int fold, Point centre, float radius);
void draw_fold_line(Ui& ui, const Corners& corners, int fold);
void draw_overhang(Ui& ui, const Corners& corners, int fold, Colour colour);
// Folds it, from the first pass that asks.
void show_folding(Ui& ui, const Corners& corners, int fold, Colour overhang);
// A star or a cross, once the fold has been seen.
void draw_verdict(Ui& ui, Point centre, bool is_right);
// Room for the gold button: under the sheet, or beside it on a low stage.
Rect cut_go_row(Rect& area);
// For a sheet that was folded in vain: task/again.
inline Action show_again(Ui& ui, Rect row) {
  return again_button(ui, row, "stage") ? Action::press("task/again") : Action();
}

// A bar for what sticks out after each fold, and a line with a star for the goal.
struct Gauges {
  // Takes its room off the top of `area`.
  void show(Ui& ui, Rect& area) const;

  Sides sides{};
  std::vector<int> folds{0, 1, 2};
  double goal = 0;
  // Otherwise the goal is to get under the line.
  bool wants_more = true;
  // The bars are held back.
  bool is_blank = false;
};

// Pebble, by the corner from which it would fold.
void show_office(Ui& ui, Rect area, const Corners& corners, int fold, bool is_beaten);

}  // namespace kavics::triangle
