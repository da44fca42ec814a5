#pragma once

#include "games/split/model/survey.h"
#include "games/split/view/strip.h"
#include "ui/widgets/camera.h"

namespace kavics::splitting {

// The figures that Explore and Why share. Each returns a remark on how it stands.

// Grundy values against heap size, zoomed and panned sideways.
class Plot {
 public:
  int heap = 13;

  void go_to(int chosen);
  std::string show(Ui& ui, Rect area, const Survey& survey);

 private:
  Camera camera_;
};

// Each heap's value in binary, and their XOR.
std::string show_xor(Ui& ui, Rect area, const std::vector<int>& sizes);
// The smaller part of the first cut that is worth `value`.
std::optional<int> cut_worth(int heap, int value);
// Each cut of a heap, with the values of its parts and what they make together. Those worth `marked` are lit.
void show_cuts(Ui& ui, Rect area, int heap, std::optional<int> marked = {});
// The value of every split of a heap, and the least that is missing.
std::string show_mex(Ui& ui, Rect area, int heap);
// A row of pebbles for each heap from `first` to `last`. Those up to `known` show who wins, and how. A tap
// picks one of them.
struct HeapRows {
  int first;
  int last;
  int known;
};
std::string show_heap_rows(Ui& ui, Rect area, HeapRows rows, int& chosen);
// Who wins each single heap up to `most`. A tap picks one.
std::string show_winners(Ui& ui, Rect area, int most, int& chosen);

}  // namespace kavics::splitting
