// What the Why and the plot of the heaps say, against a search.
#include <gtest/gtest.h>

#include "support/player.h"
#include "support/search.h"

namespace kavics::splitting {
namespace {

using test::Player;
using Sizes = std::vector<int>;

Sizes unfinished(Sizes sizes) {
  std::erase_if(sizes, [](int size) { return size < 3; });
  std::ranges::sort(sizes);
  return sizes;
}

class SplitFigures : public testing::Test {
 protected:
  bool second_wins(const Sizes& sizes) { return search_.is_lost(unfinished(sizes)); }

  test::Search<Sizes> search_{[](const Sizes& sizes) {
    std::vector<Sizes> all;
    for (size_t i = 0; i < sizes.size(); ++i) {
      for (int part = 1; 2 * part < sizes[i]; ++part) {
        Sizes next = sizes;
        next[i] -= part;
        next.push_back(part);
        all.push_back(unfinished(next));
      }
    }
    return all;
  }};
};

TEST_F(SplitFigures, EveryHeapIsGivenItsWinnerAndItsFirstWinningCut) {
  struct Figure {
    std::string_view step;
    int first;
    int last;
  };
  for (const auto& [step, first, last] :
       {Figure{"2", 1, 6}, {"2&part=2", 4, 6}, {"3&part=4", 7, 13}, {"6", 1, 30}}) {
    Player player(concat({"#/split/why?shown=1&step=", step}));
    for (int heap = first; heap <= last; ++heap) {
      player.activate(concat({"winner/", heap}));
      Sizes cuts;
      for (int part = 1; 2 * part < heap; ++part) {
        if (second_wins({part, heap - part})) cuts.push_back(part);
      }
      EXPECT_TRUE(player.shows(cuts.empty() ? concat({heap, ": Second can win"})
                                            : concat({cuts.size() == 1 ? "only" : "instance", " by cutting ",
                                                      heap, " into ", cuts[0], " + "})))
          << heap;
    }
  }
}

TEST_F(SplitFigures, EveryAnswerThatTheCasesNameWins) {
  for (const Sizes& left : std::vector<Sizes>{{1, 2, 4},
                                              {1, 2, 7},
                                              {4, 4, 2},
                                              {5, 8},
                                              {1, 2, 10},
                                              {4, 2, 7},
                                              {1, 4, 1, 7},
                                              {5, 5, 1, 2},
                                              {2, 3, 2, 6},
                                              {4, 10},
                                              {5, 11},
                                              {8, 11}})
    EXPECT_TRUE(second_wins(left)) << testing::PrintToString(left);
  EXPECT_EQ(search_.options({5, 8}).size(), 5u);
}

TEST_F(SplitFigures, TheKeyboardChoosesHeapsAndPansThePlot) {
  Player player("#/split/why?shown=1&step=7");
  for (int zooms = 0; zooms < 5; ++zooms) player.activate("zoom/in");
  player.focus("plot/marker");
  player.press("ArrowRight");
  EXPECT_TRUE(player.shows("Heap 14 has the value 2."));
  for (const int star : {20, 23, 26, 50, 53, 270}) {
    player.wait(1000);
    player.press("Enter");
    EXPECT_TRUE(player.shows(concat({"Heap ", star, " has the value 0."})));
  }
  // A tap finds the same heap again only if the plot has followed it.
  player.tap("plot/marker");
  EXPECT_TRUE(player.shows("Heap 270 has"));
  EXPECT_EQ(player.field("step"), "7");
}

TEST_F(SplitFigures, ThePlotEndsWithTheHeapThatWasAskedFor) {
  int count = 0;
  for (int heap = 1; heap <= 27; ++heap) {
    count += second_wins({heap}) ? 1 : 0;
    Player player(concat({"#/split/explore?upto=", heap}));
    EXPECT_TRUE(player.shows(concat({"Second wins ", count, " of the heaps"}))) << heap;
    EXPECT_TRUE(player.reports(concat({R"("count":)", heap, ","})));
  }
}

}  // namespace
}  // namespace kavics::splitting
