#include <gtest/gtest.h>

#include "ui/node.h"

namespace kavics {
namespace {

TEST(Mirror, SendsOnlyWhatHasChanged) {
  Mirror mirror;
  std::vector<Node> nodes{{.id = "a"}, {.id = "b"}, {.id = "c"}};
  EXPECT_TRUE(mirror.take_changes(nodes, 1).starts_with(R"({"order":["a","b","c"],"nodes":[{"id":"a")"));
  EXPECT_EQ(mirror.take_changes(nodes, 1), "");

  nodes[1].label = "B";
  EXPECT_EQ(mirror.take_changes(nodes, 1),
            R"({"nodes":[{"id":"b","role":"button","label":"B","rect":[0,0,0,0]}]})");
  nodes.erase(nodes.begin());
  EXPECT_EQ(mirror.take_changes(nodes, 1), R"({"order":["b","c"],"nodes":[]})");
  nodes[1].parent = "b";
  EXPECT_TRUE(mirror.take_changes(nodes, 1).starts_with(R"({"order":["b","c"],"nodes":[{"id":"c")"));
  EXPECT_TRUE(mirror.take_changes(nodes, 2).starts_with(R"({"nodes":[{"id":"b")"));
}

TEST(Mirror, LagsVisiblyOnlyWhereThePageShowsTheElement) {
  Mirror mirror;
  std::vector<Node> nodes{{.id = "button"}, {.id = "field", .role = Role::field}};
  mirror.take_changes(nodes, 1);
  nodes[0].rect.x = 5;
  EXPECT_FALSE(mirror.lags_visibly(nodes));
  nodes[1].rect.x = 5;
  EXPECT_TRUE(mirror.lags_visibly(nodes));
  nodes.pop_back();
  EXPECT_TRUE(mirror.lags_visibly(nodes));
}

}  // namespace
}  // namespace kavics
