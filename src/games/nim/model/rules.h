#pragma once

#include "games/nim/model/takes.h"
#include "impartial/rules.h"

namespace kavics::nim {

inline constexpr int kMostHeaps = 6;
inline constexpr int kLargestHeap = 1000;
// Where the last take loses and not every take is allowed, several heaps must be searched.
inline constexpr int kMostSearchedHeaps = 3;
inline constexpr int kLargestSearchedHeap = 30;

using Heaps = std::vector<int>;

struct Take {
  int heap = 0;  // its size
  int count = 0;
  // Which of the heaps of that size, as they lie. It makes no difference to the game.
  int which = 1;
};

// "3-4-5", within the limits of the rule.
Result<Heaps> read_heaps(std::string_view text, const Takes& takes, Last last);
// How large a heap may be among `count` of them; 0 where there may not be so many.
int largest_heap(int count, const Takes& takes, Last last);

// A move takes from one heap.
class NimRules {
 public:
  // Smallest first, and with the empty ones.
  using Position = Heaps;
  using Move = Take;

  NimRules(Heaps heaps, Takes takes);

  // In the order that they were given.
  const Heaps& heaps() const { return heaps_; }
  const Takes& takes() const { return takes_; }

  Heaps start() const;
  std::vector<Take> moves(const Heaps& heaps) const;
  static Heaps after(Heaps heaps, Take take);
  bool is_over(const Heaps& heaps) const { return heaps.back() < takes_.least(); }
  // Without the heaps that nothing can be taken from.
  std::string key(const Heaps& heaps) const;

  // Bouton's theorem, and Sprague and Grundy's: the values of the heaps add by XOR.
  int value_of(const Heaps& heaps) const;
  // With any take it is the same, except where no heap exceeds 1. Other takes are looked up in a table.
  bool is_lost_if_last_loses(const Heaps& heaps) const;
  bool is_paired(const Heaps& heaps) const;
  static int staying_power(const Heaps& heaps);

  static std::string write(Take take) {
    return concat({take.heap, "-", take.count, take.which > 1 ? concat({"-", take.which}) : ""});
  }
  Result<Take> read(const Heaps& heaps, std::string_view text) const;

 private:
  Heaps heaps_;
  Takes takes_;
  std::vector<int> values_;
};

static_assert(Rules<NimRules>);

}  // namespace kavics::nim
