#pragma once

#include <memory>

#include "impartial/match.h"
#include "ui/widgets/flow.h"

namespace kavics {

enum class Mode : uint8_t {
  moving,    // a person is to move
  watching,  // the computer is to move, the game is over, or it is being reviewed
  setting,   // the start of a new game is being chosen
  marking,   // a guess is being marked
};

// The places that a pupil believes to be winning: squares, numbers or heaps, as the game numbers them.
class Marks {
 public:
  const std::vector<int>& all() const { return places_; }
  bool has(int place) const { return std::find(places_.begin(), places_.end(), place) != places_.end(); }
  void toggle(int place) {
    if (std::erase(places_, place) == 0) places_.push_back(place);
  }

 private:
  std::vector<int> places_;
};

struct Scene {
  Rect stage;
  Mode mode = Mode::watching;
  Marks* marks = nullptr;
  // Moves for a hint or a review to point at.
  std::vector<std::string> suggested;
  // The position came from a link or the page API, so nothing that takes taps should be gliding.
  bool arrived = false;

  bool suggests(std::string_view move) const {
    return std::find(suggested.begin(), suggested.end(), move) != suggested.end();
  }
};

// What one impartial game adds to the Play screen: its position on a stage, and its words.
// It also needs the strings <game>.hint.question, .hint.idea, .review.why, .guess.intro and .guess.wrong.
class Board {
 public:
  virtual ~Board() = default;

  virtual std::string_view game() const = 0;
  virtual AnyMatch& match() = 0;
  // The start and the form; not the moves.
  virtual void save(Link& link) const = 0;

  // The same start with no moves made, for a new game to be set up on.
  virtual std::unique_ptr<Board> restarted() const = 0;
  // Another start. One for a challenge has a size that can be worked out by hand.
  virtual void shuffle(Random& random, bool for_challenge) = 0;
  virtual void settings(Ui& ui, Flow& flow) = 0;

  // Returns the move that a person has just tried, legal or not, or nothing.
  virtual std::string show(Ui& ui, const Scene& scene) = 0;
  // What is legal now.
  virtual std::string prompt(const Ui& ui) const = 0;
  // A move in a few signs, and the one that led to `ply` as the end of a sentence.
  virtual std::string move_name(const Ui& ui, std::string_view move) const = 0;
  virtual std::string narration(const Ui& ui, int ply) const = 0;
  // The second hint.
  virtual std::string idea(const Ui& ui) const { return ui.say(concat({game(), ".hint.idea"})); }
  // For a game that can also be shown as pebbles.
  virtual bool* pebble_form() { return nullptr; }

  // A guess. A place is winning when whoever moves to it, or leaves it, can win.
  virtual bool is_place(int place) const = 0;
  virtual bool is_winning_place(int place) const = 0;
  // The places on show while marking.
  virtual std::vector<int> places_in_view() const = 0;
  virtual std::string place_name(const Ui& ui, int place) const { return ui.catalogue.integer(place); }
  // A game that begins on the place.
  virtual std::unique_ptr<Board> starting_on(int place) const = 0;
  // Marks are kept from game to game for as long as this stays the same.
  virtual int guess_topic() const { return 0; }
};

inline constexpr std::string_view kFormWords[] = {"board", "pebbles"};

template <Rules R>
class BoardOf : public Board {
 public:
  AnyMatch& match() final { return match_; }
  bool is_winning_place(int place) const final { return match_.rules().is_lost(position_on(place)); }

 protected:
  explicit BoardOf(R rules) : match_(std::move(rules)) {}
  virtual typename R::Position position_on(int place) const = 0;
  void restart(R rules) { match_ = Match<R>(std::move(rules)); }

  Match<R> match_;
};

}  // namespace kavics
