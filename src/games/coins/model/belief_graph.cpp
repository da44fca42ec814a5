#include "games/coins/model/belief_graph.h"

#include <bit>

namespace kavics::coins {
namespace {

constexpr int kBucketBits = 12;

int bucket_of(Belief belief) { return static_cast<int>(belief * 0x9E3779B97F4A7C15 >> (64 - kBucketBits)); }

}  // namespace

Belief outcome(const Outcomes& flip, Belief belief) {
  Belief next = 0;
  for (; belief != 0; belief &= belief - 1) next |= flip[std::countr_zero(belief)];
  return next;
}

BeliefGraph::BeliefGraph(Belief from, const std::vector<Outcomes>& flips)
    : flips_(static_cast<int>(flips.size())), buckets_(1 << kBucketBits, -1) {
  for (int vertex = reach(from); vertex < size(); ++vertex) {
    for (const Outcomes& flip : flips) edges_.push_back(reach(outcome(flip, belief(vertex))));
  }
  measure_ways();
}

std::optional<int> BeliefGraph::find(Belief belief) const {
  for (int at = buckets_[bucket_of(belief)]; at >= 0; at = vertices_[at].same_bucket) {
    if (vertices_[at].belief == belief) return at;
  }
  return std::nullopt;
}

int BeliefGraph::reach(Belief belief) {
  if (const auto known = find(belief)) return *known;
  int& bucket = buckets_[bucket_of(belief)];
  vertices_.push_back({belief, bucket, belief == 0 ? 0 : kNever});
  return bucket = size() - 1;
}

// Backwards, since the win is met late: a few sweeps then settle every vertex.
void BeliefGraph::measure_ways() {
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (int vertex = size() - 1; vertex >= 0; --vertex) {
      for (int flip = 0; flip < flips_; ++flip) {
        const int way = vertices_[after(vertex, flip)].flips_to_win + 1;
        if (way >= vertices_[vertex].flips_to_win) continue;
        vertices_[vertex].flips_to_win = way;
        has_changed = true;
      }
    }
  }
}

std::optional<int> BeliefGraph::best_flip(int vertex) const {
  for (int flip = 0; flip < flips_; ++flip) {
    if (vertices_[after(vertex, flip)].flips_to_win < vertices_[vertex].flips_to_win) return flip;
  }
  return std::nullopt;
}

}  // namespace kavics::coins
