#pragma once

#include "ui/ui.h"

namespace kavics {

enum class Icon : uint8_t {
  none,
  back,
  forward,
  undo,
  redo,
  plus,
  minus,
  close,
  check,
  fit,
  pause,
  play,
  help,
  menu,
  bulb,
  eye,
  fresh,
  down,
  speaker
};

void icon(Ui& ui, Icon which, Point centre, float size, Colour colour);
void star(Ui& ui, Point centre, float radius, Colour colour);

// A circle, a diamond, a triangle or a square, so that colour is never the only sign of a player.
void player_mark(Ui& ui, int player, Point centre, float radius, Colour colour);
inline void player_mark(Ui& ui, Side side, Point centre, float radius, Colour colour) {
  player_mark(ui, static_cast<int>(side), centre, radius, colour);
}
// "Not that": a white cross on rust, which can be seen on any ground.
void wrong_sign(Ui& ui, Point centre, float radius);

}  // namespace kavics
