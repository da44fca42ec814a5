#pragma once

#include "games/trick/model/card.h"
#include "games/trick/view/suit.h"

namespace kavics::trick {

inline constexpr float kCardAspect = 0.7f;

inline float corner_radius(Rect card) { return std::max(card.w * 0.08f, 5.f); }
// As printed in the corner: A, 2 … 10, J, Q, K.
std::string rank_sign(int rank);

// The paper and its shadow.
void draw_blank(Ui& ui, Rect rect, Colour paper = kCardPaper);
// Only the rank over the suit, for the smallest cards.
void draw_signs(Ui& ui, Rect rect, Card card, Colour ink);
// With pips or a court figure if there is room, and simpler the smaller it is.
void draw_face(Ui& ui, Rect rect, Card card);
void draw_back(Ui& ui, Rect rect);

}  // namespace kavics::trick
