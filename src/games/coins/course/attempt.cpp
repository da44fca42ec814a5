#include "games/coins/course/attempt.h"

#include <bit>

namespace kavics::coins {
namespace {

// How many patterns are harder than any that the try has met.
int count_unmet(const Knowledge& knowledge, const Attempt& attempt) {
  Belief met = knowledge.any_of(attempt.start);
  for (const Chase::Beat& beat : attempt.beats) met |= knowledge.any_of(beat.left);
  return std::countr_zero(met);
}

}  // namespace

std::vector<Ladder::Card> Attempt::ways(const Table& table) const {
  Coins flipped = 0;
  for (const Chase::Beat& beat : beats) flipped ^= beat.flip;
  const Coins last = beats.empty() ? 0 : beats.back().flip;
  std::vector<Ladder::Card> cards;
  for (const Coins laid : start) {
    const Coins now = laid ^ flipped;
    const bool was = holds(before_last(), now ^ last);
    cards.push_back(
        {now ^ last, now, was, was && !table.is_won(now), was && table.is_won(now) ? 1u << start.size() : 0});
  }
  return cards;
}

std::vector<Ladder::Card> Attempt::patterns(const Knowledge& knowledge, bool is_blind) const {
  const int skipped = count_unmet(knowledge, *this);
  const Belief before = knowledge.any_of(before_last());
  const Belief now = knowledge.any_of(possible());
  const Belief goal = knowledge.at_start() + 1;
  std::vector<Ladder::Card> cards;
  for (const Coins pattern : std::span(knowledge.patterns()).subspan(skipped)) {
    const Belief bit = knowledge.only(pattern);
    Belief next = 0;
    if ((before & bit) != 0 && !beats.empty()) {
      const Coins flip = beats.back().flip;
      next = is_blind ? knowledge.after(bit, flip) : now;
      if (is_blind ? knowledge.only(flip) == bit : now == 0) next |= goal;
    }
    // In plain view the card is a copy of the table, which is easier to know again.
    const Coins face = !is_blind && now == bit ? possible()[0] : pattern;
    cards.push_back(
        {pattern, face, (before & bit) != 0, (now & bit) != 0, static_cast<unsigned>(next >> skipped)});
  }
  return cards;
}

std::optional<Ladder::Setback> Attempt::setback(const Knowledge& knowledge, bool is_blind, int number,
                                                bool is_slip) const {
  const Coins flip = beats[number - 1].flip;
  const int skipped = count_unmet(knowledge, *this);
  std::optional<Ladder::Setback> found;
  for (const Coins coins : possible(number - 1)) {
    const Belief bit = knowledge.only(coins);
    const int from = std::countr_zero(bit);
    const int to =
        std::countr_zero(is_blind ? knowledge.after(bit, flip) : knowledge.any_of(possible(number)));
    if (to > from || (to == from && !is_slip)) continue;
    found = {from - skipped, to - skipped, flip};
    if (to < from) break;
  }
  return found;
}

Coins Attempt::due(const Knowledge& knowledge, int number, int found) const {
  const int cards = std::bit_width(knowledge.any_of(possible(number - 1)));
  if (count_of(knowledge.patterns()) - cards >= found) return 0;
  return odd_ones(knowledge.table(), knowledge.patterns()[cards - 1]);
}

}  // namespace kavics::coins
