#include <gtest/gtest.h>

#include "games/split/model/survey.h"

namespace kavics::splitting {
namespace {

Survey surveyed(int count) {
  Survey survey;
  survey.aim_at(count);
  while (!survey.is_done()) survey.work();
  return survey;
}

TEST(Grundy, TheSparseMethodEqualsAFullScan) {
  const Survey survey = surveyed(3000);
  std::vector<int> values;
  for (int n = 0; n < 3000; ++n) {
    ValueSet seen;
    for (int part = 1; 2 * part < n; ++part) seen[values[part] ^ values[n - part]] = true;
    values.push_back(0);
    while (seen[values[n]]) ++values[n];
    ASSERT_EQ(survey.value(n), values[n]) << n;
  }
}

TEST(Grundy, HasTheKnownSumsAndZeros) {
  Survey survey = surveyed(4096);
  EXPECT_EQ(survey.sum(), 72074);
  EXPECT_EQ(survey.largest(), 64);
  ASSERT_EQ(survey.zeros().size(), 41u);
  EXPECT_EQ(std::vector<int>(survey.zeros().begin(), survey.zeros().begin() + 13),
            (std::vector{1, 2, 4, 7, 10, 20, 23, 26, 50, 53, 270, 273, 276}));
  EXPECT_EQ(survey.zeros().back(), 1222);

  survey.aim_at(1024);
  while (!survey.is_done()) survey.work();
  EXPECT_EQ(survey.sum(), 6096);
  EXPECT_EQ(survey.largest(), 29);
}

TEST(Grundy, HasTheKnownSumOfALongTable) {
  const Survey survey = surveyed(65536);
  EXPECT_EQ(survey.sum(), 3851051);
  EXPECT_EQ(survey.largest(), 230);
}

TEST(Grundy, ARangeHoldsExactlyTheValuesOfItsHeaps) {
  const Survey survey = surveyed(2000);
  for (int from = 0; from < 2000; from += 61) {
    for (const int length : {1, 127, 128, 700}) {
      ValueSet expected;
      for (int heap = from; heap < std::min(from + length, 2000); ++heap) expected[survey.value(heap)] = true;
      ASSERT_EQ(survey.values_among(from, from + length), expected);
    }
  }
}

}  // namespace
}  // namespace kavics::splitting
