#pragma once

#include "core/fields.h"

namespace kavics::dobble {

enum class Filler : uint8_t { pictures, numbers };
inline constexpr std::string_view kFillerWords[] = {"pictures", "numbers"};
inline constexpr std::string_view kSpacingWords[] = {"full", "airy"};

inline constexpr int kLongestWord = 60;  // letters

// What a deck's symbols look like: the user's own words, then their pictures, then as many fillers as needed.
struct Symbols {
  std::vector<std::string> words;
  std::vector<std::string> pictures;  // the names under which the page keeps them
  Filler filler = Filler::pictures;
  std::vector<int> without;  // built-in pictures that are passed over
  bool airy = false;

  static Symbols read(Fields& fields);
  void write(Link& link) const;

  int own() const { return count_of(words) + count_of(pictures); }
  // How the page is asked for each: "b17" is a built-in picture, "wcat" a word and "p1f…" an own picture.
  std::vector<std::string> keys(int count) const;

  bool operator==(const Symbols&) const = default;
};

// Whether it is UTF-8. A link that was cut short may end inside a letter.
bool is_well_formed(std::string_view text);
int letters_in(std::string_view text);
// Equal for words that differ only in case, in the Latin, Greek and Cyrillic alphabets.
std::string folded(std::string_view word);

}  // namespace kavics::dobble
