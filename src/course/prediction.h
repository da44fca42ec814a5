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
  std::string question(const Catalogue& strings) const override {
    return strings.say(concat({topic_, ".ask"}));
  }
  std::string feedback(const Catalogue& strings) const override;
  std::string answer(const Catalogue& strings) const override { return name_of(strings, concat({right_})); }
  std::string name_of(const Catalogue& strings, std::string_view action) const override;

 private:
  struct Blank {
    static Action show(Ui& /*ui*/, Rect /*stage*/) { return {}; }
  };

  // The step draws its figure.
  Scene scene() const override { return Blank(); }
  Offers offers(const Catalogue& strings) const override;
  void save_question(Link& /*link*/) const override {}
  Result<Mark> mark(std::string_view action) override;

  std::string topic_;
  int options_;
  int right_;
};

}  // namespace kavics
