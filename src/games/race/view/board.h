#pragma once

#include "duel/number_board.h"
#include "duel/taking.h"
#include "games/race/model/rules.h"

namespace kavics::race {

inline constexpr const Key* kVariantKeys[] = {&kTimes, &kLast};

class RaceBoard final : public NumberBoard<RaceRules> {
 public:
  static std::unique_ptr<Board> open(Fields& fields);
  RaceBoard(RaceRules rules, Last last, bool pebbles)
      : NumberBoard("race", kVariantKeys, rules, last), pebbles_(pebbles) {}

  std::string explain(const Catalogue& strings, const Phrase& refusal) const override;
  void shuffle(Random& random) override;
  void settings(Ui& ui, Flow& flow) override;

  std::string own_rule(const Catalogue& strings) const override;
  std::string prompt(const Catalogue& strings) const override;
  std::string move_name(const Catalogue& strings, std::string_view move) const override;
  std::string narration(const Catalogue& strings, int ply) const override;
  std::string position_name(const Catalogue& strings) const override;
  Point size_on_paper() const override;
  std::string idea(const Catalogue& strings) const override;
  std::string greedy_move() const override { return highest() < target() ? concat({highest()}) : ""; }
  bool* pebble_form() override { return &pebbles_; }

  // A place is a number that has just been said.

  void start_on(int place, Link& link) const override { kSaid.write(link, place); }
  bool is_place(int place) const override { return place >= 1 && place <= target(); }
  int place_at(int ply) const override { return match_.position(ply); }
  Limits limits() const override;
  std::vector<int> places_up_to(int limit) const override;

 private:
  std::string show_position(Ui& ui, const DuelScene& scene) override;
  int target() const { return match_.rules().target; }
  int highest() const { return match_.rules().highest(match_.position()); }
  void set_target(int target) {
    *this = RaceBoard({target, 0, match_.rules().times}, match_.last(), pebbles_);
  }
  void save_rules(Link& link) const override;

  // The winning numbers that have not been passed, the largest first.
  std::vector<int> rungs_ahead() const;

  // line.cpp
  // What the hints have drawn so far: the numbers from which a rung is in the other player's reach, and the
  // rungs that are still out of the mover's.
  struct Ladder {
    struct Span {
      int from;
      int to;
    };
    std::vector<Span> dangers;
    std::vector<int> rungs;
  };
  Ladder ladder_on_show(const DuelScene& scene) const;
  std::string show_line(Ui& ui, const DuelScene& scene);
  void draw_overview(Ui& ui, Rect rect, const DuelScene& scene) const;
  std::string show_stops(Ui& ui, Rect area, const DuelScene& scene) const;
  void show_reach(Ui& ui, Rect rect, const DuelScene& scene);

  bool pebbles_;
  Taking taking_;
  Amount amount_;
  int shown_ply_ = -1;
};

}  // namespace kavics::race
