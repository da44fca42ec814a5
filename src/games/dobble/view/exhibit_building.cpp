// A puzzle: fill seven cards with three of seven symbols each.
#include "games/dobble/model/number_list.h"
#include "games/dobble/view/builder.h"
#include "games/dobble/view/exhibit.h"
#include "ui/widgets/confetti.h"

namespace kavics::dobble {
namespace {

constexpr int kPlaces = 3;
constexpr int kCount = full_count(kPlaces);
constexpr int kPairs = kCount * (kCount - 1) / 2;

class Building : public Exhibit {
 public:
  explicit Building(Fields& fields) { builder_.set_places(read_numbers(fields, kBuiltPlaces, 0, kCount)); }

  void save(Link& link) const override { write_numbers(link, kBuiltPlaces, builder_.places()); }

  std::string figure(Ui& ui, Rect stage) override {
    builder_.show(ui, stage);
    if (const auto clash = builder_.clash()) return say_clash(ui, builder_.cards(), *clash);
    if (!builder_.is_full())
      return ui.say("dobble.build.progress", {{"right", builder_.count_fitting()}, {"pairs", kPairs}});
    confetti(ui, stage, stage.centre());
    return ui.say("dobble.build.solved");
  }

  void controls(Ui& ui, Flow& flow) override {
    if (flow.button({"clear", ui.say("dobble.clear")})) builder_.set_places({});
  }

 private:
  Builder builder_{kPlaces, {}};
};

}  // namespace

std::unique_ptr<Exhibit> open_building(Fields& fields) { return std::make_unique<Building>(fields); }

}  // namespace kavics::dobble
