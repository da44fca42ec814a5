#include "maths/formula.h"

namespace kavics {
namespace {

Real truth_of(bool holds) { return Real::whole(holds ? 1 : 0); }

Real compared(const Real& x, const Real& y, bool if_less, bool if_equal, bool if_more) {
  if (!x.has_value() || !y.has_value()) return lack_of(x, y);
  const std::optional<int> order = order_of(x, y);
  if (!order) return {Real::Kind::unknown};
  return truth_of(*order < 0 ? if_less : *order == 0 ? if_equal : if_more);
}

// One side that has the `deciding` value settles it, so "x = 0 or y / x = 2" has a value everywhere.
Real joined(const Real& x, const Real& y, int deciding) {
  if (x.is(deciding) || y.is(deciding)) return Real::whole(deciding);
  if (x.kind == Real::Kind::unknown || y.kind == Real::Kind::unknown) return {Real::Kind::unknown};
  return x.has_value() ? y : x;
}

}  // namespace

Real Law::value_of(const Step& step) const {
  const Step& left = steps_[step.left];
  const Real& x = left.value;
  const Real& y = steps_[step.right].value;
  switch (step.sign) {
    case Sign::either:
      return joined(x, y, 1);
    case Sign::both:
      return joined(x, y, 0);
    case Sign::deny:
      return x.has_value() ? truth_of(x.is(0)) : x;
    case Sign::equal:
      return compared(x, y, false, true, false);
    case Sign::unequal:
      return compared(x, y, true, false, true);
    case Sign::less:
      return compared(x, y, true, false, false);
    case Sign::at_most:
      return compared(x, y, true, true, false);
    case Sign::more:
      return compared(x, y, false, false, true);
    case Sign::at_least:
      return compared(x, y, false, true, true);
    case Sign::exclusive:
      return xor_of(x, y);
    case Sign::plus:
      return x + y;
    case Sign::minus:
      return x + -y;
    case Sign::times:
      return x * y;
    case Sign::divide:
      return x / y;
    case Sign::modulo:
      if (left.sign != Sign::power || x.kind == Real::Kind::exact) return remainder_of(x, y);
      return remainder_of_power(steps_[left.left].value, steps_[left.right].value, y);
    case Sign::power:
      return power_of(x, y);
    case Sign::negate:
      return -x;
    case Sign::floor:
      return floor_of(x);
    case Sign::root:
      return root_of(x);
    case Sign::size:
      return larger_of(x, -x);
    case Sign::least:
      return -larger_of(-x, -y);
    case Sign::most:
      return larger_of(x, y);
    default:
      return step.value;
  }
}

Claim Law::claim_at(int first, int second) {
  for (Step& step : steps_) {
    if (step.is_constant) continue;
    step.value = step.sign == Sign::first_letter    ? Real::whole(first)
                 : step.sign == Sign::second_letter ? Real::whole(second)
                                                    : value_of(step);
  }
  const Real& whole = steps_.back().value;
  if (whole.has_value()) return whole.is(1) ? Claim::yes : Claim::no;
  return whole.kind == Real::Kind::none ? Claim::no_value : Claim::undecided;
}

}  // namespace kavics
