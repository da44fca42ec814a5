#pragma once

#include <optional>
#include <vector>

namespace kavics {

// Sums and products of the numbers 0 … order − 1.
class Arithmetic {
 public:
  // Remainders, as on a clock. They make a field only when the order is prime.
  static Arithmetic modulo(int order);
  // The field of that order, which exists only for a power of a prime p. A number's digits in base p are
  // the coefficients of a polynomial, so for a prime this is modulo(order).
  static std::optional<Arithmetic> field(int order);

  int order() const { return order_; }
  int plus(int a, int b) const;
  int times(int a, int b) const;
  // Whether no two numbers other than 0 multiply to 0, so that all but 0 can be divided by.
  bool is_field() const;

 private:
  Arithmetic(int order, int base, int overflow) : order_(order), base_(base), overflow_(overflow) {}
  int repeated(int a, int count) const;

  int order_;
  int base_;
  int overflow_;  // the polynomial that stands for the first power of x too high to be written
};

}  // namespace kavics
