#pragma once

#include <memory>

#include "core/key.h"
#include "store/players.h"
#include "ui/chapter.h"
#include "ui/ui.h"
#include "ui/widgets/choice.h"

namespace kavics {

class Record;
struct Game;
struct Kind;
struct Start;

// The keys that any link may have, and that are carried from screen to screen.
inline constexpr std::string_view kHintWords[] = {"on", "off"};
inline constexpr std::string_view kEmbedWords[] = {"0", "1"};
inline constexpr Key kLanguage = Key::choice("lang", Key::Role::setting, kLanguages);
inline constexpr Key kHints = Key::choice("hints", Key::Role::setting, kHintWords).quiet();
inline constexpr Key kEmbed = Key::choice("embed", Key::Role::setting, kEmbedWords).quiet();
inline constexpr Key kFigure = Key::flag("figure", Key::Role::setting);
inline constexpr Key kHeight = Key::number("height", Key::Role::setting, 200, 1200, 0).quiet();
// Added by Results: the entry that the screen shows, and without which it does not open.
inline constexpr Key kResult = Key::text("result", Key::Role::personal);
inline constexpr const Key* kOptionKeys[] = {&kLanguage, &kHints, &kEmbed, &kFigure, &kHeight, &kResult};
// Added by a tile or a tab: the pupil has come to play, not to see one particular position.
inline constexpr Key kFresh = Key::flag("fresh", Key::Role::personal);
// The link of the game that waits behind this screen, where storage does not hold it.
inline constexpr Key kBack = Key::text("back", Key::Role::personal);

// Of a task and of a level. course/task.h explains them.
inline constexpr Key kKind = Key::text("kind", Key::Role::rule);
inline constexpr Key kLevel = Key::number("level", Key::Role::start, 1, 99, 1);
inline constexpr Key kDraft = Key::text("draft", Key::Role::progress);
inline constexpr Key kTwin = Key::text("twin", Key::Role::start);
// The game's puzzle of that day.
inline constexpr Key kDate = Key::text("date", Key::Role::start);
inline constexpr const Key* kTaskKeys[] = {&kKind, &kLevel, &kDate, &kDraft, &kTwin};

// Refuses a link that does not lead to Play, a task or a level of the same game.
std::string read_back(Fields& fields, const Game& game);
// Leaves the key out if it would make the link too long to open.
void write_if_room(Link& link, const Key& key, std::string_view value);

// Whether the arrow keys may turn a page. They belong to a board, a slider or a list of answers that has the
// focus.
bool are_arrows_free(const Ui& ui);

// An activity's part of the page API's State.
struct Report {
  std::vector<std::string> moves;
  bool over = false;
  std::string winner = "null";  // JSON, as is `you`
  std::string you = "null";
  Json extras;
};

// One view of one game. Its whole state is parameters, a seed and moves, and fits in a link.
class Activity {
 public:
  virtual ~Activity() = default;

  // The rest of opening it, where that depends on the modules that the host has.
  virtual void finish_opening(const Start& /*start*/, Host& /*host*/) {}
  // The links whose modules must be there before it opens, beside its own.
  virtual std::vector<Link> needs() const { return {}; }
  // Draws, takes input and lets time pass.
  virtual void show(Ui& ui, Rect area) = 0;
  virtual void save(Link& link) const = 0;
  // Of a view without a record: `link`, which opened it, with the work that it leaves room for of what the
  // player has saved here. Nothing if there is none to add.
  virtual std::optional<Link> with_saved_work(const Link& /*link*/) const { return std::nullopt; }
  // Of such a view, just before a change is saved. `displaced` is the saved link if this screen did not go on
  // from it, since it came by a link or another tab has saved; or else nothing.
  virtual void before_saving(std::string_view /*displaced*/) {}
  virtual void report(Report& /*report*/) const {}
  // Only a view in which a game is played has one.
  virtual Record* record() { return nullptr; }
  // May add keys to the link of a tab that has been tapped. A link without any resumes that view.
  virtual void lead_to(Link& /*destination*/) const {}
  // Whether its Play tab leads back to the game that was left. Only then does its link hold that game.
  virtual bool leads_back() const { return true; }

  // A person's move, from the page API. A refused move changes nothing.
  virtual Problem play(std::string_view move);
  // Does at once whatever waits only for a pause, such as the computer's reply.
  virtual void settle() {}

  // A long computation. The app calls work() for one short step at a time, between frames, and the page
  // API waits until is_busy() is false.
  virtual bool is_busy() const { return false; }
  virtual void work() {}

