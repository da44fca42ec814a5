#pragma once

#include <optional>

#include "games/dobble/model/cells.h"

namespace kavics::dobble {

inline constexpr size_t kLargestWordList = 1 << 20;  // bytes

enum class Separator : uint8_t { none, comma, semicolon, tab };
inline constexpr std::string_view kSeparatorWords[] = {"none", "comma", "semicolon", "tab"};
inline constexpr int kEveryColumn = -1;

// How to read a list. What is left empty is guessed.
struct Reading {
  std::optional<Separator> separator;
  std::optional<int> column;  // among those that are not empty, or kEveryColumn
  std::optional<bool> heading;
};

struct WordList {
  std::vector<std::string> words;

  // What was left out.
  std::vector<std::string> repeats;
  std::vector<std::string> too_long;
  bool has_more = false;  // than the largest deck can use
  std::string heading;

  // How it was read, and how else it could be.
  Separator separator = Separator::none;
  std::vector<Separator> separators;
  int column = kEveryColumn;
  int columns = 1;
  bool may_have_heading = false;
};

// Reads words as people type, paste and save them. The text is UTF-8, with its accents composed.
WordList read_words(std::string_view text, const Reading& reading = {});

// A list that is read back as exactly these words, given Reading{Separator::none, kEveryColumn, false}.
std::string written(const std::vector<std::string>& words);

}  // namespace kavics::dobble
