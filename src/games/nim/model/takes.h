#pragma once

#include <optional>
#include <vector>

#include "core/lists.h"
#include "core/phrase.h"

namespace kavics::nim {

inline constexpr int kMostTakes = 12;
inline constexpr int kLargestTake = 100;

// How many pebbles may be taken from a heap.
class Takes {
 public:
  enum class Kind : uint8_t { any, squares, list };

  // "any", "squares", or a list such as "1.3.4". Commas and spaces part a list too.
  static Result<Takes> read(std::string_view text);
  std::string text() const;

  Kind kind() const { return kind_; }
  const std::vector<int>& list() const { return list_; }
  // Smallest first.
  std::vector<int> from(int heap) const;
  bool allows(int take) const;
  int least() const { return kind_ == Kind::list ? list_.front() : 1; }

  // Of the heaps from 0: each is the least number that is not the value of a heap in reach.
  std::vector<int> values(int count) const;

 private:
  Kind kind_ = Kind::any;
  std::vector<int> list_;
};

// With a list of takes, a value depends only on the `window` values before it. So once the window that begins
// at `start` comes again `length` heaps later, the values repeat for ever.
struct Period {
  int start = 0;
  int length = 0;
  int window = 0;
};

// The shortest and earliest. Nothing if no window of the values comes twice.
std::optional<Period> find_period(const std::vector<int>& values, int window);

}  // namespace kavics::nim
