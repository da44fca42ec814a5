#pragma once

#include "app/tally.h"

namespace kavics {

// The keys that any link may have, and that are carried from screen to screen.
struct Options {
  std::string language;  // empty unless the link or the player chose one
  bool hints = true;
  bool embedded = false;

  // As much of them as can be read from an address that may be refused.
  static Options guess(std::string_view address);
  void write(Link& link) const;
};

// Whatever a link opens: the home screen, or one view of a game.
struct Screen {
  const Game* game = nullptr;
  const View* view = nullptr;
  std::unique_ptr<Activity> activity;
  Options options;
  Tally tally;

  // Checks the whole link and replays its moves, touching nothing that is open.
  static Result<Screen> open(const Link& link, Host& host);

  bool offers(const View& candidate) const;
  Report report() const;
  // Only a game can end, and the other views' reports may be long.
  bool is_over() const { return view && view->name == "play" && report().over; }
  // What the activity saves, and nothing of the frame's.
  Link position() const;
  Link link_without_options() const;
  Link link() const;
};

}  // namespace kavics
