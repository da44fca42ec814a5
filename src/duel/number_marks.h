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

// A board that is marked that way.
template <Rules R>
class NumberBoard : public BoardOf<R>, public GuessSpace {
 public:
  const GuessSpace* guess_space() const final { return this; }
  bool is_winning_place(int place) const final { return this->match_.is_lost(position_on(place)); }
  bool is_place(int place) const final { return marking_.has(place); }
  std::vector<int> places_in_view() const final { return marking_.in_view(); }
  std::string show(Ui& ui, const Scene& scene) final {
    if (scene.mode != Mode::marking) return show_position(ui, scene);
    marking_.show(ui, scene);
    return {};
  }

 protected:
  NumberBoard(R rules, NumberMarks marking) : BoardOf<R>(std::move(rules)), marking_(marking) {}
  virtual typename R::Position position_on(int place) const = 0;
  virtual std::string show_position(Ui& ui, const Scene& scene) = 0;

 private:
  NumberMarks marking_;
};

}  // namespace kavics
