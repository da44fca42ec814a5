#include "games/queen/model/winning_map.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace kavics::queen {
namespace {

// From this column or row on, no step can land on a rock.
constexpr int kPastRocks = kLargestCoordinate + kLongestStep + 1;

// A word of a row that has been moved dx squares to the right. Two shifts, since dx may be 0.
inline uint64_t shifted(uint64_t word, uint64_t left_of_it, int dx) {
  return word << dx | left_of_it >> 1 >> (63 - dx);
}

// Swaps the upper of each pair of groups in `low` with the lower in `high`. `lower` marks the lower groups.
inline void swap_groups(uint64_t& low, uint64_t& high, int bits, uint64_t lower) {
  const uint64_t difference = (low >> bits ^ high) & lower;
  high ^= difference;
  low ^= difference << bits;
}

}  // namespace

WinningMap::WinningMap(Movement movement, Last last, int side)
    : movement_(std::move(movement)),
      last_(last),
      side_(side),
      words_((side + kWordBits - 1) / kWordBits),
      lanes_((movement_.steps().size() + 1) * kKeptRows * (words_ + 1)),
      struck_(words_ + 1),
      ends_(words_),
      settled_(size_t{1} << kSettledBits),
      blocks_(static_cast<size_t>(blocks_across()) * blocks_across()) {
  for (const PieceStep step : movement_.steps()) {
    if (step.dy == 0 && step.rides) row_rides_.push_back(step.dx);
    if (step.dy == 0 && !step.rides) row_leaps_ |= Word{1} << step.dx;
  }
  for (unsigned open = 0; open < leap_table_.size(); ++open) {
    Word winning = 0;
    Word struck = 0;
    for (int x = 0; x < 8; ++x) {
      if (((open & ~struck) >> x & 1) == 0) continue;
      winning |= Word{1} << x;
      struck |= row_leaps_ << x;
    }
    leap_table_[open] = static_cast<uint16_t>(winning | (struck & 0xFF00));
  }
}

bool WinningMap::is_winning(Square square) const {
  const int block = blocks_[square.y / kBlockSide * blocks_across() + square.x / kBlockSide];
  return (block >> (square.x % kBlockSide + square.y % kBlockSide * kBlockSide) & 1) != 0;
}

WinningMap::Word* WinningMap::row_of(int lane, int y) {
  return &lanes_[(lane * kKeptRows + (y + kKeptRows) % kKeptRows) * (words_ + 1) + 1];
}

void WinningMap::find_rows(int rows) {
  for (; rows_ < std::min(rows, side_); rows_ += kBlockSide) {
    for (int y = rows_; y < rows_ + kBlockSide; ++y) {
      if (y < side_) {
        find_row(y);
      } else {
        std::fill_n(row_of(0, y), words_, 0);
      }
    }
    add_blocks(rows_);
  }
}

void WinningMap::find_row(int y) {
  const int words = words_;
  Word* const struck = struck_.data();
  if (last_ == Last::loses && y <= kPastRocks) find_ends(y);
  std::memcpy(struck, ends_.data(), words * sizeof(Word));
  if (side_ % kWordBits != 0) struck[words - 1] |= ~Word{0} << side_ % kWordBits;

  int lanes = 0;
  for (const PieceStep step : movement_.steps()) {
    if (step.dy == 0) continue;
    const Word* const below = row_of(0, y - step.dy);
    if (!step.rides) {
      for (int i = 0; i < words; ++i) struck[i] |= shifted(below[i], below[i - 1], step.dx);
      continue;
    }
    const Word* const ridden = row_of(++lanes, y - step.dy);
    Word* const riding = row_of(lanes, y);
    Word left = 0;
    for (int i = 0; i < words; ++i) {
      const Word word = below[i] | ridden[i];
      riding[i] = shifted(word, left, step.dx);
      struck[i] |= riding[i];
      left = word;
    }
  }
  if (y <= kLargestCoordinate) {
    for (const Square rock : movement_.rocks()) {
      if (rock.y != y || rock.x >= side_) continue;
      const Word bit = Word{1} << rock.x % kWordBits;
      struck[rock.x / kWordBits] |= bit;
      for (int lane = 1; lane <= lanes; ++lane) row_of(lane, y)[rock.x / kWordBits] &= ~bit;
    }
  }

  Word* const winning = row_of(0, y);
  if (!row_rides_.empty()) {
    settle_rides(winning, y);
  } else if (row_leaps_ != 0) {
    settle_leaps(winning);
  } else {
    for (int i = 0; i < words; ++i) winning[i] = ~struck[i];
  }
  add_to_totals(winning);
}

