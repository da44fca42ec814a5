#include "games/trick/model/card.h"

#include "maths/permutation.h"

namespace kavics::trick {
namespace {

constexpr std::string_view kRankLetters = "A23456789TJQK";
constexpr std::string_view kSuitLetters = "CDHS";

}  // namespace

std::vector<int> deal(Random& random, int count, int least, int most) {
  std::vector<int> dealt;
  while (count_of(dealt) < count) {
    const int card = random.between(least, most);
    if (!holds(dealt, card)) dealt.push_back(card);
  }
  arrange(dealt, 0);
  return dealt;
}

Result<Card> read_card(std::string_view text) {
  std::string name = lower_case(trimmed(text));
  if (name.starts_with("10")) name.replace(0, 2, "t");
  for (Card card = 1; card <= kDeck; ++card) {
    if (name == lower_case(write_card(card))) return card;
  }
  return Phrase("trick.bad_card", {{"value", excerpt(text)}});
}

Result<Cards> read_cards(std::string_view text, int count) {
  Cards cards;
  for (const std::string_view part : split(text, '-')) {
    const Result<Card> card = read_card(part);
    if (!card) return card.problem();
    if (holds(cards, *card)) return Phrase("trick.repeated", {{"card", write_card(*card)}});
    cards.push_back(*card);
  }
  if (count_of(cards) == count) return cards;
  return Phrase("trick.wrong_count",
                {{"value", excerpt(text)}, {"wanted", count}, {"given", count_of(cards)}});
}

std::string write_card(Card card) { return {kRankLetters[rank_of(card) - 1], kSuitLetters[suit_of(card)]}; }

std::vector<std::string> write_each(std::span<const Card> cards) {
  std::vector<std::string> names;
  for (const Card card : cards) names.push_back(write_card(card));
  return names;
}

}  // namespace kavics::trick
