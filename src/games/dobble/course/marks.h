// The pictures that say without words what is wanted, what fits and what does not.
#pragma once

#include "games/dobble/view/pieces.h"
#include "play/tally.h"
#include "ui/widgets/icon.h"

namespace kavics::dobble {

inline constexpr Colour kFitting = kBrightPlayers[0];
inline constexpr Colour kClashing = Colour::hex(0xF0603A);

inline Disc between(Disc from, Disc to, float share) {
  return {mix(from.centre, to.centre, share), mix(from.radius, to.radius, share)};
}
// Where a card is on its way to `home`. It sets out from `from`.
Disc flown(Ui& ui, std::string_view id, Disc from, Disc home);

// Places for one card, and for `others` round it. The one in the middle comes first.
std::vector<Disc> spread_in(Rect area, int others);
// Places for cards in a circle.
std::vector<Disc> circle_in(Rect area, int count);

// The place of a single bead between two cards.
Disc bead_between(Disc one, Disc other);
// Joins two cards, with a bead for each symbol that they share, or a question mark. With no match it snaps.
void draw_thread(Ui& ui, const Gallery& gallery, Disc one, Disc other, const Card& both, Fit fit);
void draw_cross(Ui& ui, Disc disc);
// The room between a card's symbols, for a mark that hides none of them.
inline Disc heart_of(Disc card) { return {card.centre, card.radius * 0.22f}; }
// A ring that pops up round what a hint points at.
void draw_halo(Ui& ui, std::string_view id, Disc disc, Colour colour = kGold);

// A hint for a deck that lacks the cards `lost`, in a strip off the top of `area`: a symbol that is on too
// few cards, then two that have not met, then the cards themselves.
void show_clue(Ui& ui, Rect& area, const Gallery& gallery, const Deck& present, const Deck& lost, int step);
// The words that go with the first two.
std::string say_clue(const Catalogue& strings, const Deck& lost, int step);

}  // namespace kavics::dobble
