#pragma once

#include "games/coins/model/knowledge.h"
#include "ui/widgets/flow.h"

namespace kavics::coins {

// Small pictures of a position and of a flip, and grids of them in a panel.

void draw_pattern(Ui& ui, Rect rect, const Table& table, Coins coins, bool possible = true);
void draw_flip(Ui& ui, Rect rect, const Table& table, Coins flip);
// The place for a flip that is still to come.
void draw_slot(Ui& ui, Rect rect);
// One place in a row: first come the flips that are `made`, then faintly those that are `coming`, then slots.
void draw_place(Ui& ui, Rect rect, const Table& table, int index, const Plan& made, const Plan& coming);
inline void strike_out(Ui& ui, Rect rect, Colour colour, float width) {
  ui.paint.line(rect.at(0.12f, 0.88f), rect.at(0.88f, 0.12f), colour, width);
}
// For a hint: a gold frame round a picture, and rings round some of its coins.
void point_at_tile(Ui& ui, Rect rect);
void ring_coins(Ui& ui, Rect rect, const Table& table, Coins corners);
std::string pattern_name(const Catalogue& strings, const Table& table, Coins coins);
// Says so if there are none.
std::string pattern_names(const Catalogue& strings, const Table& table, const std::vector<Coins>& patterns);

// Every pattern, with those outside `belief` struck out.
void pattern_grid(Ui& ui, Flow& flow, const Knowledge& knowledge, Belief belief);

// The first three paragraphs of the rules, which depend on the goal.
std::vector<std::string> table_rules(const Catalogue& strings, const Table& table);

// How many coins, and the goal. Returns whether they changed.
bool table_settings(Ui& ui, Flow& flow, Table& table);

}  // namespace kavics::coins
