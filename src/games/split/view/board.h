#pragma once

#include "duel/number_board.h"
#include "duel/targets.h"
#include "duel/track.h"
#include "games/split/view/strip.h"
#include "ui/widgets/amount.h"

namespace kavics::splitting {

inline constexpr std::string_view kEqualWords[] = {"no", "yes"};
inline constexpr Key kHeaps = Key::text("heaps", Key::Role::start, "13");
inline constexpr Key kEqual = Key::choice("equal", Key::Role::rule, kEqualWords);

inline constexpr const Key* kVariantKeys[] = {&kEqual, &kLast};

struct Pieces;

class SplitBoard final : public NumberBoard<SplitRules> {
 public:
  static std::unique_ptr<Board> open(Fields& fields);
  SplitBoard(SplitRules rules, Last last) : NumberBoard("split", kVariantKeys, std::move(rules), last) {}

  bool has_usual_pattern() const override { return match_.last() == Last::wins; }
  void shuffle(Random& random) override;
  void settings(Ui& ui, Flow& flow) override;

  std::string prompt(const Catalogue& strings) const override;
  std::string move_name(const Catalogue& strings, std::string_view move) const override;
  std::string narration(const Catalogue& strings, int ply) const override;
  std::string position_name(const Catalogue& strings) const override;
  Point size_on_paper() const override;
  std::string idea(const Catalogue& strings) const override;

  // A place is a single heap to start from.

  void start_on(int place, Link& link) const override { kHeaps.write_text(link, concat({place})); }
  bool is_place(int place) const override { return place >= 1 && place <= most_pebbles(); }
  Limits limits() const override { return {3, 12, std::min(kMostToMark, most_pebbles())}; }

 private:
  void save_rules(Link& link) const override;
  int most_pebbles() const { return match_.last() == Last::wins ? kMostPebbles : kMostSearchedPebbles; }
  const SplitRules& rules() const { return match_.rules(); }

  std::string finished_text(const Catalogue& strings) const;

  // trays.cpp. It shows nothing, and returns nothing, if there are too many pebbles for the area.
  std::optional<std::string> show_trays(Ui& ui, Rect area, const DuelScene& scene);
  std::vector<int> heaps_to_leave(const DuelScene& scene) const;
  int add_gaps(Ui& ui, Targets& targets, const Track& track, Lot heap, bool is_moving) const;
  void draw_gaps(Ui& ui, const Track& track, int heap, int pointed, const DuelScene& scene) const;
  void draw_all_cuts(Ui& ui, const Pieces& pieces, const std::vector<Track>& tracks,
                     const DuelScene& scene) const;

  // table.cpp
  std::string show_position(Ui& ui, const DuelScene& scene) override;
  void show_row(Ui& ui, Rect tray, Lot lot, int copy, float pitch, const DuelScene& scene);
  void show_finished(Ui& ui, Rect rect) const;

  // In a larger game, a cut waits here to be confirmed.
  Amount amount_;
  int chosen_heap_ = 0;
  int shown_ply_ = -1;
};

}  // namespace kavics::splitting
