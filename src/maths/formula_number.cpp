#include "maths/formula_number.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdlib>
#include <initializer_list>
#include <numeric>

namespace kavics {
namespace {

__extension__ using Product = __int128;

// Two products of such numbers can be added in 128 bits.
constexpr int64_t kLargestPart = int64_t{1} << 62;
// Up to here a double holds every whole number.
constexpr double kLargestSafe = 0x1p52;
// Well over the share by which the few roundings of one operation can be out.
constexpr double kRoundingError = 2e-15;

constexpr Real kNoValue{Real::Kind::none};
constexpr Real kUnknownValue{Real::Kind::unknown};

bool fits(Product part) { return part >= -kLargestPart && part <= kLargestPart; }

// Nothing where a part is too large.
std::optional<Real> exactly(Product a, Product b, Product c, int64_t d) {
  if (!fits(a) || !fits(b) || !fits(c)) return std::nullopt;
  Real x{.a = static_cast<int64_t>(a), .b = static_cast<int64_t>(b), .c = static_cast<int64_t>(c), .d = d};
  if (x.c == 1) return x;
  const int64_t common = std::gcd(std::gcd(x.c, x.a), x.b) * (x.c < 0 ? -1 : 1);
  x.a /= common;
  x.b /= common;
  x.c /= common;
  return x;
}

// From the least of some rounded results to the greatest, with room for their errors.
Real spanning(std::initializer_list<double> results) {
  if (std::ranges::any_of(results, [](double each) { return std::isnan(each); })) return kUnknownValue;
  const double low = std::min(std::min(results), DBL_MAX);
  const double high = std::max(std::max(results), -DBL_MAX);
  return {.kind = Real::Kind::bounded,
          .low = low - std::abs(low) * kRoundingError - DBL_MIN,
          .high = high + std::abs(high) * kRoundingError + DBL_MIN};
}

Real bounds_of(const Real& x) {
  if (x.kind != Real::Kind::exact) return x;
  const auto a = static_cast<double>(x.a);
  const double root = static_cast<double>(x.b) * std::sqrt(static_cast<double>(x.d));
  const double error = (std::abs(a) + std::abs(root)) * kRoundingError;
  const auto c = static_cast<double>(x.c);
  return {.kind = Real::Kind::bounded, .low = (a + root - error) / c, .high = (a + root + error) / c};
}

std::optional<int> sign_of(const Real& x) {
  if (x.is_fraction()) return (x.a > 0) - (x.a < 0);
  if (!x.has_value()) return std::nullopt;
  const Real bounds = bounds_of(x);
  if (bounds.low > 0 || bounds.high < 0) return bounds.low > 0 ? 1 : -1;
  if (x.kind != Real::Kind::exact) return std::nullopt;
  // a and b√d all but cancel, so their squares are alike in size, and both fit.
  return (Product{x.a} * x.a > Product{x.b} * x.b * x.d ? x.a : x.b) > 0 ? 1 : -1;
}

std::optional<int64_t> whole_root(Product square) {
  if (!fits(square)) return std::nullopt;
  const int64_t root = std::llround(std::sqrt(static_cast<double>(static_cast<int64_t>(square))));
  return root * root == square ? std::optional(root) : std::nullopt;
}

// y written with the same root as x, if both are exact and it can be: √8 is 2√2.
std::optional<Real> with_root_of(const Real& x, Real y) {
  if (x.kind != Real::Kind::exact || y.kind != Real::Kind::exact) return std::nullopt;
  if (y.b == 0) y.d = x.d;
  if (x.b == 0 || x.d == y.d) return y;
  const auto root = whole_root(Product{x.d} * y.d);
  if (!root) return std::nullopt;
  return exactly(Product{y.a} * x.d, Product{y.b} * *root, Product{y.c} * x.d, x.d);
}

Real inverse_of(const Real& x) {
  if (!x.has_value()) return x;
  if (x.is(0)) return kNoValue;
  if (x.is_fraction()) return *exactly(x.c, 0, x.a, 0);
  if (x.kind == Real::Kind::exact) {
    Real conjugate = x;
    conjugate.b = -x.b;
    if (const Real norm = x * conjugate; norm.is_fraction()) return conjugate * inverse_of(norm);
  }
  const Real bounds = bounds_of(x);
  return bounds.low > 0 || bounds.high < 0 ? spanning({1 / bounds.low, 1 / bounds.high}) : kUnknownValue;
}

Real whole_power(Real base, int64_t exponent) {
  if (exponent < 0) base = inverse_of(base);
  Real result = Real::whole(1);
  for (int64_t rest = std::abs(exponent); rest > 0; rest /= 2) {
    if (rest % 2 == 1) result = result * base;
    if (rest > 1) base = base * base;
  }
  return result;
}

// The whole number whose power it is, if there is one.
std::optional<int64_t> whole_root(int64_t power, int64_t degree) {
  const int64_t root = std::llround(std::pow(static_cast<double>(power), 1 / static_cast<double>(degree)));
  return whole_power(Real::whole(root), degree).is(power) ? std::optional(root) : std::nullopt;
}

}  // namespace

Real lack_of(const Real& x, const Real& y) { return {std::max(x.kind, y.kind)}; }

std::optional<int> order_of(const Real& x, const Real& y) {
  if (x.is_whole() && y.is_whole()) return (x.a > y.a) - (x.a < y.a);
  return sign_of(x + -y);
}

Real operator-(const Real& x) { return {x.kind, -x.a, -x.b, x.c, x.d, -x.high, -x.low}; }

Real operator+(const Real& x, const Real& y) {
  if (!x.has_value() || !y.has_value()) return lack_of(x, y);
  if (const auto z = with_root_of(x, y)) {
    if (const auto sum = exactly(Product{x.a} * z->c + Product{z->a} * x.c,
                                 Product{x.b} * z->c + Product{z->b} * x.c, Product{x.c} * z->c, z->d))
      return *sum;
  }
  const Real p = bounds_of(x);
  const Real q = bounds_of(y);
  return spanning({p.low + q.low, p.high + q.high});
}

Real operator*(const Real& x, const Real& y) {
  if (!x.has_value() || !y.has_value()) return lack_of(x, y);
  if (x.is(0) || y.is(0)) return {};
  std::optional<Real> product;
  if (const auto z = with_root_of(x, y); z && fits(Product{x.b} * z->b)) {
    product = exactly(Product{x.a} * z->a + Product{x.b} * z->b * z->d,
                      Product{x.a} * z->b + Product{x.b} * z->a, Product{x.c} * z->c, z->d);
  } else if (!z && x.b != 0 && y.b != 0 && x.a == 0 && y.a == 0 && fits(Product{x.d} * y.d) &&
             !whole_root(Product{x.d} * y.d)) {
    product = exactly(0, Product{x.b} * y.b, Product{x.c} * y.c, x.d * y.d);
  }
  if (product) return *product;
  const Real p = bounds_of(x);
  const Real q = bounds_of(y);
  return spanning({p.low * q.low, p.low * q.high, p.high * q.low, p.high * q.high});
}

Real operator/(const Real& x, const Real& y) { return x * inverse_of(y); }

Real floor_of(const Real& x) {
  if (!x.has_value()) return x;
  if (x.is_fraction()) return Real::whole(x.a / x.c - (x.a % x.c < 0 ? 1 : 0));
  const Real bounds = bounds_of(x);
  Real floors{.kind = Real::Kind::bounded, .low = std::floor(bounds.low), .high = std::floor(bounds.high)};
  if (floors.low < -kLargestSafe || floors.high > kLargestSafe) return floors;
  while (floors.low < floors.high) {
    const double middle = std::ceil((floors.low + floors.high) / 2);
    const auto order = order_of(x, Real::whole(static_cast<int64_t>(middle)));
    if (!order) return floors;
    if (*order >= 0) {
      floors.low = middle;
    } else {
      floors.high = middle - 1;
    }
  }
  return Real::whole(static_cast<int64_t>(floors.low));
}

Real root_of(const Real& x) {
  const auto sign = sign_of(x);
  if (!sign) return x.has_value() ? kUnknownValue : x;
  if (*sign < 0) return kNoValue;
  if (x.is_fraction() && fits(Product{x.a} * x.c)) {
    const auto root = whole_root(Product{x.a} * x.c);
    return *(root ? exactly(*root, 0, x.c, 0) : exactly(0, 1, x.c, x.a * x.c));
  }
  const Real bounds = bounds_of(x);
  return spanning({std::sqrt(std::max(bounds.low, 0.0)), std::sqrt(bounds.high)});
}

Real larger_of(const Real& x, const Real& y) {
  if (!x.has_value() || !y.has_value()) return lack_of(x, y);
  if (const auto order = order_of(x, y)) return *order > 0 ? x : y;
  const Real p = bounds_of(x);
  const Real q = bounds_of(y);
  return spanning({std::max(p.low, q.low), std::max(p.high, q.high)});
}

Real remainder_of(const Real& x, const Real& y) {
  if (!x.is_whole() || !y.is_whole() || y.a == 0) return x + -(y * floor_of(x / y));
  const int64_t rest = x.a % y.a;
  return Real::whole(rest != 0 && (rest < 0) != (y.a < 0) ? rest + y.a : rest);
}

Real power_of(const Real& base, const Real& exponent) {
  if (!base.has_value() || !exponent.has_value()) return lack_of(base, exponent);
  if (exponent.is_whole()) return whole_power(base, exponent.a);
  const auto sign = sign_of(base);
  if (!sign) return kUnknownValue;
  if (*sign < 0) return exponent.kind == Real::Kind::exact ? kNoValue : kUnknownValue;
  if (*sign == 0) return !sign_of(exponent) ? kUnknownValue : sign_of(exponent) > 0 ? base : kNoValue;
  if (base.is(1)) return base;
  if (exponent.is_fraction() && exponent.c == 2) return whole_power(root_of(base), exponent.a);
  if (exponent.is_fraction() && base.is_fraction()) {
    const auto above = whole_root(base.a, exponent.c);
    const auto below = whole_root(base.c, exponent.c);
    if (above && below) return whole_power(*exactly(*above, 0, *below, 0), exponent.a);
  }
  const Real p = bounds_of(base);
  const Real q = bounds_of(exponent);
  if (p.low <= 0) return kUnknownValue;
  return spanning(
      {std::pow(p.low, q.low), std::pow(p.low, q.high), std::pow(p.high, q.low), std::pow(p.high, q.high)});
}

Real remainder_of_power(const Real& base, const Real& exponent, const Real& divisor) {
  if (!base.is_whole() || !exponent.is_whole() || exponent.a < 0 || !divisor.is_whole() || divisor.a == 0)
    return remainder_of(power_of(base, exponent), divisor);
  Product result = 1;
  Product square = base.a;
  for (int64_t rest = exponent.a; rest > 0; rest /= 2) {
    if (rest % 2 == 1) result = result * square % divisor.a;
    square = square * square % divisor.a;
  }
  return remainder_of(Real::whole(static_cast<int64_t>(result)), divisor);
}

Real xor_of(const Real& x, const Real& y) {
  if (x.is_whole() && y.is_whole()) return exactly(x.a ^ y.a, 0, 1, 0).value_or(kUnknownValue);
  const auto may_be_whole = [](const Real& z) {
    return z.kind == Real::Kind::bounded ? std::floor(z.high) >= z.low
                                         : z.is_whole() || z.kind == Real::Kind::unknown;
  };
  return may_be_whole(x) && may_be_whole(y) ? kUnknownValue : kNoValue;
}

}  // namespace kavics
