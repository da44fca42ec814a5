#pragma once

#include "core/storage.h"

namespace kavics {

// The links that a game's Play, its task or one of its levels has in storage: the one to resume, and those
// that it displaced. Nothing is cached, since another tab may have written in the meantime.
class Saves {
 public:
  // Of `place` only the game, the view and the level count.
  Saves(Storage& storage, const Link& place);

  std::string current() const { return storage_.read(current_); }
  void set_current(std::string_view link) { storage_.write(current_, link); }

  // The unfinished games, latest first, and then the last finished one.
  std::vector<std::string> earlier() const;
  // Finished games have a place of their own, so that they never push an unfinished one out.
  void put_aside(const std::string& link, bool is_finished);
  void forget(const std::string& link);
  bool holds(const std::string& link) const;

 private:
  std::string entry(std::string_view name) const { return concat({folder_, "/", name}); }
  std::vector<std::string> unfinished() const;

  Storage& storage_;
  std::string current_;
  std::string folder_;
};

}  // namespace kavics
