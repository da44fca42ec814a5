#pragma once

#include "course/number_answer.h"
#include "course/task.h"
#include "games/dobble/view/pieces.h"
#include "ui/widgets/panel.h"

namespace kavics::dobble {

// How many puzzles a task sets, one after another.
inline constexpr Key kRounds = Key::number("rounds", Key::Role::start, 1, 6, 3);
// How long one that is solved stays on show, in milliseconds.
inline constexpr float kLookTime = 3 * kSlow;

// What Dobble's tasks share: a size of deck and its rules.
class DeckTask : public Task {
 public:
  // The race's rules are not those of a task.
  std::vector<std::string> rules(const Catalogue& strings) const final;
  bool has_pebble() const override { return false; }

 protected:
  // `sizes` are those that the link's `symbols` may be, and `usual` is one of them.
  DeckTask(const Posing& posing, std::initializer_list<int> sizes, int usual);

  // Writes the keys other than `symbols`.
  virtual void save_more(Link& /*link*/) const {}
  // By default the strings hint.1 and hint.2, and then the answer.
  int count_hints() const override { return 3; }
  std::string hint(const Catalogue& strings, int step) const override {
    return step < count_hints() ? say(strings, concat({"hint.", step}), {{"size", size_}}) : answer(strings);
  }

  int size() const { return size_; }
  int symbols() const { return full_count(size_); }
  // All of them, in order.
  Card palette() const;

 private:
  void save_question(Link& link) const final;

  int size_;
};

// The stage of a task's scene, with the pictures of a deck of that size.
struct DeckStage : Stage {
  DeckStage(Ui& ui, Rect& area, std::string_view kind, int size, std::optional<Colour> cloth = {});

  const Gallery& gallery;
};

// An action or a draft of numbers, such as 3-7-1.
inline std::string write_list(const std::vector<int>& numbers) { return join_numbers(numbers, "-"); }
std::optional<std::vector<int>> read_list(std::string_view text, int least, int most);
// Those among `lettered` are given with the letter that they have on paper.
std::string picture_names(const Catalogue& strings, const Card& symbols, const Card& lettered = {});
std::string card_names(const Catalogue& strings, const Deck& cards, const Card& lettered = {});
// Card 3: apple, bell, snail. `index` counts from 0.
std::string say_card(const Catalogue& strings, const Card& symbols, int index);

std::unique_ptr<Task> pose_match(const Posing& posing);
std::unique_ptr<Task> pose_break(const Posing& posing);
std::unique_ptr<Task> pose_finish(const Posing& posing);
std::unique_ptr<Task> pose_missing(const Posing& posing);
std::unique_ptr<Task> pose_cross(const Posing& posing);
std::unique_ptr<Task> pose_most(const Posing& posing);
std::unique_ptr<Task> pose_odd(const Posing& posing);
std::unique_ptr<Task> pose_fill(const Posing& posing);

}  // namespace kavics::dobble
