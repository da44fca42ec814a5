#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/strings.h"

namespace kavics::trick {

inline constexpr int kLeastCodeDeck = 5;
// 3! + 2. With more cards there are more hands than messages.
inline constexpr int kLargestCodeDeck = 8;
// Up to here the second method works for three cards.
inline constexpr int kLargestClockDeck = 6;

// The trick with three cards from a small deck, numbered from 0: for each hand, how it is laid out.
class Code {
 public:
  // The two that are shown, in their order, and then the hidden one.
  using Layout = std::array<int, 3>;

  // With no hand laid out.
  explicit Code(int deck);
  // One that works.
  static Code sound(int deck);
  // Nothing unless text() can have given it.
  static std::optional<Code> read(int deck, std::string_view text);
  // A digit for each hand: the place of its layout among its six orders, or 0.
  const std::string& text() const { return digits_; }

  // Hands count from 0, in the order of a dictionary.
  int hands() const { return count_of(hands_); }
  const Layout& sorted(int hand) const { return hands_[hand]; }
  bool is_laid(int hand) const { return digits_[hand] != '0'; }
  int count_laid() const;
  // Ascending until it is laid out.
  Layout layout(int hand) const;
  void lay(int hand, int first, int second);
  // The first other hand that looks the same to the magician.
  std::optional<int> twin(int hand) const;
  // The first hand that has a twin.
  std::optional<int> first_twin() const;

 private:
  std::vector<Layout> hands_;
  std::string digits_;
};

}  // namespace kavics::trick
