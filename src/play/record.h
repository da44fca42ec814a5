#pragma once

#include "play/round.h"
#include "play/saves.h"
#include "ui/activity.h"

namespace kavics {

inline constexpr int kMostCounted = 9999;
inline constexpr Key kHinted = Key::number("hinted", Key::Role::personal, 0, kMostCounted, 0).quiet();
inline constexpr Key kUndone = Key::number("undone", Key::Role::personal, 0, kMostCounted, 0).quiet();
inline constexpr Key kReplay = Key::flag("replay", Key::Role::personal);
// Kavics has given the answer away, so solving the task earns nothing.
inline constexpr Key kRevealed = Key::flag("revealed", Key::Role::personal);
// What Redo will play: the moves of each Undo, latest last, joined by `_`.
inline constexpr Key kAhead = Key::text("ahead", Key::Role::personal);
// How many of the moves were already in the link that the pupil came by.
inline constexpr Key kGiven = Key::number("preset", Key::Role::personal, 0, kMostCounted, 0).quiet();
// How many steps of the hint have been counted in this position, so that reading them again is free.
inline constexpr Key kRead = Key::number("read", Key::Role::personal, 0, kMostCounted, 0).quiet();
// Every game has these beside its own.
inline constexpr const Key* kRecordKeys[] = {&kSeed, &kMoves,    &kHinted, &kUndone,   &kReplay, &kAhead,
                                             &kBack, &kBorrowed, &kGiven,  &kRevealed, &kRead};

enum class Origin : uint8_t {
  own,       // begun or played on here; the only kind that is saved
  shared,    // opened from a link
  embedded,  // set by the embedding page
  replayed,  // handed in by a pupil
};

// The one owner of what a pupil has done in a game: the position, the moves to redo, the help used, and
// where it came from. It alone saves games, awards progress and tells a portal.
class Record {
 public:
  Record(const Start& start, Opener open);

  Round& round() const { return *now_.round; }
  Origin origin() const { return now_.origin; }
  // Whether it came by a link that names a game, as a teacher's does.
  bool was_set() const { return was_set_; }
  Help help() const { return now_.help; }
  // How many of the first moves are not the pupil's own.
  int given() const;
  const Storage& storage() const { return storage_; }
  void write(Link& link) const;
  void report(Report& report) const;

  // What a person has done on the screen. It returns what is left for the screen to do: to begin the next
  // round, or to open another page.
  Upshot act(const Action& action);
  // A move from the page API.
  Problem play(std::string_view move);
  void take_hint();
  void tick(double now);
  // The round's pause is not to be waited for.
  void settle();

  bool can_redo() const { return !now_.ahead.empty(); }
  // However many turns it goes back, one Redo returns, and then it was no help.
  void undo(int turns = 1);
  void redo();

  // Each of these replaces round(). The game that is displaced can be brought back.
  void begin(std::unique_ptr<Round> next);
  void bring_back(const std::string& link);

  struct Earlier {
    std::string link;
    std::string start;  // in words
    int moves = 0;
    bool is_over = false;
  };
  std::vector<Earlier> earlier(const Catalogue& strings) const;
  // The unfinished game that this one has just displaced, or nothing.
  const std::string& displaced() const { return now_.displaced; }
  // The link by which another view leads back here; nothing if the saved game will do.
  std::string way_back() const;

  // Saves what has changed, and tells the page of new moves and endings. Call it after every command.
  void keep(Host& host);

  // Of a link that Back has returned to, the saved game if that is the same one played further.
  static Link latest(const Link& link, Keys keys, Storage& storage);

 private:
  struct State {
    std::unique_ptr<Round> round;
    Origin origin = Origin::own;
    Help help;
    int steps_read = 0;
    std::vector<std::string> ahead;
    Round::Moves given;
    std::string saved;  // its link in storage, if it has one
    std::string displaced;
    int turns_played = 0;  // since it displaced that
    // What keep() has dealt with.
    std::string kept;
    Round::Moves told;
    std::vector<std::string> endings;
    bool has_new_ending = false;
  };

  State read(Fields& fields, uint32_t seed) const;
  // With no game if the link is refused.
  State read(const std::string& link) const;
  void check_ahead(const State& state, const Opening& opening) const;
  void enter(State state);
  void replace(State next);
  Link position(const Round& of) const;
  std::string link() const;
  Link start_of(const Round& of) const;
  // A task whose answer has been shown stays so in every tab, and when its link is opened again.
  Award revelation(const Round& of) const;
  bool was_revealed(const Round& of) const;
  bool is_kept(const Link& link) const;
  // Why no move can be made just now.
  Problem bar_to(std::string_view move) const;
  void follow(const Upshot& upshot);
  // A person has put work into the game, which makes it theirs.
  void adopt();
  // The answer is being given away.
  void reveal();
  void earn();
  // Whether the game has just reached an ending that it had not reached before.
  bool note_ending();
  void follow_move();
  void save(const std::string& text);
  void set_current(const std::string& text);
  // What makes two links the same game, however far it has been played.
  static std::string identity(Link link, Keys keys);
  // Returns whether it was an unfinished game worth keeping.
  bool put_aside(const std::string& text);

  // The game, the view, and the level or the date if it has one.
  Link place_;
  const View& view_;
  Keys keys_ = view_.keys;
  Situation situation_;
  Opener open_;
  Storage& storage_;
  Saves saves_;
  bool is_embedded_;
  bool was_set_ = false;
  bool is_opening_ = true;
  State now_;
};

}  // namespace kavics
