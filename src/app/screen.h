#pragma once

#include "app/home/home.h"
#include "play/record.h"

namespace kavics {

// The keys that any link may have, and that are carried from screen to screen.
struct Options {
  std::string language;  // empty unless the link or the player chose one
  bool hints = true;
  bool embedded = false;
  bool figure = false;
  // The entry of Results that is on show, or nothing.
  std::string result;
  // Of a figure, or 0 for its own.
  int height = 0;

  // As much of them as can be read from an address that may be refused.
  static Options guess(std::string_view address);
  void write(Link& link) const;
  Store& store(const Host& host) const { return embedded || figure ? host.scratch() : host.device(); }
};

// Whatever a link opens: the home screen, or one view of a game.
struct Screen {
  const Game* game = nullptr;
  const View* view = nullptr;
  std::unique_ptr<Storage> storage;
  std::unique_ptr<Activity> activity;
  // In place of an activity, once its module is there.
  std::unique_ptr<Home> home;
  // At home, in place of the tiles.
  bool has_players = false;
  Options options;
  // Of a view without a record: the link of the game that its Play tab leads back to, or nothing.
  std::string back;

  // Checks the whole link and replays its moves, touching nothing that is open.
  static Result<Screen> open(const Link& link, Host& host, Frame frame = Frame::whole);

  bool offers(const View& candidate) const { return options.hints || candidate.sort != View::Sort::study; }
  Record* record() const { return activity ? activity->record() : nullptr; }
  Report report() const;
  // What the activity saves, and nothing of the frame's.
  Link position() const;
  Link link() const;
  // Where a tap on a tab, a tile or a button leads from here. Without keys, that view is to be resumed.
  Link lead_to(Link destination) const;
  std::string way_back() const { return record() ? record()->way_back() : back; }
};

}  // namespace kavics
