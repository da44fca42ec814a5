#pragma once

#include "ui/widgets/button.h"

namespace kavics {

// A rounded surface with a soft shadow.
void card(Ui& ui, Rect rect, Colour colour);
// The same for a stage whose pieces lie on felt, or on some other dark cloth.
void felt(Ui& ui, Rect rect, Colour colour = kFelt);
// A stage less its padding, which is thinner on a small one.
Rect inside_stage(Rect stage);

// The stage of a scene: a cloth, or else a card. Nodes added while it lives are inside its node, `stage`.
struct Stage {
  // Takes its padding off `area`.
  Stage(Ui& ui, Rect& area, std::string label, std::optional<Colour> cloth = {}, bool is_tappable = false);

  Ui::Group group;
};

// Equal cells in rows that fill `area`, the last row centred. There are as many columns as make things
// largest that are `aspect` times as wide as high.
std::vector<Rect> cells_in(Rect area, int count, float aspect = 1);

// A stage, and a panel to read or to set things in: beside it, or under it in portrait.
struct Panel {
  // A low panel leaves more of a portrait screen to the stage.
  Panel(Ui& ui, Rect area, bool is_low = false);

  Rect stage;
  Rect words;
};

// Whether a figure's area, inside its margins, has no room for anything beside the stage.
bool is_narrow_figure(Rect area);
// Takes a figure's stage out of `area`. That keeps a column beside it, or if it is narrow `foot` under it.
// The page lays the figure's menu over the bottom right corner, so the caller leaves kTouchSize there.
Rect cut_figure(Ui& ui, Rect& area, float foot);

inline constexpr float kFooterHeight = kTouchSize + 2 * 10;
// Takes a row for buttons off the bottom of a card, under a rule.
Rect cut_footer(Ui& ui, Rect& card);

// Fills `area` from the top, in as few rows as fit. Returns the id of the one that was pressed, or nothing.
std::string button_rows(Ui& ui, Rect area, const std::vector<Button>& all);
float button_rows_height(const Ui& ui, float width, const std::vector<Button>& all);

}  // namespace kavics
