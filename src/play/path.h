#pragma once

#include "play/round.h"
#include "ui/activity.h"
#include "ui/widgets/panel.h"

namespace kavics {

// Which levels of a game's path are solved. Levels count from 1.
class Path {
 public:
  static constexpr int kFreePlay = 0;

  Path(std::string_view game, Words levels, const Storage& stored);

  int count() const { return count_of(solved_); }
  bool is_solved(int level) const { return solved_[level - 1] != 0; }
  int count_solved() const;
  // kFreePlay once all are solved.
  int first_unsolved() const;
  // For the whole path, or from the challenges that there once were.
  bool has_badge() const { return has_won_challenge_ || (count() > 0 && count_solved() == count()); }
  static Award tick(std::string_view game, int level);

  static Link link_to(std::string_view game, int level);

 private:
  std::vector<uint8_t> solved_;
  bool has_won_challenge_;
};

// Where a game's home tile leads: the game or level under way, else the first unsolved level.
Link under_way(const Game& game, const Storage& stored);
// `place` is where a pupil has just played.
void note_under_way(Storage& storage, const Link& place, bool is_over);

// A button for each level and one for free play. A tap opens it. None is marked as open unless `current` is
// given.
void show_levels(Ui& ui, Flow& flow, std::string_view game, const Path& path, std::optional<int> current);
// The same in small, as a picture.
void draw_levels(Ui& ui, Rect row, const Path& path, Colour open);

}  // namespace kavics
