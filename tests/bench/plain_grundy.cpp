// The yardstick for Grundy's game: the sparse-space method with tight loops and no other idea. Prints the sum
// of the values of heaps 0 … N − 1.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

// Splits are tried this many at a time, with no test in between.
constexpr size_t kBatch = 128;

bool is_rare(unsigned value) { return std::popcount(value >> 1) % 2 == 0; }

unsigned value_of(size_t heap, const uint8_t* values, const std::vector<size_t>& rare_heaps) {
  std::array<uint8_t, 256> options{};
  for (const size_t rare : rare_heaps) {
    if (2 * rare != heap) options[values[rare] ^ values[heap - rare]] = 1;
  }
  const size_t half = (heap + 1) / 2;
  size_t part = 1;
  for (unsigned least = 0;; ++least) {
    while (!options[least]) {
      if (!is_rare(least) || part >= half) return least;
      const size_t end = std::min(part + kBatch, half);
#pragma GCC unroll 8
      for (; part < end; ++part) options[values[part] ^ values[heap - part]] = 1;
    }
  }
}

}  // namespace

int main(int /*count*/, char** arguments) {
  std::vector<uint8_t> values(std::atoi(arguments[1]));
  std::vector<size_t> rare_heaps;
  long long sum = 0;
  for (size_t heap = 1; heap < values.size(); ++heap) {
    values[heap] = value_of(heap, values.data(), rare_heaps);
    if (is_rare(values[heap])) rare_heaps.push_back(heap);
    sum += values[heap];
  }
  std::printf("%lld\n", sum);
}
