// The yardstick for the workshop's map: one square at a time, with one look along each step.
// plain_map SIDE STEP... prints the count of the winning squares, the sum of their x, and the milliseconds
// that the sweep took. There are no rocks, and the last move wins.
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <vector>

int main(int count, char** arguments) {
  constexpr int kMargin = 8;
  const int side = std::atoi(arguments[1]);
  const std::vector<std::string_view> steps(arguments + 2, arguments + count);
  const size_t step_count = steps.size();
  uint32_t rides = 0;
  for (size_t i = 0; i < step_count; ++i) rides |= (steps[i].ends_with('r') ? 1u : 0u) << i;

  const auto began = std::chrono::steady_clock::now();
  // For each square of the last eight rows, the steps that win by landing on it or by riding on from it.
  std::vector<std::vector<uint32_t>> rows(kMargin, std::vector<uint32_t>(kMargin + side));
  std::vector<const uint32_t*> landings(step_count);
  long long winning = 0;
  long long sum = 0;
  for (int y = 0; y < side; ++y) {
    for (size_t i = 0; i < step_count; ++i) {
      const int dx = steps[i][0] - '0';
      const int dy = steps[i][2] - '0';
      landings[i] = rows[(y - dy + kMargin) % kMargin].data() + kMargin - dx;
    }
    uint32_t* const here = rows[y % kMargin].data() + kMargin;
    for (int x = 0; x < side; ++x) {
      uint32_t good_steps = 0;
      for (size_t i = 0; i < step_count; ++i) good_steps |= landings[i][x] & (1u << i);
      const bool is_winning = good_steps == 0;
      here[x] = is_winning ? UINT32_MAX : good_steps & rides;
      winning += is_winning ? 1 : 0;
      sum += is_winning ? x : 0;
    }
  }
  const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - began;
  std::printf("%lld %lld %.3f\n", winning, sum, took.count());
}