// Past the rocks all columns are alike, and so are all rows.
void WinningMap::find_ends(int y) {
  std::ranges::fill(ends_, movement_.can_move({kPastRocks, y}) ? 0 : ~Word{0});
  for (int x = 0; x < std::min(kPastRocks, side_); ++x) {
    const Word bit = Word{1} << x % kWordBits;
    Word& word = ends_[x / kWordBits];
    word = movement_.can_move({x, y}) ? word & ~bit : word | bit;
  }
}

// A leap along the row depends on the row itself, so a table settles it a byte at a time.
void WinningMap::settle_leaps(Word* winning) {
  constexpr Word kScatter = 0x9E3779B97F4A7C15;
  const uint16_t* const table = leap_table_.data();
  const Word* const struck = struck_.data();
  Settled* const settled = settled_.data();
  Settled last;
  for (int i = 0, words = words_; i < words; ++i) {
    const Word open = ~(struck[i] | last.carried);
    if (open != last.open) {
      Settled& known = settled[open * kScatter >> (kWordBits - kSettledBits)];
      if (known.open != open) {
        last = {.open = open};
        for (int bit = 0; bit < kWordBits; bit += 8) {
          const Word entry = table[open >> bit & 0xFF & ~last.carried];
          last.winning |= (entry & 0xFF) << bit;
          last.carried = entry >> 8;
        }
        known = last;
      }
      last = known;
    }
    winning[i] = last.winning;
  }
}

// A ride along the row leaves only a few winning squares in it, so each strikes out its own.
void WinningMap::settle_rides(Word* winning, int y) {
  const int words = words_;
  Word* const struck = struck_.data();
  std::fill_n(winning, words, 0);
  for (int i = 0; i < words; ++i) {
    while (~struck[i] != 0) {
      const int bit = std::countr_one(struck[i]);
      winning[i] |= Word{1} << bit;
      struck[i] |= (row_leaps_ | 1) << bit;
      struck[i + 1] |= shifted(0, row_leaps_, bit);
      for (const int dx : row_rides_) {
        int x = i * kWordBits + bit + dx;
        const int first_clear = y <= kLargestCoordinate ? std::min(kLargestCoordinate + 1, side_) : 0;
        for (; x < first_clear && !movement_.is_rock({x, y}); x += dx)
          struck[x / kWordBits] |= Word{1} << x % kWordBits;
        if (x < first_clear) continue;

        Word comb = 1;
        for (int span = dx; span < kWordBits; span *= 2) comb |= comb << span;
        const int slip = kWordBits % dx;
        struck[x / kWordBits] |= comb << x % kWordBits;
        for (int next = x / kWordBits + 1, offset = x % kWordBits % dx; next < words; ++next) {
          offset += offset < slip ? dx - slip : -slip;
          struck[next] |= comb << offset;
        }
      }
    }
  }
}

void WinningMap::add_to_totals(const Word* winning) {
  // The places in a word that have bit 0, 1, … 5 set.
  constexpr Word kPlaces[] = {0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC, 0xF0F0F0F0F0F0F0F0,
                              0xFF00FF00FF00FF00, 0xFFFF0000FFFF0000, 0xFFFFFFFF00000000};
  int count = 0;
  int sum = 0;
  for (int i = 0, words = words_; i < words; ++i) {
    const Word word = winning[i];
    if (word == 0) continue;
    count += std::popcount(word);
    sum += std::popcount(word) * i * kWordBits;
    for (int power = 0; power < 6; ++power) sum += std::popcount(word & kPlaces[power]) << power;
  }
  count_ += count;
  sum_of_x_ += sum;
}

// Four rows of 16 groups of four squares become 16 blocks, as a matrix is transposed.
void WinningMap::add_blocks(int y) {
  static_assert(std::endian::native == std::endian::little);
  const Word* const rows[] = {row_of(0, y), row_of(0, y + 1), row_of(0, y + 2), row_of(0, y + 3)};
  uint16_t* out = &blocks_[static_cast<size_t>(y / kBlockSide) * blocks_across()];
  for (int i = 0, words = words_; i < words; ++i, out += kWordBits / kBlockSide) {
    Word four[] = {rows[0][i], rows[1][i], rows[2][i], rows[3][i]};
    if ((four[0] | four[1] | four[2] | four[3]) == 0) continue;
    const auto transpose = [&four](int bits, Word lower, Word lower_pair) {
      swap_groups(four[0], four[1], bits, lower);
      swap_groups(four[2], four[3], bits, lower);
      swap_groups(four[0], four[2], 2 * bits, lower_pair);
      swap_groups(four[1], four[3], 2 * bits, lower_pair);
    };
    transpose(4, 0x0F0F0F0F0F0F0F0F, 0x00FF00FF00FF00FF);
    transpose(16, 0x0000FFFF0000FFFF, 0x00000000FFFFFFFF);
    std::memcpy(out, four, sizeof four);
  }
}

}  // namespace kavics::queen
