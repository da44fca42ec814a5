#pragma once

#include <array>

#include "games/queen/model/movement.h"
#include "impartial/rules.h"

namespace kavics::queen {

inline constexpr int kLargestMap = 4096;

// The winning squares whose coordinates are both below `side`. They are found row by row from the bottom, 64
// squares to a word.
class WinningMap {
 public:
  static constexpr int kBlockSide = 4;

  WinningMap(Movement movement, Last last, int side);

  const Movement& movement() const { return movement_; }
  Last last() const { return last_; }
  int side() const { return side_; }
  int rows_found() const { return rows_; }
  bool is_done() const { return rows_ >= side_; }
  // Goes on until at least that many rows are found, or all.
  void find_rows(int rows);

  // These speak only of the rows that have been found.
  bool is_winning(Square square) const;
  int64_t count() const { return count_; }
  int64_t sum_of_x() const { return sum_of_x_; }
  // A square table of blocks, row by row. In a block, bit x + 4y is the square (x, y).
  const std::vector<uint16_t>& blocks() const { return blocks_; }
  int blocks_across() const { return words_ * kWordBits / kBlockSide; }

 private:
  using Word = uint64_t;
  static constexpr int kWordBits = 64;
  static constexpr int kKeptRows = kLongestStep + 1;

  static constexpr int kSettledBits = 10;

  struct Settled {
    Word open = 0;
    Word winning = 0;
    Word carried = 0;
  };

  // Lane 0 holds the winning squares. Each ride that goes down has a lane too: the squares from which it
  // reaches a winning one. A row has an empty word on its left, and those below the board are empty.
  Word* row_of(int lane, int y);
  void find_row(int y);
  void find_ends(int y);
  void settle_leaps(Word* winning);
  void settle_rides(Word* winning, int y);
  void add_to_totals(const Word* winning);
  void add_blocks(int y);

  Movement movement_;
  Last last_;
  int side_;
  int words_;
  int rows_ = 0;
  int64_t count_ = 0;
  int64_t sum_of_x_ = 0;
  std::vector<Word> lanes_;
  // In the row at hand, the squares that are known not to be winning; and those that lose for having no move.
  std::vector<Word> struck_;
  std::vector<Word> ends_;
  // Of the steps along a row, bit dx for each leap; and the length of each ride.
  Word row_leaps_ = 0;
  std::vector<int> row_rides_;
  // For eight squares that nothing else has struck: the winning ones, and in the high byte what their leaps
  // strike of the next eight.
  std::array<uint16_t, 256> leap_table_{};
  // The same for whole words that have been met, by a hash. A map repeats itself, so most are found here.
  std::vector<Settled> settled_;
  std::vector<uint16_t> blocks_;
};

}  // namespace kavics::queen
