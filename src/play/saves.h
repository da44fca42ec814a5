#pragma once

#include "core/storage.h"

namespace kavics {

// The links that one game has in storage: the one to resume, and those that it displaced. Nothing is cached,
// since another tab may have written in the meantime.
class Saves {
 public:
  Saves(Storage& storage, std::string_view game) : storage_(storage), game_(game) {}

  std::string current() const { return storage_.read(entry("play")); }
  void set_current(std::string_view link) { storage_.write(entry("play"), link); }

  // The unfinished games, latest first, and then the last finished one.
  std::vector<std::string> earlier() const;
  // Finished games have a place of their own, so that they never push an unfinished one out.
  void put_aside(const std::string& link, bool is_finished);
  void forget(const std::string& link);
  bool holds(const std::string& link) const;

 private:
  std::string entry(std::string_view name) const { return concat({game_, "/", name}); }
  std::vector<std::string> unfinished() const;

  Storage& storage_;
  std::string_view game_;
};

}  // namespace kavics