  virtual void page_hidden() {}
  // Another tab has written to the store.
  virtual void store_changed() {}
  // Whether it shows one player's work, which the next child must not come Back to.
  virtual bool is_personal() const { return true; }
  // What a pupil must not meet under way, such as a race that has started.
  virtual void adapt_shared(Link& /*link*/) const {}
  // It draws a bar of its own, inside the margins, in place of the header.
  virtual bool has_own_bar() const { return false; }
  // Where it has one, it fills the window, with a bar of its own in place of the header.
  virtual std::optional<Colour> ground() const { return std::nullopt; }
};

struct View;

// How much a screen draws round its stage.
enum class Frame : uint8_t {
  whole,
  item,    // one page of a lesson, so it offers no way to other screens
  figure,  // only the picture and its own controls
};

// What an activity is opened with. The app checks `fields` for a problem afterwards, and then throws the
// activity away, so opening must change nothing else.
struct Start {
  Fields& fields;
  const Game& game;
  const View& view;
  // The current player's. In an embed it is not the device's, and does not outlast the tab.
  Storage& storage;
  uint32_t seed = 0;
  bool hints = true;
  bool is_embedded = false;
  Frame frame = Frame::whole;
};

using OpenActivity = std::unique_ptr<Activity> (*)(const Start& start);

template <class SomeActivity>
std::unique_ptr<Activity> open_as(const Start& start) {
  return std::make_unique<SomeActivity>(start);
}

struct View {
  enum class Sort : uint8_t {
    play,
    task,
    level,
    study,  // gives the secret away, so hints=off hides it
    other,
  };

  std::string_view name;
  OpenActivity open;
  Keys keys;
  bool has_tab = true;
  // A link without keys opens it as it was left.
  bool is_saved = true;
  Sort sort = Sort::other;
  // Its code is in the module of web/build/modules.ts that has the game's name and this after it.
  std::string_view module = "-study";
  // Of Play: the keys that hold what someone has made, and that New game cannot set again.
  Keys authored;

  bool is_task() const { return sort == Sort::task || sort == Sort::level; }
  bool has_round() const { return sort == Sort::play || is_task(); }

  static constexpr View play(OpenActivity open, Keys keys, Keys authored = {}) {
    return {
        .name = "play", .open = open, .keys = keys, .sort = Sort::play, .module = "", .authored = authored};
  }
  static constexpr View task(OpenActivity open) {
    return {.name = "task",
            .open = open,
            .keys = kTaskKeys,
            .has_tab = false,
            .sort = Sort::task,
            .module = "-course"};
  }
  // Each level is saved by itself.
  static constexpr View path(OpenActivity open) {
    return {.name = "path",
            .open = open,
            .keys = kTaskKeys,
            .has_tab = false,
            .is_saved = false,
            .sort = Sort::level,
            .module = "-course"};
  }
  // A key with the role `rule` is carried into these two from the screen before. See ui/variant.h.
  static constexpr View explore(OpenActivity open, Keys keys = {}) {
    return {.name = "explore", .open = open, .keys = keys, .sort = Sort::study};
  }
  static constexpr View why(OpenActivity open, Keys keys = {}) {
    return {.name = "why", .open = open, .keys = keys, .sort = Sort::study};
  }
};

// Its strings include <id>.title and <id>.tagline.
struct Game {
  std::string_view id;
  // Draws the picture of its home tile, background and all, with corners of kButtonRadius.
  void (*draw_tile)(Ui& ui, Rect rect);
  // A link that names none opens the first.
  std::span<const View> views;
  // Its kinds of task. Their code is in the module of its levels.
  std::span<const Kind> (*kinds)();
  // For each level a pattern, as course/kind.h explains. A level's number never changes.
  Words levels;
  // Every level is in one of them.
  Chapters chapters;
  // The levels that take turns as its puzzle of the day. A date keeps its puzzle, so these never change.
  std::span<const uint8_t> daily_levels;
  // What its rounds are played on.
  Colour ground = kFelt;
  // The levels up to this number lead from the first idea to the last. They make the worksheet and earn the
  // badge, so a path can grow without taking one away.
  int core_levels = 10;
  // How many times as wide as high a stage it can fill. Width beyond that goes to centring the stage.
  float stage_ratio = 1.4f;

  // Null if it has none of that name. No name stands for the first.
  const View* find(std::string_view view) const;
};

// The tabs of a game, which lead to its views. They have no options where there is only one.
Choice view_tabs(const Ui& ui, const Game& game, const View& open, bool has_hints);
void show_view_tabs(Ui& ui, Rect rect, const Game& game, const Choice& tabs);

}  // namespace kavics
