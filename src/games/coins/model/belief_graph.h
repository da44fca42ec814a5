#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace kavics::coins {

// The patterns that may still be on the table, a bit each. Empty means a certain win.
using Belief = uint64_t;

// What one kind of flip can make of each pattern.
using Outcomes = std::vector<Belief>;
Belief outcome(const Outcomes& flip, Belief belief);

// Every belief that can be reached from one, which is vertex 0, in the order of a breadth-first search.
// Flips are numbered by their place in `flips`.
class BeliefGraph {
 public:
  BeliefGraph(Belief from, const std::vector<Outcomes>& flips);

  int size() const { return static_cast<int>(vertices_.size()); }
  Belief belief(int vertex) const { return vertices_[vertex].belief; }
  std::optional<int> find(Belief belief) const;
  int after(int vertex, int flip) const { return edges_[vertex * flips_ + flip]; }
  // The first flip that begins a shortest way to the certain win. None at the win, or with no way to it.
  std::optional<int> best_flip(int vertex) const;

 private:
  static constexpr int kNever = 1 << 30;
  struct Vertex {
    Belief belief = 0;
    int same_bucket = -1;
    int flips_to_win = kNever;
  };

  int reach(Belief belief);
  void measure_ways();

  int flips_;
  std::vector<Vertex> vertices_;
  std::vector<int> edges_;
  // Eight coins give thousands of vertices, too many to search through for each edge.
  std::vector<int> buckets_;
};

}  // namespace kavics::coins
