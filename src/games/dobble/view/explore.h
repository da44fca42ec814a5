#pragma once

#include "games/dobble/view/exhibit.h"
#include "ui/activity.h"

namespace kavics::dobble {

inline constexpr std::string_view kTopicWords[] = {"fano", "grid", "matrix", "formula", "build", "missing"};
inline constexpr Key kTopic = Key::choice("topic", Key::Role::setting, kTopicWords, 1);
inline constexpr const Key* kExploreKeys[] = {&kTopic,         &kSize,        &kPickedCards,
                                              &kPickedSymbols, &kFormulaCard, &kFormulaPlace,
                                              &kFormulaRival,  &kBuiltPlaces, &kFoundSymbols};

// Not an Explorer: its links say `topic`, and its figures need more of a portrait screen than that leaves.
class Explore : public Activity {
 public:
  explicit Explore(const Start& start);

  void show(Ui& ui, Rect area) override;
  void save(Link& link) const override;
  void report(Report& report) const override;
  bool is_busy() const override { return exhibit_->cards() && exhibit_->cards()->is_busy(); }
  void work() override { exhibit_->cards()->work(); }

 private:
  enum class Topic : uint8_t { fano, grid, matrix, formula, build, missing };

  // The size of the deck on the stage. Some topics have only one.
  int shown_size() const;
  void open(Fields& fields);

  Topic topic_;
  int size_;
  uint32_t seed_;
  std::unique_ptr<Exhibit> exhibit_;
  std::vector<std::string> names_;
};

}  // namespace kavics::dobble
