#pragma once

#include <memory>

#include "duel/clues.h"
#include "impartial/match.h"
#include "play/scene.h"
#include "ui/variant.h"

namespace kavics {

// For a game that can also be shown as pebbles.
inline constexpr std::string_view kFormWords[] = {"board", "pebbles"};
inline constexpr Key kForm = Key::choice("form", Key::Role::setting, kFormWords).quiet();

// What becomes of whoever makes the last move.
inline constexpr std::string_view kLastWords[] = {"wins", "loses"};
inline constexpr Key kLast = Key::choice("last", Key::Role::rule, kLastWords).quiet();

enum class Mode : uint8_t {
  moving,    // a person is to move
  watching,  // the computer is to move, the game is over, or it is being reviewed
  setting,   // the start of a new game is being chosen
  marking,   // winning places are being marked
};

class Board;

// A duel's position, as its board stands. While marking, a tap is an edit that names the place.
struct DuelScene {
  Action show(Ui& ui, Rect rect) const;
  bool suggests(std::string_view move) const { return std::ranges::count(clues.suggested, move) > 0; }
  // Whose colour and mark a side has. In the first part the child keeps First's, and Pebble keeps Second's,
  // whoever begins.
  Side look_of(Side side) const { return is_plain && you == Side::second ? other(side) : side; }
  Side look_of_mover(int ply) const { return look_of(mover_at(ply)); }

  Board* board = nullptr;
  Mode mode = Mode::watching;
  Marks marks;
  // While marking, and in the game that tries a mark out: the limit of the places on show.
  int limit = 0;
  // How often the position has come from a link or the page API.
  int arrivals = 0;
  // What a hint, a review or a lost game adds. See Board.
  Clues clues;
  // Winning places that earlier levels found, from a task's key `known`. They are drawn in every mode, and
  // cannot be marked or unmarked.
  Marks known;
  // It is in the first part of a path: no keypad, no coordinates, no words, and targets of 44 px.
  bool is_plain = false;
  // The side of the person, against the computer.
  Side you = Side::first;

  // These three are set for the board by show(). Just after an arrival, nothing that takes taps should glide.
  Rect stage;
  bool arrived = false;
  // Whether a move can be entered with buttons.
  bool has_controls = false;
};

// What one impartial game adds to a duel: its position on a stage, and its words.
// It also needs the strings <game>.hint.question, .hint.idea and .review.why, which are shown only where
// has_usual_pattern().
//
// Hints. A board draws the scene's `clues` and `known`. To get winning places among the clues of
// a game, override limit_in_play() and place_at() of Places.
//
// The first part of a path. Its tasks say the short strings task.brief.<name>, which have no values. A game
// may replace any of them with <game>.task.brief.<name>, and should give at least `move`, `win` and `mark`.
// `move.known` is asked where known places are on show.
// A refusal's `.tapped` string must keep to twelve words too. The tasks draw the choice of who begins and the
// count of places to mark, and play a right `move` to its end: a board needs no code for these.
//
// Keys for a level's pattern, beside the game's own:
//
//   known=N        move, win, mark: the winning places up to the limit N are on show
//   turns=N        move, win, prove: keep only starts that take the winner N moves of her own
//   odds=N         move, win: keep only starts where at most one move in N wins, and not greedy_move()
//   winner=second  win: keep only starts that this side wins
//   found=N        mark: keep only boards that have N places to find
class Board : public Places {
 public:
  // `variant_keys` are the words of its rule that can be changed, kLast among them.
  Board(std::string_view game, Keys variant_keys) : game_(game), variant_keys_(variant_keys) {}
  virtual ~Board() = default;

  std::string_view game() const { return game_; }
  virtual AnyMatch& match() = 0;
  // Its rule and its start.
  virtual void save(Link& link) const = 0;
  Link link() const;
  Variant variant() const { return {link(), variant_keys_}; }
  // Whether the game's own hints hold under its rule.
  virtual bool has_usual_pattern() const { return variant().is_standard(); }
  // The whole rule in a sentence or two, where neither the numbered rules nor the variant's sentence would
  // fit what is on the board; otherwise nothing.
  virtual std::string own_rule(const Catalogue& /*strings*/) const { return {}; }
  // A string of this game, with the words of its rule filled in.
  std::string say(const Catalogue& strings, std::string_view key, Arguments arguments = {}) const {
    return variant().say(strings, Phrase(concat({game(), ".", key}), arguments));
  }
  // Why a move that was made on the board is refused. A link or a script is answered in its own notation.
  virtual std::string explain(const Catalogue& strings, const Phrase& refusal) const;

  // For New game, whose changes forget the moves. The rule is changed through its sentence.
  virtual void settings(Ui& ui, Flow& flow) = 0;
  // For a part of the rule that its sentence cannot step through.
  virtual void rule_settings(Ui& /*ui*/, Flow& /*flow*/) {}
  // Another start.
  virtual void shuffle(Random& random) = 0;

  // Returns the move that a person has just tried, legal or not, or the place that she has tapped to mark.
  virtual std::string show(Ui& ui, const DuelScene& scene) = 0;
  // What is legal now.
  virtual std::string prompt(const Catalogue& strings) const = 0;
  // A move in a few signs, and the one that led to `ply` as the end of a sentence.
  virtual std::string move_name(const Catalogue& strings, std::string_view move) const = 0;
  virtual std::string narration(const Catalogue& strings, int ply) const = 0;
  // The position now, in a few signs.
  virtual std::string position_name(const Catalogue& strings) const = 0;
  // The second hint.
  virtual std::string idea(const Catalogue& strings) const { return say(strings, "hint.idea"); }
  // The move that a child tries first, because it gets furthest. Nothing if there is none such.
  virtual std::string greedy_move() const { return {}; }
  // The position now, as a screen reader is told it before the first move.
  virtual std::string position_spoken(const Catalogue& strings) const { return position_name(strings); }
  // Whether positions that look different may count as one in a proof, as mirror images do.
  virtual bool has_alike_positions() const { return true; }
  // Whether it uses only the largest square of its stage, so that what goes beside it can come closer.
  virtual bool is_square() const { return false; }
  // The stage that its start needs.
  virtual Point size_on_paper() const { return {360, 190}; }
  // For a game that can also be shown as pebbles.
  virtual bool* pebble_form() { return nullptr; }

 private:
  std::string_view game_;
  Keys variant_keys_;
};

// A star on gold where reaching it wins, and a cross where that loses.
void draw_goal(Ui& ui, Rect rect, float radius, Last last);

using OpenBoard = std::unique_ptr<Board> (*)(Fields& fields);

template <Rules R>
class BoardOf : public Board {
 public:
  AnyMatch& match() final { return match_; }
  void save(Link& link) const final {
    save_rules(link);
    kLast.write(link, match_.last());
  }

 protected:
  BoardOf(std::string_view game, Keys variant_keys, R rules, Last last)
      : Board(game, variant_keys), match_(std::move(rules), last) {}

  virtual void save_rules(Link& link) const = 0;
  void restart(R rules) { match_ = Match<R>(std::move(rules), match_.last()); }

  Match<R> match_;
};

}  // namespace kavics
