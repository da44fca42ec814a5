#pragma once

#include "play/round.h"
#include "ui/activity.h"
#include "ui/widgets/panel.h"

namespace kavics {

// Which levels of a game's path are solved. Levels count from 1.
class Path {
 public:
  static constexpr int kFreePlay = 0;

  Path(const Game& game, const Storage& stored);

  int count() const { return count_of(solved_); }
  bool is_solved(int level) const { return solved_[level - 1] != 0; }
  int count_solved() const;
  // In the order of play. kFreePlay once all are solved.
  int first_unsolved() const;
  bool has_badge() const;
  static Award tick(std::string_view game, int level);

  static Link link_to(std::string_view game, int level);

 private:
  const Game& game_;
  std::vector<uint8_t> solved_;
  bool has_won_challenge_;
};

const Chapter& chapter_of(const Game& game, int level);
std::string title_of(const Catalogue& strings, const Game& game, const Chapter& chapter);
// Every level, chapter by chapter.
std::vector<int> order_of_play(const Game& game);
// Path::kFreePlay after the last.
int level_after(const Game& game, int level);

// Where a game's home tile leads: the game or level under way, else the first unsolved level.
Link under_way(const Game& game, const Storage& stored);
// What a path's link opens without a level: the first unfinished, else the first unsolved, else the last.
int level_to_go_on(const Game& game, const Storage& stored);
// The game that the player has played last, or nothing.
std::string latest_game(const Storage& stored);
// `place` is where a pupil has just played.
void note_under_way(Storage& storage, const Link& place, bool is_over);

// The games take turns to set the puzzle of the day.
inline constexpr int kDaysOfATurn = 9;
// Refuses a `date` that is none.
int read_day(Fields& fields);
// That the game's puzzle of a day is solved.
Award daily_tick(std::string_view game, int day);
bool has_earned(const Storage& stored, const Award& award);

// The chapters, with a button for each level, and one for free play. A tap opens it. None is marked as open
// unless `current` is given. The whole flow may take the height `room`.
void show_chapters(Ui& ui, Flow& flow, const Game& game, const Path& path, std::optional<int> current,
                   float room);
// A dot for each level of the chapter that has `current`, at the right of `row`.
void draw_chapter(Ui& ui, Rect row, const Game& game, const Path& path, int current);
// How much of the whole path is solved, as a bar.
void draw_progress(Ui& ui, Rect bar, const Path& path);

}  // namespace kavics
