#pragma once

#include "core/key.h"

namespace kavics::dobble {

// A tag is a letter and a digit, which mean nothing in any list.
enum class Filler : uint8_t { pictures, numbers, tags };
inline constexpr std::string_view kFillerWords[] = {"pictures", "numbers", "tags"};
inline constexpr std::string_view kSpacingWords[] = {"full", "airy"};

inline constexpr Key kWords = Key::text("words", Key::Role::start);
inline constexpr Key kWordPairs = Key::text("pairs", Key::Role::start);
inline constexpr Key kOwnPictures = Key::text("pictures", Key::Role::start);
inline constexpr Key kCaptions = Key::text("captions", Key::Role::start);
inline constexpr Key kFiller = Key::choice("fill", Key::Role::start, kFillerWords).quiet();
inline constexpr Key kWithout = Key::text("without", Key::Role::start);
inline constexpr Key kReplaced = Key::text("replaced", Key::Role::start);
inline constexpr Key kGaps = Key::text("gaps", Key::Role::start);
inline constexpr Key kSpacing = Key::choice("spacing", Key::Role::start, kSpacingWords).quiet();

inline constexpr int kLongestWord = 60;  // letters

struct Symbol {
  std::string name;  // a word, or the name under which the page keeps a picture; empty in a gap
  std::string face;  // the word that it is paired with, if any

  bool operator==(const Symbol&) const = default;
};

// What a deck's symbols look like: the user's own words, then their pictures, then as many fillers as needed.
struct Symbols {
  std::vector<Symbol> words;
  std::vector<Symbol> pictures;
  Filler filler = Filler::pictures;
  std::vector<int> without;   // built-in pictures that are passed over
  std::vector<int> replaced;  // fillers, by number, that gave their place to a spare one
  bool airy = false;

  static Symbols read(Fields& fields);
  void write(Link& link) const;
  // In place of those that the link has.
  void rewrite(Link& link) const;

  // Of pairs that have the same first face, one is left.
  void drop_faces();
  void keep_first(int count);
  // Leaves a gap in place of an own symbol, from 1, so that every other keeps its number.
  void withhold(int symbol);

  int own() const { return count_of(words) + count_of(pictures); }
  // The numbers of those in a deck of `count` symbols.
  std::vector<int> fillers(int count) const;
  // How the page is asked for each: "b17" is a built-in picture, "wcat" a word, "fcat" a face of a pair,
  // "p1f…" an own picture and "tK7" a tag.
  std::vector<std::string> keys(int count) const;
  // The same for each one's other face, and empty where it has none.
  std::vector<std::string> other_keys(int count) const;

  bool operator==(const Symbols&) const = default;
};

// Equal for words that differ only in case, in the Latin, Greek and Cyrillic alphabets.
std::string folded(std::string_view word);

}  // namespace kavics::dobble
