#pragma once

#include "games/dobble/model/deck.h"
#include "games/dobble/model/layout.h"
#include "games/dobble/model/symbols.h"

namespace kavics::dobble {

enum class Paper : uint8_t { a4, letter };
inline constexpr std::string_view kPaperWords[] = {"a4", "letter"};
inline constexpr std::string_view kBackWords[] = {"no", "yes"};
inline constexpr std::string_view kMatchWords[] = {"pair", "itself"};

inline constexpr int kFewestCards = 3;
// Millimetres across a card.
inline constexpr int kNarrowestCard = 55;
inline constexpr int kUsualWidth = 85;
inline constexpr int kWidestCard = 170;

inline constexpr Key kDeckName = Key::text("name", Key::Role::start);
// Up to the whole deck, which is usual.
inline constexpr Key kPrinted = Key::number("cards", Key::Role::start, kFewestCards, kMostSymbols, 0).quiet();
inline constexpr Key kCut = Key::choice("shape", Key::Role::setting, kCutWords).quiet();
inline constexpr Key kCardWidth =
    Key::number("mm", Key::Role::setting, kNarrowestCard, kWidestCard, kUsualWidth).quiet();
inline constexpr Key kPaper = Key::choice("paper", Key::Role::setting, kPaperWords).quiet();
inline constexpr Key kBacks = Key::choice("backs", Key::Role::setting, kBackWords).quiet();
inline constexpr Key kMatch = Key::choice("match", Key::Role::setting, kMatchWords).quiet();
inline constexpr Key kShuffled = Key::text("shuffled", Key::Role::setting);
inline constexpr Key kRowOrder = Key::text("rows", Key::Role::setting);
inline constexpr const Key* kRecipeKeys[] = {&kSize,  &kPrinted,     &kDeckName, &kFiller,    &kWordPairs,
                                             &kWords, &kOwnPictures, &kCaptions, &kWithout,   &kReplaced,
                                             &kGaps,  &kSpacing,     &kCut,      &kCardWidth, &kPaper,
                                             &kBacks, &kShuffled,    &kMatch,    &kRowOrder};

// All that makes a deck, as the fields of a link to the maker.
struct Recipe {
  std::string name;
  Symbols symbols;
  bool matches_itself = false;  // the cards show only the first face of a pair
  int size = kUsualSize;
  int cards = full_count(kUsualSize);
  Cut cut = Cut::round;
  int width = kUsualWidth;
  Paper paper = Paper::a4;
  bool backs = false;
  uint32_t seed = 0;
  std::vector<int> shuffled;  // a card, from 0, for each time that it was laid out again
  // How the form's table mixes pairs, words and pictures. Only web/src/dobble/deck.ts reads it.
  std::string row_order;

  static Recipe read(Fields& fields, uint32_t seed);
  void write(Link& link) const;
  std::string link() const;

  // Without the rows that the deck has no room for, and the faces that it does not show.
  Recipe on_cards() const;
  // What may leave the maker: the same, with gaps for the rows that only cards past `cards` would show.
  Recipe to_share() const;
  Deck deck() const { return spread_subset(*full_deck(size), cards); }
};

}  // namespace kavics::dobble
