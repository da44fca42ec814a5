#pragma once

#include "games/coins/model/knowledge.h"
#include "ui/widgets/flow.h"

namespace kavics::coins {

// Small pictures of a position and of a flip, and grids of them in a panel.

void draw_pattern(Ui& ui, Rect rect, const Table& table, Coins coins, bool possible = true);
void draw_flip(Ui& ui, Rect rect, const Table& table, Coins flip);
std::string pattern_name(const Ui& ui, const Table& table, Coins coins);

// Every pattern, with those outside `belief` struck out.
void pattern_grid(Ui& ui, Flow& flow, const Knowledge& knowledge, Belief belief, bool small = false);
void flip_grid(Ui& ui, Flow& flow, const Table& table, const Plan& flips);

// The positions that win.
void goal_grid(Ui& ui, Flow& flow, const Table& table);

// The first three paragraphs of the rules, which depend on the goal.
std::vector<std::string> table_rules(const Ui& ui, const Table& table);

// How many coins, and the goal. Returns whether they changed.
bool table_settings(Ui& ui, Flow& flow, Table& table);

}  // namespace kavics::coins
