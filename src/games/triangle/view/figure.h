#pragma once

#include "games/triangle/model/folding.h"
#include "ui/ui.h"

namespace kavics::triangle {

// To three places, and to more where three would read as the limit, or as a goal that was just missed.
std::string share_text(const Catalogue& strings, double share, double goal = kGoal);
// Also to more where it would read as another fold's different share.
std::string share_text(const Catalogue& strings, const Sides& sides, int fold, double goal = kGoal);
// A sentence about one fold, with its {side} and {share}.
std::string say_of_fold(const Catalogue& strings, std::string_view key, const Sides& sides, int fold,
                        double goal = kGoal);
// 0.6, 0.615
std::string goal_text(const Catalogue& strings, double goal);
std::string length_text(const Catalogue& strings, Length length);
// 4, 6, 9
std::string sides_text(const Catalogue& strings, const Sides& sides);
// For a screen reader.
inline std::string sheet_name(const Catalogue& strings, const Sides& sides) {
  return strings.say("triangle.sheet", {{"sides", sides_text(strings, sides)}});
}
// a = 4
std::string side_text(const Catalogue& strings, const Sides& sides, int side);

Rect bounds_of(const Corners& corners);
Point centre_of(const Corners& corners);
// Scaled by `most` or as much as fits, in the middle of `room`.
Corners fitted(const Corners& corners, Rect room, float most = 1e9f);

enum class Face : uint8_t { front, back };
void draw_metal(Ui& ui, const Corners& corners, Face face = Face::front, float gleam = 0.3f);
void draw_bisector(Ui& ui, const Corners& corners, int fold, Colour colour, float width = 2.5f);
// The sheet with its flap turned over as far as `turned`, and then cut round as far as `cut`: both 0 to 1.
void draw_folded(Ui& ui, const Corners& corners, int fold, float turned, float cut);

// A box of `size` just outside the middle of a side, kept within `bounds`.
Rect beside_side(const Corners& corners, int side, Point size, Rect bounds);
void name_side(Ui& ui, const Corners& corners, int side, std::string_view text, Rect bounds);
void name_sides(Ui& ui, const Corners& corners, const Sides& sides, Rect bounds);

// Takes room for show_folds off the bottom: on a low stage, for the shares alone.
Rect cut_folds(Rect& area);
// The three folds side by side, each over its share, with those that leave least picked out.
void show_folds(Ui& ui, Rect rect, const Corners& corners, const Sides& sides);

}  // namespace kavics::triangle
