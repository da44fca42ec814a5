#pragma once

#include "duel/board.h"

namespace kavics {

// The marking stage of a game whose places are the numbers from `least` to `most`, a page at a time.
class NumberMarks {
 public:
  NumberMarks(int least, int most, int page_size) : least_(least), most_(most), page_size_(page_size) {}

  bool has(int number) const { return number >= least_ && number <= most_; }
  std::vector<int> in_view() const;
  void show(Ui& ui, const Scene& scene);

 private:
  int least_;
  int most_;
  int page_size_;
  int page_ = 0;
};

}  // namespace kavics
