#pragma once

#include <memory>

#include "ui/activity.h"

namespace kavics {

struct Screen;

// At home: the players in place of the tiles.
inline constexpr Key kPlayers = Key::flag("players", Key::Role::personal);

// The home screen. Its code is a module of its own, so it is reached only through these virtual functions.
class Home {
 public:
  virtual ~Home() = default;

  // With `is_waiting`, a game has been chosen and is still on its way.
  virtual void show(Ui& ui, Rect area, const Screen& screen, std::string_view language, bool is_waiting) = 0;
  virtual void store_changed() = 0;
};

std::unique_ptr<Home> open_home();

}  // namespace kavics
