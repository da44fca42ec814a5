#pragma once

#include "course/task.h"
#include "games/dobble/view/pieces.h"

namespace kavics::dobble {

// What Dobble's tasks share: a size of deck, its pictures and the stage.
class DeckTask : public Task {
 public:
  std::string show(Ui& ui, Rect stage, int hint) final;
  // The race's rules are not those of a task.
  std::vector<std::string> rules(const Ui& ui) const final;

 protected:
  // `sizes` are those that the link's `symbols` may be, and `usual` is one of them.
  DeckTask(const Posing& posing, std::initializer_list<int> sizes, int usual);

  virtual std::string show_deck(Ui& ui, Rect area, int hint) = 0;
  virtual Colour ground(const Ui& ui) const { return ui.theme.card; }
  // Writes the keys other than `symbols`.
  virtual void save_more(Link& /*link*/) const {}

  int size() const { return size_; }
  int symbols() const { return full_count(size_); }
  // Fetches the pictures.
  const Gallery& pictures(Ui& ui);

 private:
  void save_question(Link& link) const final;

  int size_;
  Gallery gallery_;
};

// An action or a draft of numbers, such as 3-7-1.
std::string write_list(const std::vector<int>& numbers);
std::optional<std::vector<int>> read_list(std::string_view text, int least, int most);
// An action of one number, from 1 to `most`.
Result<int> read_one(std::string_view action, int most);
std::string picture_names(const Ui& ui, const Card& symbols);

std::unique_ptr<Task> pose_match(const Posing& posing);
std::unique_ptr<Task> pose_break(const Posing& posing);
std::unique_ptr<Task> pose_finish(const Posing& posing);
std::unique_ptr<Task> pose_missing(const Posing& posing);
std::unique_ptr<Task> pose_cross(const Posing& posing);
std::unique_ptr<Task> pose_most(const Posing& posing);

}  // namespace kavics::dobble
