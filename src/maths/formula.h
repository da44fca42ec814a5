#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/phrase.h"
#include "maths/formula_number.h"

namespace kavics {

// What a law says of one place.
enum class Claim : uint8_t {
  no,
  yes,
  no_value,   // it divides by 0 there, or the like
  undecided,  // its numbers are too large or too close to be sure
};

// A statement about n, or about x and y, such as "n mod 3 = 1". docs/workshop.md has the grammar.
class Law {
 public:
  static constexpr int kMostLetters = 200;

  enum class Sign : uint8_t {
    // Values.
    number,
    first_letter,
    second_letter,
    // Between two values.
    either,
    both,
    equal,
    unequal,
    less,
    at_most,
    more,
    at_least,
    exclusive,
    plus,
    minus,
    times,
    divide,
    modulo,
    power,
    // Before a value.
    deny,
    negate,
    // Before a bracket.
    floor,
    root,
    size,
    least,
    most,
    // Punctuation.
    open,
    close,
    comma,
  };

  // `letters` is "n" or "xy". A refusal points at the character where the reading failed.
  static Result<Law> read(std::string_view text, std::string_view letters);
  // A web form writes each space of a link as +. This undoes it wherever that + could not be a plus.
  static std::string from_link(std::string_view text);

  // As it was written, with the brackets that a reader might have put elsewhere.
  const std::string& reading() const { return reading_; }
  Claim claim_at(int first, int second = 0);

 private:
  class Reader;

  // Each step uses only earlier ones, and the last is the whole law. A statement's value is 1 or 0.
  struct Step {
    Sign sign = Sign::number;
    int left = 0;
    int right = 0;
    bool is_constant = true;
    Real value;
  };

  Real value_of(const Step& step) const;

  std::vector<Step> steps_;
  std::string reading_;
};

}  // namespace kavics
