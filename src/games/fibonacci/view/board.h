#pragma once

#include "duel/number_board.h"
#include "duel/taking.h"
#include "games/fibonacci/model/rules.h"

namespace kavics::fibonacci {

inline constexpr Key kPile = Key::number("pile", Key::Role::start, kSmallestPile, kLargestPile, 50);

// For a start in the middle of a game: the most that the first take may be.
inline constexpr Key kCap = Key::number("cap", Key::Role::start, 0, kLargestPile, 0).quiet();

inline constexpr Key kTimes = Key::number("times", Key::Role::rule, 1, kMostTimes, 2).quiet();
inline constexpr const Key* kVariantKeys[] = {&kTimes, &kLast};

// "34 + 13 + 3"
std::string form_text(const Catalogue& strings, int number);

class FibonacciBoard final : public NumberBoard<FibonacciRules> {
 public:
  static std::unique_ptr<Board> open(Fields& fields);
  FibonacciBoard(FibonacciRules rules, Last last) : NumberBoard("fibonacci", kVariantKeys, rules, last) {}

  void shuffle(Random& random) override;
  void settings(Ui& ui, Flow& flow) override;

  std::string own_rule(const Catalogue& strings) const override;
  std::string prompt(const Catalogue& strings) const override;
  std::string move_name(const Catalogue& strings, std::string_view move) const override;
  std::string narration(const Catalogue& strings, int ply) const override;
  std::string position_name(const Catalogue& strings) const override;
  std::string idea(const Catalogue& strings) const override;

  // A place is a pile to start from.

  void start_on(int place, Link& link) const override;
  bool is_place(int place) const override { return place >= kSmallestPile && place <= kLargestPile; }
  Limits limits() const override { return {3, 13, kMostToMark}; }

 private:
  std::string show_position(Ui& ui, const DuelScene& scene) override;
  void save_rules(Link& link) const override;
  void set_pile(int pebbles) { restart({pebbles, 0, match_.rules().times}); }
  int pebbles() const { return match_.rules().pebbles; }

  Taking taking_;
};

}  // namespace kavics::fibonacci
