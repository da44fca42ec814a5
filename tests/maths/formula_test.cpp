#include "maths/formula.h"

#include <gtest/gtest.h>

#include <cmath>

#include "core/random.h"

namespace kavics {
namespace {

Claim claim_of(std::string_view text, int n = 0) {
  Result<Law> law = Law::read(text, "n");
  EXPECT_TRUE(law) << text;
  return law ? law->claim_at(n) : Claim::undecided;
}

void expect_claims(Claim wanted, std::initializer_list<std::string_view> laws) {
  for (const std::string_view law : laws) EXPECT_EQ(claim_of(law, 7), wanted) << law;
}

TEST(Formula, SignsBindAsAtSchool) {
  expect_claims(Claim::yes, {"1 + 2 * 3 = n", "10 - 2 - 1 = n", "56 / 4 / 2 = n", "-2^2 = -4", "2^3^2 = 512",
                             "2^-1 * 14 = n", "--n = 7", "1 + n mod 4 = 4", "2 * n mod 4 = 2",
                             "n mod 4 * 2 = 6", "-n mod 3 = 2", "n xor 1 + 1 = 5", "not n = 1",
                             "not n = 7 or n = 7", "n = 7 or n = 1 and n = 2", "1 < n <= 7 != 8",
                             "not 9 > n > 8", "(n = 7) xor (n = 8)", "min(9, n, 8) = max(-1, abs(-n))"});
}

TEST(Formula, ReadsEverySpelling) {
  expect_claims(Claim::yes, {"N MOD 3 = 1", "Floor(n×PHI)=11", "floor(n·φ) == 11", "floor(n*Φ) ≠ 12",
                             "n÷2 − 3.5 ≥ 0", "√(n+2) ≤ 3", "max (n; .5) <> 1", "n\xC2\xA0= 007"});
}

TEST(Formula, IsExactWhereDoublesAreNot) {
  expect_claims(Claim::yes, {"0.1 + 0.2 = 0.3",
                             "1 / 49 * 49 = 1",
                             "phi^2 = phi + 1",
                             "1 / phi = phi - 1",
                             "(1 + sqrt(5)) / 2 = phi",
                             "sqrt(n)^2 = n",
                             "sqrt(8) = 2 * sqrt(2)",
                             "sqrt(2) * sqrt(3) = sqrt(6)",
                             "(n^3)^(1/3) = n",
                             "(8/27)^(2/3) = 4/9",
                             "n^0.5 = sqrt(n)",
                             "2^60 + 1 > 2^60",
                             "floor(102334155 * phi) = 165580140",
                             "floor(sqrt(10^18 - 1)) = 10^9 - 1",
                             "(phi^80 - (1 - phi)^80) / sqrt(5) = 23416728348467685",
                             "3.5 mod 1 = 0.5",
                             "n mod -3 = -2",
                             "phi mod 1 = 1 / phi",
                             "floor(-1/2) = -1",
                             "floor(-phi) = -2",
                             "0^0 = 1",
                             "-1 xor n = -8",
                             "floor(sqrt(2) + sqrt(3)) = 3",
                             "abs(1 - phi) = phi - 1",
                             "floor(2^phi) = 3"});
}

TEST(Formula, HugeNumbersGetAnAnswerOrNone) {
  expect_claims(Claim::yes,
                {"9^9^9 > n", "9^9^9^9 > n", "2^1000 mod 3 = 1", "n^(10^18) mod 6 = 1", "1^9^9^9 = 1",
                 "(-1)^(10^18 + 1) = -1", "99999999999999999999999 > n", "0 * 9^9^9 = 0"});
  expect_claims(Claim::undecided, {"2^100 + 1 = 2^100", "9^9^9 - 9^9^9 = 0", "(2^100 + 1) mod 2 = 1",
                                   "2^100 xor 1 = 0", "1 / (2^100 - 2^100) = 0 and n = 7"});
}

TEST(Formula, WhatHasNoValueIsNeitherTrueNorFalse) {
  expect_claims(Claim::no_value, {"n / 0 = 1", "n / 0 != 1", "not n mod 0 = 1", "sqrt(-n) < 1", "0^-1 = 0",
                                  "0.5 xor 1 = 0", "phi xor 1 = 0", "(-8)^(1/3) = -2", "0 * (1 / 0) = 0"});
  EXPECT_EQ(claim_of("n = 0 or 1 / n = 1"), Claim::yes);
  EXPECT_EQ(claim_of("n > 0 and 1 / n = 1"), Claim::no);
}

TEST(Formula, FloorsAreThoseOfCounting) {
  Law golden = *Law::read("floor(x * phi) = y", "xy");
  Law root = *Law::read("floor(sqrt(x)) = y", "xy");
  Law power = *Law::read("3^x mod 1001 = y", "xy");
  for (int x = 0, below = 0, side = 0, rest = 1; x < 3000; ++x, rest = rest * 3 % 1001) {
    while ((below + 1) * (below + 1 - x) <= x * x) ++below;
    while ((side + 1) * (side + 1) <= x) ++side;
    EXPECT_EQ(golden.claim_at(x, below), Claim::yes) << x;
    EXPECT_EQ(golden.claim_at(x, below + 1), Claim::no) << x;
    EXPECT_EQ(root.claim_at(x, side), Claim::yes) << x;
    EXPECT_EQ(power.claim_at(x, rest), Claim::yes) << x;
  }
}

struct Term {
  std::string text;
  long double value;
};

// Only what is continuous, so that a rounded value can vouch for it.
Term random_term(Random& random, int depth) {
  if (depth == 0) {
    const int number = random.between(-9, 9);
    return number == 0 ? Term{"phi", (1 + std::sqrt(5.0L)) / 2}
                       : Term{concat({"(", number, ")"}), 1.0L * number};
  }
  const Term a = random_term(random, depth - 1);
  const Term b = random_term(random, random.between(0, depth - 1));
  const std::pair<std::string, long double> forms[] = {
      {concat({a.text, "+", b.text}), a.value + b.value},
      {concat({a.text, "-", b.text}), a.value - b.value},
      {concat({a.text, "*", b.text}), a.value * b.value},
      {concat({a.text, "/(abs", "(", b.text, ")+1)"}), a.value / (std::abs(b.value) + 1)},
      {concat({"sqrt(abs(", a.text, ")+1)"}), std::sqrt(std::abs(a.value) + 1)},
      {concat({"min(", a.text, ",", b.text, ")"}), std::min(a.value, b.value)},
      {concat({a.text, "^2"}), a.value * a.value}};
  const auto& [text, value] = forms[random.between(0, count_of(forms) - 1)];
  return {concat({"(", text, ")"}), value};
}

TEST(Formula, RandomTermsLieWhereLongDoublesPutThem) {
  Random random(21);
  for (int i = 0; i < 1500; ++i) {
    const Term term = random_term(random, 3);
    const auto thousandths = static_cast<int64_t>(std::round(term.value * 1000));
    const std::string law = concat({thousandths - 1, " < 1000 * ", term.text, " < ", thousandths + 1});
    EXPECT_EQ(claim_of(law), Claim::yes) << law;
  }
}

TEST(Formula, ARefusalPointsAtThePlace) {
  struct Case {
    std::string_view text;
    std::string_view why;
    std::string_view at;
  };
  constexpr Case kCases[] = {{"n mod = 1", "value", "7"},
                             {"n =", "value", "4"},
                             {"2n = 4", "between", "2"},
                             {"x = 1", "word", "1"},
                             {"φ = n $", "sign", "7"},
                             {"floor n = 1", "function", "1"},
                             {"n = min(1)", "several", "5"},
                             {"n = 1,5", "comma", "6"},
                             {"n = (1 + (2)", "unclosed", "5"},
                             {"n) = 1", "unopened", "2"},
                             {"n mod 3", "statement", "8"},
                             {"n = 1 or 2", "statements", "7"},
                             {"(n = 1) + 1 = 2", "numbers", "9"},
                             {"n = 1 xor n = 2", "xor", "13"},
                             {"abs(1, 2) = n", "comma", "6"},
                             {"() = 1", "value", "2"}};
  for (const auto& [text, why, at] : kCases) {
    const Result<Law> law = Law::read(text, "n");
    ASSERT_FALSE(law) << text;
    EXPECT_EQ(law.problem().key(), concat({"guess.bad.", why})) << text;
    EXPECT_EQ(*law.problem().argument("at"), at) << text;
  }
  EXPECT_EQ(*Law::read("n mod = 1", "n").problem().argument("where"), "n mod ▶= 1");
}

TEST(Formula, TwoHundredCharactersMayBeAllBrackets) {
  const std::string deep = concat({std::string(98, '('), "n= 7", std::string(98, ')')});
  EXPECT_EQ(claim_of(deep, 7), Claim::yes);
  EXPECT_EQ(Law::read(deep + " ", "n").problem().key(), "guess.bad.long");
}

TEST(Formula, ItsReadingShowsWhatCouldBeMisread) {
  EXPECT_EQ(Law::read("x + y mod 3 = 0", "xy")->reading(), "x + (y mod 3) = 0");
  EXPECT_EQ(Law::read("n = 1 mod 3", "n")->reading(), "n = (1 mod 3)");
  EXPECT_EQ(Law::read("n<2 or n>3 and n<9", "n")->reading(), "n<2 or (n>3 and n<9)");
  EXPECT_EQ(Law::read("(n + 1) mod 3 = 1", "n")->reading(), "(n + 1) mod 3 = 1");
}

TEST(Formula, APlusInALinkIsASpaceOnlyWhereItCannotAdd) {
  EXPECT_EQ(Law::from_link("y=floor(x*phi)+1"), "y=floor(x*phi)+1");
  EXPECT_EQ(Law::from_link("y+=+floor(x+*+phi)+++1"), "y = floor(x * phi) + 1");
  EXPECT_EQ(Law::from_link("(x+y)+MOD+2+=+0+and+not+min(x,+y)+<=+1"),
            "(x+y) MOD 2 = 0 and not min(x, y) <= 1");
}

TEST(Formula, AnyJumbleOfSignsIsReadOrRefused) {
  const std::vector<std::string_view> signs =
      split("n 0 2 9999999999 .5 phi ( ) ) + - * / ^ mod xor floor( sqrt( min( , = < and or not", ' ');
  Random random(3);
  int read = 0;
  for (int i = 0; i < 4000; ++i) {
    std::string text = "n < ";
    for (int count = random.between(1, 5); count > 0; --count) text += concat({random.pick(signs), " "});
    Result<Law> law = Law::read(text, "n");
    if (!law) continue;
    ++read;
    EXPECT_EQ(claim_of(law->reading(), 3), law->claim_at(3)) << text;
  }
  EXPECT_GT(read, 100);
}

}  // namespace
}  // namespace kavics
