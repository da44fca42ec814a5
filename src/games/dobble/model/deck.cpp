#include "games/dobble/model/deck.h"

#include <algorithm>

namespace kavics::dobble {

Deck lines_over(const Arithmetic& numbers) {
  const int order = numbers.order();
  Deck deck(full_count(order + 1));
  for (int symbol = 1; symbol <= order + 1; ++symbol) deck[0].push_back(symbol);
  for (int start = 0; start < order; ++start) {
    Card& upright = deck[1 + start];
    upright.push_back(1);
    for (int row = 0; row < order; ++row) upright.push_back(grid_symbol(order, start, row));
    for (int slope = 0; slope < order; ++slope) {
      Card& line = deck[line_card(order, slope, start)];
      line.push_back(slope_symbol(slope));
      for (int column = 0; column < order; ++column) {
        line.push_back(grid_symbol(order, column, numbers.plus(start, numbers.times(slope, column))));
      }
    }
  }
  return deck;
}

int formula(int size, int x, int y) {
  if (x == 0) return y;
  const int order = size - 1;
  const int m = (x - 1) / order + 1;
  if (y == 1) return m;
  if (x < size) return size + 1 + order * (x - 1) + y - 2;
  return ((m - 1) * order + x - 1 + (m - 2) * (y - 2)) % order + size + 1 + order * (y - 2);
}

Result<Deck> full_deck(int size) {
  const std::optional<Arithmetic> field = Arithmetic::field(size - 1);
  if (!field) return Phrase("dobble.no_deck", {{"size", size}, {"less", size - 1}, {"more", size + 1}});
  Deck deck = lines_over(*field);
  if (!bad_pairs(deck).empty()) return Phrase("dobble.unsound", {{"size", size}});
  return deck;
}

int read_size(Fields& fields) {
  const int size = kSize.read(fields);
  const Result<Deck> deck = full_deck(size);
  if (deck) return size;
  fields.refuse(deck.problem());
  return kUsualSize;
}

std::vector<int> shared(const Card& a, const Card& b) {
  Card both = a;
  std::erase_if(both, [&](int symbol) { return !holds(b, symbol); });
  return both;
}

int uses_of(const Deck& deck, int symbol) {
  return static_cast<int>(
      std::ranges::count_if(deck, [symbol](const Card& card) { return holds(card, symbol); }));
}

std::vector<std::pair<int, int>> bad_pairs(const Deck& deck) {
  std::vector<std::pair<int, int>> pairs;
  for (int a = 0; a < count_of(deck); ++a) {
    for (int b = a + 1; b < count_of(deck); ++b) {
      if (shared(deck[a], deck[b]).size() != 1) pairs.emplace_back(a, b);
    }
  }
  return pairs;
}

int card_with(const Deck& deck, int one, int other) {
  for (int card = 0; card < count_of(deck); ++card) {
    if (holds(deck[card], one) && holds(deck[card], other)) return card;
  }
  return -1;
}

Deck spread_subset(const Deck& deck, int count) {
  std::vector<int> uses(deck.size() + 1);
  std::vector<int> taken(deck.size());
  for (int picked = 0; picked < count; ++picked) {
    int best = 0;
    int lightest = INT32_MAX;
    for (int card = 0; card < count_of(deck); ++card) {
      int load = 0;
      for (const int symbol : deck[card]) load += uses[symbol] * uses[symbol];
      if (taken[card] || load >= lightest) continue;
      best = card;
      lightest = load;
    }
    taken[best] = 1;
    for (const int symbol : deck[best]) ++uses[symbol];
  }
  Deck subset;
  for (int card = 0; card < count_of(deck); ++card) {
    if (taken[card]) subset.push_back(deck[card]);
  }
  return subset;
}

}  // namespace kavics::dobble
