#pragma once

#include "ui/activity.h"

namespace kavics {

// The hints and undos used in one game. Every game names these buttons alike, so they are counted here.
class Tally {
 public:
  static Tally read(Fields& fields);
  void write(Link& link) const;

  // Call it after each pass has been drawn, with the activity's own link.
  void watch(const Ui& ui, const Link& game, bool is_over);

  int hints() const { return used_.hints; }
  int undos() const { return used_.undos; }
  // Whether the game came in a link that a pupil handed in.
  bool is_replay() const { return is_replay_; }

 private:
  struct Used {
    int hints = 0;
    int undos = 0;
  };

  Used used_;
  bool is_replay_ = false;
  std::optional<std::string> seed_;
  std::string ending_;
  Used used_at_ending_;
};

}  // namespace kavics
