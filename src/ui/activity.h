#pragma once

#include <memory>

#include "core/fields.h"
#include "ui/ui.h"

namespace kavics {

// An activity's part of the page API's State.
struct Report {
  std::vector<std::string> moves;
  bool over = false;
  std::string winner = "null";  // JSON
  Json extras;

  void finish(Side side) {
    over = true;
    winner = Json::quoted(word(side));
  }
};

// One view of one game. Its whole state is parameters, a seed and moves, and fits in a link.
class Activity {
 public:
  virtual ~Activity() = default;

  // Draws, takes input and lets time pass.
  virtual void show(Ui& ui, Rect area) = 0;
  virtual void save(Link& link) const = 0;
  virtual void report(Report& /*report*/) const {}

  // A person's move, from the page API. A refused move changes nothing.
  virtual Problem play(std::string_view move);
  // Does at once whatever waits only for a pause, such as the computer's reply.
  virtual void settle() {}

  // A long computation. The app calls work() for one short step at a time, between frames, and the page
  // API waits until is_busy() is false.
  virtual bool is_busy() const { return false; }
  virtual void work() {}

  virtual void page_hidden() {}
  // It takes the whole screen, on night blue, and the app adds only the way home at the top left.
  virtual bool is_immersive() const { return false; }
};

// What an activity is opened with. The app checks `fields` for a problem afterwards, and then throws the
// activity away, so opening must change nothing else.
struct Start {
  Fields& fields;
  Host& host;
  uint32_t seed;
  bool hints;

  // From `opponent` and `you`; a game with its own roles gives their names, First's first.
  Seating seating(Words roles = kSideWords) const;
};

struct View {
  std::string_view name;
  std::unique_ptr<Activity> (*open)(const Start& start);
  // Those of web/build/modules.ts that it needs besides its game's own: <game> for the first view, and
  // <game>-course for the others.
  Words modules = {};
};

template <class SomeActivity>
std::unique_ptr<Activity> open_as(const Start& start) {
  return std::make_unique<SomeActivity>(start);
}

// Once a game has had Host::remember store anything here, its home tile wears a star.
inline std::string achievement_key(std::string_view game) { return concat({"done/", game}); }

struct Classroom;

// Its strings include <id>.title and <id>.tagline.
struct Game {
  std::string_view id;
  // Draws the picture of its home tile, background and all, with corners of kButtonRadius.
  void (*draw_tile)(Ui& ui, Rect rect);
  std::span<const View> views;
  const Classroom* classroom;
};

}  // namespace kavics
