#pragma once

#include "ui/activity.h"

namespace kavics {

// The current player's pebble, which leads to the players. It has her name where `rect` has room.
void player_button(Ui& ui, Rect rect, const Player& player);
float player_button_width(const Ui& ui, const Player& player);

class PlayersPage {
 public:
  explicit PlayersPage(Storage& storage) : storage_(storage) { read(); }

  // Call it again when the store has changed.
  void read();
  void show(Ui& ui, Rect area);

 private:
  void show_pebbles(Ui& ui, Rect area, std::string_view title);
  void show_name(Ui& ui, Rect row);
  void rename(std::string_view typed);
  void choose(Ui& ui, const Player& player);

  Storage& storage_;
  std::vector<Player> players_;
  // As it stands in its box.
  std::string typed_name_;
  bool is_naming_ = false;
};

}  // namespace kavics
