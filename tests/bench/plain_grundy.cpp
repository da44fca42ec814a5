// The yardstick for Grundy's game: the sparse-space method as it is usually written. Prints the sum of the
// values of heaps 0 … N − 1.
#include <array>
#include <bit>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

bool is_rare(unsigned value) { return std::popcount(value >> 1) % 2 == 0; }

}  // namespace

int main(int /*count*/, char** arguments) {
  std::vector<uint8_t> values(std::atoi(arguments[1]));
  std::vector<int> rare_heaps;
  long long sum = 0;
  for (int n = 1; n < static_cast<int>(values.size()); ++n) {
    std::array<bool, 256> seen{};
    for (const int rare : rare_heaps) {
      if (2 * rare != n) seen[values[rare] ^ values[n - rare]] = true;
    }
    unsigned least = 0;
    for (int part = 1; seen[least] || is_rare(least); ++least) {
      for (; 2 * part < n && !seen[least]; ++part) seen[values[part] ^ values[n - part]] = true;
      if (!seen[least]) break;
    }
    if (is_rare(least)) rare_heaps.push_back(n);
    values[n] = least;
    sum += least;
  }
  std::printf("%lld\n", sum);
}
