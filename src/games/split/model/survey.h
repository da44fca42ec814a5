#pragma once

#include <bitset>

#include "games/split/model/grundy.h"

namespace kavics::splitting {

using ValueSet = std::bitset<256>;

// A table of Grundy values as a long job, with the summaries that let millions of them be plotted.
class Survey {
 public:
  // Heaps 0 … count − 1. What is known already is kept.
  void aim_at(int count);
  bool is_done() const { return count_ == goal_; }
  // A few milliseconds' worth.
  void work();

  int goal() const { return goal_; }
  int count() const { return count_; }
  int value(int heap) const { return table_.values()[heap]; }
  int64_t sum() const { return sum_; }
  int largest() const { return largest_; }
  // The heaps, from 1, that Second wins.
  const std::vector<int>& zeros() const { return zeros_; }
  // The values of heaps `from` … `end` − 1.
  ValueSet values_among(int from, int end) const;

 private:
  GrundyTable table_;
  int goal_ = 0;
  int count_ = 0;
  int64_t sum_ = 0;
  int largest_ = 0;
  std::vector<int> zeros_;
  std::vector<ValueSet> blocks_;
};

}  // namespace kavics::splitting
