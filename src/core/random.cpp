#include "core/random.h"

namespace kavics {

uint32_t Random::next() {
  uint64_t bits = state_ += 0x9E3779B97F4A7C15u;
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9u;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBu;
  return static_cast<uint32_t>((bits ^ (bits >> 31)) >> 32);
}

int Random::below(int count) { return static_cast<int>(next() * static_cast<uint64_t>(count) >> 32); }

float Random::fraction() { return static_cast<float>(next() >> 8) / (1 << 24); }

}  // namespace kavics
