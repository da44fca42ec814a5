#pragma once

#include "store/players.h"

namespace kavics {

// The links that a game's Play, its task or one of its levels has in storage: the one to resume, and those
// that it displaced.
class Saves {
 public:
  // Of `place` only the game, the view, the level and the date count.
  Saves(Storage& storage, const Link& place);

  std::string current() const { return storage_.read(current_); }
  void set_current(std::string_view link) { storage_.write(current_, link); }

  // The latest few unfinished games, latest first, and then the last finished one.
  std::vector<std::string> earlier() const;
  // Of finished games only the last is kept.
  void put_aside(const std::string& link, bool is_finished);
  void forget(const std::string& link);
  bool holds(const std::string& link) const;

 private:
  std::string finished_key() const { return current_ + "/finished"; }
  std::string aside_key(const std::string& link) const { return Stored{current_, link}.aside_key(); }

  Storage& storage_;
  std::string current_;
};

}  // namespace kavics
