#pragma once

#include "duel/number_board.h"
#include "duel/taking.h"
#include "games/nim/model/rules.h"
#include "ui/widgets/amount.h"

namespace kavics::nim {

// What a tap on the rule's word steps through. Any other list can be typed.
inline constexpr std::string_view kUsualTakes[] = {"any", "1.2.3", "1.3.4", "squares"};
inline constexpr Key kTake = Key::text("take", Key::Role::rule, "any").offered("", kUsualTakes).quiet();
inline constexpr Key kHeaps = Key::text("heaps", Key::Role::start, "3-4-5");
inline constexpr const Key* kVariantKeys[] = {&kTake, &kLast};
// In Explore: a list whose period is shown in place of the rule's, until the rule is changed.
inline constexpr Key kList = Key::text("list", Key::Role::start, "1.3.4");
inline constexpr const Key* kExploreKeys[] = {&kTake, &kLast, &kList};

Takes read_takes(Fields& fields);

// Who wins these heaps if the last take wins, and how.
std::string verdict_on(const Catalogue& strings, const Heaps& heaps, const Takes& takes);

// A field for a list of takes. It keeps what is typed until that is a list.
class TakesField {
 public:
  std::optional<Takes> show(Ui& ui, Flow& flow, const Takes& takes);

 private:
  std::string typed_;
  std::string shown_list_;
  Problem refusal_;
};

// Steppers for the number of heaps and for each size. Returns whether they have changed.
bool heap_steppers(Ui& ui, Flow& flow, Heaps& heaps, int most_heaps, int largest);

class NimBoard final : public NumberBoard<NimRules> {
 public:
  static std::unique_ptr<Board> open(Fields& fields);
  NimBoard(NimRules rules, Last last) : NumberBoard("nim", kVariantKeys, std::move(rules), last) {}

  void shuffle(Random& random) override;
  void settings(Ui& ui, Flow& flow) override;
  void rule_settings(Ui& ui, Flow& flow) override;

  std::string prompt(const Catalogue& strings) const override { return say(strings, "prompt"); }
  std::string move_name(const Catalogue& strings, std::string_view move) const override;
  std::string narration(const Catalogue& strings, int ply) const override;
  std::string position_name(const Catalogue& strings) const override;
  Point size_on_paper() const override;

  // A place is a size for the last heap, beside the others as they are.
  bool is_place(int place) const override { return place >= 1 && place <= largest(); }
  Limits limits() const override { return {3, 15, std::min(kMostToMark, largest())}; }
  void start_on(int place, Link& link) const override;
  std::string others_name() const override;
  // The second hint under a changed rule: with that heap down to `size`, the position is good to leave. A
  // size within one take would be the answer.
  bool is_worth_aiming_for(int heap, int size) const;

 private:
  const NimRules& rules() const { return match_.rules(); }
  int largest() const { return largest_heap(count_of(rules().heaps()), rules().takes(), match_.last()); }
  void save_rules(Link& link) const override;

  // table.cpp
  std::string show_position(Ui& ui, const DuelScene& scene) override;
  // The heaps as they lie, each in its own row.
  std::vector<PebbleRow> rows() const;
  void draw_rows(Ui& ui, const std::vector<PebbleRow>& all, const std::vector<Track>& tracks,
                 const DuelScene& scene) const;
  std::string show_piles(Ui& ui, Rect area, const DuelScene& scene);

  // Where the heaps are too large to tap.
  Amount amount_;
  int chosen_row_ = 0;
  int shown_ply_ = -1;
  TakesField takes_field_;
};

}  // namespace kavics::nim
