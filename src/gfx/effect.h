#pragma once

#include <array>

#include "gfx/colour.h"

namespace kavics {

struct Vec4 {
  Vec4() = default;
  Vec4(float first, float second = 0, float third = 0, float fourth = 0)
      : x(first), y(second), z(third), w(fourth) {}
  Vec4(Colour colour) : x(colour.red), y(colour.green), z(colour.blue), w(colour.alpha) {}

  float x = 0;
  float y = 0;
  float z = 0;
  float w = 0;

  bool operator==(const Vec4&) const = default;
};

// A texture that the page draws and uploads; 0 is none.
using PictureId = int;

// A square table of numbers for a shader to look up. It must last until the frame has been sent.
struct NumberTable {
  // For each table that is made or changed. It is uploaded again only when this differs.
  static int new_revision() {
    static int last = 0;
    return ++last;
  }

  const uint16_t* numbers = nullptr;
  int side = 0;
  int revision = 0;
};

// One pass of a fragment shader over a rectangle. shaders/prelude.glsl shows how these arrive.
struct Effect {
  const char* shader = nullptr;  // a string literal that names a file in shaders/
  std::array<Vec4, 6> values;
  PictureId picture = 0;
  NumberTable table;
};

// An effect as it travels through a draw list to the renderer. With no shader it ends the effect.
struct EffectCall {
  Effect effect;
  Vec4 frame;
};

}  // namespace kavics
