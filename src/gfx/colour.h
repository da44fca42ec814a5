#pragma once

#include <cstdint>

namespace kavics {

struct Colour {
  float red = 0;
  float green = 0;
  float blue = 0;
  float alpha = 0;

  static constexpr Colour hex(uint32_t rgb) {
    return {(rgb >> 16 & 255) / 255.f, (rgb >> 8 & 255) / 255.f, (rgb & 255) / 255.f, 1};
  }
  Colour faded(float opacity) const { return {red, green, blue, alpha * opacity}; }
  Colour towards(Colour to, float t) const {
    return {red + (to.red - red) * t, green + (to.green - green) * t, blue + (to.blue - blue) * t,
            alpha + (to.alpha - alpha) * t};
  }
};

inline constexpr Colour kWhite = Colour::hex(0xFFFFFF);
inline constexpr Colour kBlack = Colour::hex(0x000000);

}  // namespace kavics
