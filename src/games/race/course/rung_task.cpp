#include "course/number_answer.h"
#include "duel/tasks/duel_task.h"
#include "games/race/course/course.h"
#include "games/race/view/board.h"
#include "ui/widgets/axis.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace kavics::race {
namespace {

int rung_of(const RaceRules& rules) { return rung_below(rules.target, rules.times); }

// The answer, the reply that tests it, and the furthest move after that.
struct RungScene {
  Action show(Ui& ui, Rect area) const {
    const Stage stage(ui, area, ui.say("race.task.rung.title"));
    const bool is_solved = said > 0 && said == rung_of(rules);
    const NumberAnswer entry(ui, area, rules.target - 1, !is_solved);
    const std::string chain = concat(
        {is_solved ? ui.catalogue.integer(said) : "?", "  →  …  →  ", ui.catalogue.integer(rules.target)});
    if (area.h >= kCramped) label(ui, area.cut_top(area.h * 0.35f), chain, kDisplay, ui.theme.ink);
    draw_line(ui, area, entry.typed < rules.target ? entry.typed : 0);
    return entry.action;
  }

  void draw_line(Ui& ui, Rect area, int typed) const {
    const float height = std::min(area.h - kTouchSize, 150.f);
    const Axis axis{{area.x + kPadding, area.centre().y + height / 2 - kGap},
                    area.w - 2 * kPadding,
                    0,
                    static_cast<double>(rules.target)};
    axis.draw(ui);
    ui.paint.disc(axis.at(rules.target), 13, kGold);
    star(ui, axis.at(rules.target), 9, kWhite);
    if (hint > 0) draw_hint(ui, axis, height);
    const int shown = typed > 0 ? typed : said;
    if (shown == 0) return;
    if (typed == 0) {
      const int reply = said > rung_of(rules) ? rules.target : said + 1;
      ui.paint.line(axis.at(said), axis.at(rules.highest(said)), ui.theme.second.faded(0.35f), 10);
      axis.hop(ui, said, reply, height, ui.theme.second);
      if (reply < rules.target) axis.hop(ui, reply, rules.highest(reply), height, ui.theme.first);
    }
    player_mark(ui, Side::first, axis.at(shown), 9, ui.theme.first);
    bubble(ui, axis.at(shown) - Point{0, 32}, ui.catalogue.integer(shown), area);
  }

  // The target as equal hops, of which the answer falls just short of the first.
  void draw_hint(Ui& ui, const Axis& axis, float height) const {
    const double hop = static_cast<double>(rules.target) / rules.times;
    ui.paint.line(axis.at(hop), axis.at(rules.target), ui.theme.second.faded(0.35f), 10);
    for (int i = 0; i < rules.times; ++i) axis.hop(ui, i * hop, (i + 1) * hop, height, kGold);
    if (hint == 1) return;
    star(ui, axis.at(rung_of(rules)), 12, kGold);
    bubble(ui, axis.at(rung_of(rules)) - Point{0, 32}, ui.catalogue.integer(rung_of(rules)), ui.paint.clip());
  }

  RaceRules rules;
  // The last answer, or 0.
  int said = 0;
  int hint = 0;
};

// Give the number to say just before the target: from it the other player falls short, whatever they say,
// and the target is then in reach.
class RungTask final : public Task {
 public:
  explicit RungTask(const Posing& posing) : Task(posing) {
    rules_.times = kTimes.read(posing.fields);
    rules_.target = kTarget.within(rules_.times + 1, kLargestTarget).read(posing.fields);
    refuse_variant(posing, std::array{&kLast});
  }

  Actions solution() const override { return {concat({rung_of(rules_)})}; }
  std::string question(const Catalogue& strings) const override {
    return Variant(link(), kVariantKeys)
        .say(strings, Phrase("race.task.rung.ask", {{"target", strings.integer(rules_.target)}}));
  }
  std::string feedback(const Catalogue& strings) const override {
    return said_ > 0 ? words_for(strings, said_) : "";
  }
  std::string answer(const Catalogue& strings) const override { return words_for(strings, rung_of(rules_)); }
  std::vector<std::string> rules(const Catalogue& strings) const override {
    const Variant variant(link(), kVariantKeys);
    return variant.is_standard() ? Task::rules(strings) : std::vector{variant.sentence(strings)};
  }
  Scene scene() const override { return RungScene{rules_, said_, hint_step()}; }
  bool has_pebble() const override { return false; }

 private:
  void save_question(Link& link) const override {
    kTarget.write(link, rules_.target);
    kTimes.write(link, rules_.times);
  }

  Result<Mark> mark(std::string_view action) override {
    const Result<int> number = read_number(action, 1, rules_.target - 1);
    if (!number) return number.problem();
    said_ = *number;
    return said_ == rung_of(rules_) ? Mark::right : Mark::wrong;
  }

  std::string words_for(const Catalogue& strings, int said) const {
    const int rung = rung_of(rules_);
    return say(strings,
               said > rung   ? "too_high"
               : said < rung ? "too_low"
                             : "right",
               {{"said", strings.integer(said)},
                {"least", strings.integer(said + 1)},
                {"most", strings.integer(rules_.highest(said))},
                {"reach", strings.integer(rules_.highest(said + 1))},
                {"target", strings.integer(rules_.target)}});
  }

  RaceRules rules_;
  int said_ = 0;
};

}  // namespace

std::unique_ptr<Task> pose_rung(const Posing& posing) { return std::make_unique<RungTask>(posing); }

}  // namespace kavics::race
