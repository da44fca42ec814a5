#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kavics {

// Text that a number can stand in for. It is passed, never kept: it does not own the text that it views.
class Piece {
 public:
  Piece(const char* text) : text_(text) {}
  Piece(std::string_view text) : text_(text) {}
  Piece(const std::string& text) : text_(text) {}
  Piece(int number) : number_(number) {}
  Piece(uint32_t number) : number_(number) {}
  Piece(int64_t number) : number_(number) {}

  void append_to(std::string& out) const;
  // A guess, for making room.
  size_t size() const { return number_ ? 3 : text_.size(); }

 private:
  std::string_view text_;
  std::optional<int64_t> number_;
};

// concat({"queen/", x, "-", y}). It compiles to far less code than a chain of operator+.
std::string concat(std::initializer_list<Piece> pieces);

std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);

// A user's text with single spaces in place of all other spacing and of control characters.
std::string one_line(std::string_view text);
int letters_in(std::string_view text);
std::string_view first_letters(std::string_view text, int count);

// FNV-1a. Seeds and checks in links rely on it: do not change it.
uint32_t hash_of(std::string_view text);

// Digits only. A number too large for the type gives the largest value, so that range checks refuse it.
std::optional<int64_t> parse_count(std::string_view text);
// Counts joined by '-', as in "11-15".
std::optional<std::vector<int64_t>> parse_counts(std::string_view text);

template <class Container>
int count_of(const Container& items) {
  return static_cast<int>(std::size(items));
}

std::string join_numbers(std::span<const int> numbers, std::string_view separator);
// A, B, … Z, A2, B2 and so on.
std::string letter_of(int index);

}  // namespace kavics
