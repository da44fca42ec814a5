#pragma once

#include "app/screen.h"

namespace kavics {

// Looking at a link changes no save. So a view that is left unchanged waits in the tab's own store, which
// outlasts a reload: until its game is left, or for as long as the tab if it holds something authored.
class Waiting {
 public:
  Waiting(const Host& host, const Options& options)
      : store_(options.embedded || options.figure ? host.scratch() : host.tab()) {}

  // Its link, or nothing.
  std::string find(std::string_view game, const View& view) const;
  void leave(const Screen& screen);
  void enter(const Screen& screen);

 private:
  Store& store_;
};

}  // namespace kavics
