#pragma once

#include "course/task.h"
#include "games/dobble/view/explore_build.h"
#include "games/dobble/view/explore_crossing.h"
#include "games/dobble/view/explore_formula.h"
#include "ui/explorer.h"

namespace kavics::dobble {

inline constexpr std::string_view kTopicWords[] = {"fano", "grid", "matrix", "formula", "build", "missing"};
inline constexpr Key kTopic = Key::choice("topic", Key::Role::setting, kTopicWords, 1);
// The work on the missing cards.
inline constexpr Key kFoundSymbols = Key::text("chosen", Key::Role::progress);
inline constexpr const Key* kExploreKeys[] = {&kTopic,         &kSize,        &kPickedCards,
                                              &kPickedSymbols, &kFormulaCard, &kFormulaPlace,
                                              &kFormulaRival,  &kBuiltPlaces, &kFoundSymbols};

class Explore final : public Explorer {
 public:
  explicit Explore(const Start& start);

  void report(Report& report) const override;
  bool is_busy() const override { return crossing_ && crossing_->cards().is_busy(); }
  void work() override { crossing_->cards().work(); }

 private:
  std::string figure(Ui& ui, Rect stage) override;
  void controls(Ui& ui, Flow& flow) override;
  void enter(Ui& ui, int left) override;
  void save_settings(Link& link) const override;
  std::vector<Made> made_in(const Fields& fields) const override;

  // The size of the deck on the stage. Some topics have only one.
  int shown_size() const;
  void open(Fields& fields);
  void open_afresh();

  int size_;
  uint32_t seed_;
  Building building_;
  // In any other topic, one of these three is open.
  mutable std::optional<Crossing> crossing_;
  std::optional<Formula> formula_;
  std::unique_ptr<Task> puzzle_;
  std::vector<std::string> names_;
};

}  // namespace kavics::dobble
