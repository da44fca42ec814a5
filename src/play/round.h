#pragma once

#include <memory>

#include "core/key.h"
#include "play/outcome.h"
#include "play/scene.h"
#include "play/wording.h"
#include "store/players.h"
#include "ui/widgets/flow.h"

namespace kavics {

class NewGame;
class Round;
class Task;
struct Verdict;

// What a round is opened with. The caller checks `fields` for a problem afterwards.
struct Opening {
  Fields& fields;
  uint32_t seed = 0;
  // The link is one that this device saved, so what it says was played here really was.
  bool is_kept = false;
};

// May return null for a link that it refuses.
using Opener = std::function<std::unique_ptr<Round>(const Opening& opening)>;

// Some of the work was only claimed by a link, so finishing it earns nothing.
inline constexpr Key kBorrowed = Key::flag("borrowed", Key::Role::personal);

// A line that a round has earned in an entry of storage.
struct Award {
  std::string key;
  std::string value;
};

struct Help {
  int hints = 0;
  int undos = 0;
  bool is_revealed = false;
};

// Where a round is being played, as its record tells it. A round without a record is not scored.
struct Situation {
  bool is_revealed() const { return help && help->is_revealed; }

  // What the player has earned so far.
  const Storage* stored = nullptr;
  const Help* help = nullptr;
  bool offers_hints = false;
  // Whether it may offer the way to other screens.
  bool leads_on = false;
  // It has been handed in.
  bool is_replay = false;
  bool is_embedded = false;
};

// A `miss` is an answer that has been shown to be wrong.
enum class Tone : uint8_t { first, second, win, calm, hint, refusal, miss };

inline Tone tone_of(Side side) { return side == Side::first ? Tone::first : Tone::second; }

// What a round says and offers just now.
struct Prompt {
  Tone tone = Tone::calm;
  // A few words before the text, such as whose turn it is.
  std::string lead;
  std::string text;
  // What is being asked. Round::prompt() keeps it only where the text has taken its place.
  std::string question;
  // Spoken first and not drawn: what the stage shows, or what has just happened there.
  std::string news;
  Offers offers;
  // For the bar, in place of the game's name.
  std::string title;
  bool has_hint = false;
  bool has_undo = false;
  bool has_new_game = false;
  // Pebble is startled. Only once anyone can see that it has lost, since its face must give nothing away.
  bool is_pebble_trapped = false;
};

// What an action means beyond the round itself.
struct Upshot {
  Problem refusal;
  bool has_moved = false;
  // The work has changed without a move.
  bool has_changed = false;
  bool is_help = false;
  // It gives a task's answer away.
  bool reveals = false;
  // Turns to take back.
  int undos = 0;
  // Takes this round's place.
  std::unique_ptr<Round> next;
  std::optional<Link> destination;
  // One of the teacher's pages, to open.
  std::string_view page;
};

// What has been played so far, as a list.
struct Log {
  struct Line {
    Side side = Side::first;
    std::string name;
    std::string text;
    // Why it stands out, if it does.
    std::string remark;
  };

  std::string title;
  std::vector<Line> lines;
};

// One game against an opponent, or one task. It knows its rules and its words, and never sees the screen.
// Only an action, a hint, Undo and time change it. It never saves, counts or reports anything itself.
class Round {
 public:
  using Moves = std::vector<std::string>;

  virtual ~Round() = default;

  Upshot act(const Action& action);
  // A move that does not come from the screen, so its refusal is only returned.
  Problem take(std::string_view move);
  // Shows why a move was not made.
  void refuse(const Phrase& refusal) { refusal_ = refusal; }
  // Goes on to the next step of the hint. One past the last closes it.
  Upshot take_hint();
  // Goes back to a person's last turn. Returns the moves that take() needs to come forward again.
  Moves undo();
  // Ends the pause once it is due. Returns whether it did. Times are milliseconds.
  bool tick(double now);
  std::optional<double> due() const { return due_; }
  // A link or the page API does not wait for a pause.
  virtual void settle();

