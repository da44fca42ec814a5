#pragma once

#include <memory>

#include "impartial/match.h"
#include "ui/widgets/flow.h"

namespace kavics {

enum class Mode : uint8_t {
  moving,    // a person is to move
  watching,  // the computer is to move, or the game is over
  setting,   // the start of a new game is being chosen
};

struct Scene {
  Rect stage;
  Mode mode = Mode::watching;
  // The position came from a link or the page API, so nothing that takes taps should be gliding.
  bool arrived = false;
};

// What one impartial game adds to the Play screen: its position on a stage, and its words.
class Board {
 public:
  virtual ~Board() = default;

  virtual std::string_view game() const = 0;
  virtual AnyMatch& match() = 0;
  // The start and the form; not the moves.
  virtual void save(Link& link) const = 0;

  // The same start with no moves made, for a new game to be set up on.
  virtual std::unique_ptr<Board> restarted() const = 0;
  virtual void shuffle(Random& random) = 0;
  virtual void settings(Ui& ui, Flow& flow) = 0;

  // Returns the move that a person has just tried, legal or not, or nothing.
  virtual std::string show(Ui& ui, const Scene& scene) = 0;
  // What is legal now.
  virtual std::string prompt(const Ui& ui) const = 0;
  // The move that led to `ply`, in a few signs for the list, and as a sentence.
  virtual std::string notation(const Ui& ui, int ply) const = 0;
  virtual std::string narration(const Ui& ui, int ply) const = 0;

  // For a game that can also be shown as pebbles.
  virtual bool* pebble_form() { return nullptr; }
};

inline constexpr std::string_view kFormWords[] = {"board", "pebbles"};

template <Rules R>
class BoardOf : public Board {
 public:
  AnyMatch& match() override { return match_; }

 protected:
  explicit BoardOf(R rules) : match_(std::move(rules)) {}

  Match<R> match_;
};

}  // namespace kavics
