#include "core/strings.h"

#include <algorithm>
#include <limits>

namespace kavics {
namespace {

bool begins_letter(char byte) { return (byte & 0xC0) != 0x80; }

}  // namespace

void Piece::append_to(std::string& out) const {
  if (!number_) {
    out += text_;
    return;
  }
  char digits[20];
  char* first = std::end(digits);
  int64_t rest = *number_;
  do {
    *--first = static_cast<char>('0' + std::abs(rest % 10));
  } while (rest /= 10);
  if (*number_ < 0) *--first = '-';
  out.append(first, std::end(digits) - first);
}

std::string concat(std::initializer_list<Piece> pieces) {
  size_t size = 0;
  for (const Piece& piece : pieces) size += piece.size();
  std::string text;
  text.reserve(size);
  for (const Piece& piece : pieces) piece.append_to(text);
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  if (text.empty()) return parts;
  for (size_t end = text.find(separator); end != text.npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (size_t i = 0; i < parts.size(); ++i) {
    if (i > 0) text += separator;
    text += parts[i];
  }
  return text;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  const size_t first = text.find_first_not_of(kSpace);
  if (first == text.npos) return {};
  return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

std::string one_line(std::string_view text) {
  std::string line;
  for (const char letter : text) {
    if (static_cast<uint8_t>(letter) > ' ') {
      line += letter;
    } else if (!line.ends_with(' ')) {
      line += ' ';
    }
  }
  return std::string(trimmed(line));
}

int letters_in(std::string_view text) { return static_cast<int>(std::ranges::count_if(text, begins_letter)); }

std::string_view first_letters(std::string_view text, int count) {
  for (size_t end = 0; end < text.size(); ++end) {
    if (begins_letter(text[end]) && count-- == 0) return text.substr(0, end);
  }
  return text;
}

uint32_t hash_of(std::string_view text) {
  uint32_t hash = 2166136261;
  for (const char letter : text) hash = (hash ^ static_cast<uint8_t>(letter)) * 16777619;
  return hash;
}

std::optional<int64_t> parse_count(std::string_view text) {
  constexpr int64_t kLargestCount = std::numeric_limits<int64_t>::max();
  if (text.empty()) return std::nullopt;
  int64_t value = 0;
  for (const char letter : text) {
    if (letter < '0' || letter > '9') return std::nullopt;
    const int digit = letter - '0';
    value = value > (kLargestCount - digit) / 10 ? kLargestCount : value * 10 + digit;
  }
  return value;
}

std::optional<std::vector<int64_t>> parse_counts(std::string_view text) {
  std::vector<int64_t> values;
  for (const std::string_view part : split(text, '-')) {
    const auto value = parse_count(part);
    if (!value) return std::nullopt;
    values.push_back(*value);
  }
  if (values.empty()) return std::nullopt;
  return values;
}

std::string letter_of(int index) {
  constexpr int kLetters = 26;
  const std::string letter(1, static_cast<char>('A' + index % kLetters));
  return index < kLetters ? letter : concat({letter, index / kLetters + 1});
}

std::string join_numbers(std::span<const int> numbers, std::string_view separator) {
  std::vector<std::string> texts;
  for (const int number : numbers) texts.push_back(concat({number}));
  return join(texts, separator);
}

}  // namespace kavics
