#include "maths/finite_field.h"

namespace kavics {

Arithmetic Arithmetic::modulo(int order) { return {order, order, 0}; }

std::optional<Arithmetic> Arithmetic::field(int order) {
  if (order < 2) return std::nullopt;
  int prime = 2;
  while (order % prime != 0) ++prime;
  int power = prime;
  while (power < order) power *= prime;
  if (power != order) return std::nullopt;
  // Every degree has an irreducible polynomial, so the search ends.
  for (int overflow = 0;; ++overflow) {
    const Arithmetic candidate(order, prime, overflow);
    if (candidate.is_field()) return candidate;
  }
}

int Arithmetic::plus(int a, int b) const {
  int sum = 0;
  for (int place = 1; place < order_; place *= base_) sum += (a / place + b / place) % base_ * place;
  return sum;
}

int Arithmetic::repeated(int a, int count) const {
  int sum = 0;
  for (int i = 0; i < count; ++i) sum = plus(sum, a);
  return sum;
}

int Arithmetic::times(int a, int b) const {
  int product = 0;
  for (; b > 0; b /= base_) {
    product = plus(product, repeated(a, b % base_));
    a = plus(a * base_ % order_, repeated(overflow_, a * base_ / order_));
  }
  return product;
}

bool Arithmetic::is_field() const {
  for (int a = 1; a < order_; ++a) {
    for (int b = 1; b < order_; ++b) {
      if (times(a, b) == 0) return false;
    }
  }
  return true;
}

}  // namespace kavics
