#pragma once

#include "course/task.h"

namespace kavics {

// A question with a few answers to choose from, about a figure that someone else draws. Its strings are
// <topic>.ask and, for each answer from 1, <topic>.option.<n> and <topic>.reply.<n>. The reply to a wrong
// answer is a counter-example.
class Prediction final : public Task {
 public:
  Prediction(const Posing& posing, std::string topic, int options, int right)
      : Task(posing), topic_(std::move(topic)), options_(options), right_(right) {}

  Actions solution() const override { return {concat({right_})}; }
  std::string question(const Ui& ui) const override { return ui.say(concat({topic_, ".ask"})); }
  std::string feedback(const Ui& ui) const override;
  std::string answer(const Ui& ui) const override { return name_of(ui, concat({right_})); }
  std::string name_of(const Ui& ui, std::string_view action) const override;
  std::string show(Ui& /*ui*/, Rect /*stage*/, int /*hint*/) override { return {}; }
  std::vector<Button> buttons(const Ui& ui) const override;
  std::string press(Ui& ui, std::string_view id) override;

 private:
  void save_question(Link& /*link*/) const override {}
  Result<Mark> act(std::string_view action) override;

  std::string topic_;
  int options_;
  int right_;
};

}  // namespace kavics
