#include "course/why.h"

namespace kavics {
namespace {

// The step draws its figure.
struct Blank {
  static Action show(Ui& /*ui*/, Rect /*stage*/) { return {}; }
};

class Prediction final : public Task {
 public:
  Prediction(const Posing& posing, const Step& step)
      : Task(posing),
        topic_(concat({game(), ".why.", step.name})),
        options_(step.options),
        right_(step.right) {}

  Actions solution() const override { return {concat({right_})}; }
  std::string question(const Catalogue& strings) const override { return strings.say(topic_ + ".ask"); }
  std::string feedback(const Catalogue& strings) const override {
    return actions().empty() ? "" : strings.say(concat({topic_, ".reply.", *parse_count(actions().back())}));
  }
  std::string answer(const Catalogue& strings) const override { return name_of(strings, concat({right_})); }
  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    return strings.say(concat({topic_, ".option.", *parse_count(action)}));
  }

 private:
  Scene scene() const override { return Blank(); }
  void save_question(Link& /*link*/) const override {}

  Offers offers(const Catalogue& strings) const override {
    Offers all;
    for (int option = 1; option <= options_; ++option) {
      const std::string action = concat({option});
      const bool is_tried = std::ranges::count(actions(), action) > 0;
      all.push_back(
          {"why/option/" + action, name_of(strings, action), Offer::Weight::plain, !is_tried, action});
    }
    return all;
  }

  Result<Mark> mark(std::string_view action) override {
    const int64_t option = parse_count(action).value_or(0);
    if (option < 1 || option > options_) return unknown(action);
    return option == right_ ? Mark::right : Mark::wrong;
  }

  std::string topic_;
  int options_;
  int right_;
};

}  // namespace

std::unique_ptr<Task> pose_prediction(Fields& fields, const Step& step) {
  return std::make_unique<Prediction>(Posing{fields, "prediction"}, step);
}

}  // namespace kavics