  // A refusal or a hint takes the place of its usual words.
  Prompt prompt(const Catalogue& strings) const;
  virtual Scene scene() const = 0;
  // The step of the hint that is on show, from 1, or 0.
  int hint_step() const { return hint_step_; }
  // 0 while there is none to give.
  virtual int hint_steps() const { return 0; }
  // Whether that step gives the answer to a task away.
  virtual bool reveals(int /*step*/) const { return false; }
  virtual std::vector<std::string> rules(const Catalogue& strings) const = 0;
  // For a game without the string <game>.keys. A touch screen leaves either out of the rules.
  virtual std::string key_rule(const Catalogue& /*strings*/) const { return {}; }
  virtual Log log(const Catalogue& /*strings*/) const { return {}; }

  virtual void save(Link& link) const = 0;
  // As the page API lists them: never a secret.
  virtual Moves moves() const = 0;
  virtual Outcome outcome() const = 0;
  // Its own part of the page API's State.
  virtual void report(Json& /*state*/) const {}
  // Whether anything would be lost with it.
  virtual bool has_work() const { return !moves().empty(); }
  virtual bool can_undo() const { return false; }
  // Asked after each move of a person's own, and when her play has ended it.
  virtual std::vector<Award> earn(const Storage& /*stored*/) { return {}; }
  // Adds where it went wrong, for the teacher.
  virtual void write_verdict(const Catalogue& strings, Verdict& verdict) = 0;
  // Whether Pebble sits beside the stage: not where it has no part, nor where the scene draws it.
  virtual bool has_pebble() const { return outcome().people == 1; }
  // Null in free play.
  virtual const Task* task() const { return nullptr; }

  // Milliseconds until it goes on by itself, as with the computer's reply; 0 when it waits for a person.
  virtual float pause() const { return 0; }
  // A race takes the whole screen, and a person may move during its pause. Its first offer stops it.
  virtual bool is_race() const { return false; }
  virtual bool is_busy() const { return false; }
  virtual void work() {}

  // Null for a task.
  virtual std::unique_ptr<NewGame> new_game(uint32_t /*seed*/) const { return nullptr; }
  // Where the pupil makes the start, a hint for one start serves for every other.
  virtual bool makes_own_start() const { return false; }
  // Takes out what a pupil must not meet in a shared link, such as a race that has started.
  virtual void adapt_shared(Link& /*link*/) const {}

  Situation situation;

 protected:
  // A move of whoever is to move. A refused move changes nothing.
  virtual Problem play(std::string_view move) = 0;
  // Returns whether the work that its link holds has changed.
  virtual bool edit(std::string_view /*text*/) { return false; }
  virtual Upshot press(std::string_view /*id*/, uint32_t /*seed*/) { return {}; }
  virtual Moves take_back() { return {}; }
  virtual void go_on() {}

  virtual Prompt describe(const Catalogue& strings) const = 0;
  virtual std::string explain(const Catalogue& strings, const Phrase& refusal) const {
    return strings.say(refusal);
  }
  virtual std::string hint(const Catalogue& /*strings*/, int /*step*/) const { return {}; }
  // For a step that has something to work out, or that chooses something on the stage.
  virtual void give_hint(int /*step*/) {}
  // For a hint that is followed over several moves.
  virtual bool keeps_hint() const { return false; }

 private:
  // Forgets what belonged to the position before.
  void begin_turn();

  int hint_step_ = 0;
  Problem refusal_;
  std::optional<double> due_;
};

// The sheet behind New game, and the round that it is setting up.
class NewGame {
 public:
  virtual ~NewGame() = default;

  virtual void show_settings(Ui& ui, Flow& flow) = 0;
  // Returns false if it has nothing to show, and then the game under way stays on the stage.
  virtual bool show_stage(Ui& /*ui*/, Rect /*stage*/) { return false; }
  virtual std::unique_ptr<Round> start() = 0;
};

}  // namespace kavics
