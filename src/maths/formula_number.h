#pragma once

#include <cstdint>
#include <optional>

namespace kavics {

// A number that is never rounded. It is held exactly as (a + b√d) / c, which covers fractions, φ and square
// roots. What does not fit that form is held between two bounds, and a question that the bounds cannot settle
// gets no answer.
struct Real {
  enum class Kind : uint8_t {
    exact,
    bounded,
    unknown,  // not even whether it has a value, as with a division by something very near 0
    none,     // it has no value, as with a division by 0
  };

  static Real whole(int64_t value) { return {.a = value}; }
  static Real phi() { return {.a = 1, .b = 1, .c = 2, .d = 5}; }

  bool has_value() const { return kind <= Kind::bounded; }
  bool is_fraction() const { return kind == Kind::exact && b == 0; }
  bool is_whole() const { return is_fraction() && c == 1; }
  bool is(int64_t value) const { return is_whole() && a == value; }

  Kind kind = Kind::exact;
  // In lowest terms, with c above 0. Unless b is 0, d is not a square.
  int64_t a = 0;
  int64_t b = 0;
  int64_t c = 1;
  int64_t d = 0;
  double low = 0;
  double high = 0;
};

// What two numbers give where one of them lacks a value.
Real lack_of(const Real& x, const Real& y);
// −1, 0 or 1 as x is below, at or above y, if that is certain.
std::optional<int> order_of(const Real& x, const Real& y);

Real operator-(const Real& x);
Real operator+(const Real& x, const Real& y);
Real operator*(const Real& x, const Real& y);
Real operator/(const Real& x, const Real& y);
Real floor_of(const Real& x);
Real root_of(const Real& x);
Real larger_of(const Real& x, const Real& y);
// x − y⌊x / y⌋, which has the sign of y.
Real remainder_of(const Real& x, const Real& y);
// 0 to the power 0 is 1. A negative number has only whole powers.
Real power_of(const Real& base, const Real& exponent);
// Exact for whole numbers, however large the power is.
Real remainder_of_power(const Real& base, const Real& exponent, const Real& divisor);
// Only whole numbers have one. Negative ones are in two's complement.
Real xor_of(const Real& x, const Real& y);

}  // namespace kavics
