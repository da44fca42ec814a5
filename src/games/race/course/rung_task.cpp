#include "games/race/course/rung_task.h"

#include "duel/tasks/duel_task.h"
#include "games/race/view/board.h"
#include "ui/widgets/axis.h"
#include "ui/widgets/label.h"

namespace kavics::race {

namespace {

RaceRules posed_rules(Fields& fields) {
  const int times = kTimes.read(fields);
  return {.target = kTarget.within(times + 1, kLargestTarget).read(fields), .times = times};
}

}  // namespace

RungTask::RungTask(const Posing& posing)
    : Task(posing), rules_(posed_rules(posing.fields)), entry_(1, rules_.target - 1) {
  refuse_variant(posing, std::array{&kLast});
}

void RungTask::save_question(Link& link) const {
  kTarget.write(link, rules_.target);
  kTimes.write(link, rules_.times);
}

std::vector<std::string> RungTask::rules(const Ui& ui) const {
  const Variant variant(link(), kVariantKeys);
  return variant.is_standard() ? Task::rules(ui) : std::vector{variant.sentence(ui)};
}

std::string RungTask::question(const Ui& ui) const {
  return Variant(link(), kVariantKeys)
      .say(ui, Phrase("race.task.rung.ask", {{"target", ui.catalogue.integer(rules_.target)}}));
}

std::string RungTask::words_for(const Ui& ui, int said) const {
  const auto number = [&ui](int value) { return ui.catalogue.integer(value); };
  return say(ui,
             said > rung()   ? "too_high"
             : said < rung() ? "too_low"
                             : "right",
             {{"said", number(said)},
              {"least", number(said + 1)},
              {"most", number(rules_.highest(said))},
              {"reach", number(rules_.highest(said + 1))},
              {"target", number(rules_.target)}});
}

Result<Task::Mark> RungTask::act(std::string_view action) {
  const Result<int> number = entry_.read(action);
  if (!number) return number.problem();
  said_ = *number;
  return said_ == rung() ? Mark::right : Mark::wrong;
}

// The answer, the reply that tests it, and the furthest move after that.
void RungTask::draw_line(Ui& ui, Rect area) const {
  const float height = std::min(area.h - kTouchSize, 150.f);
  const Axis axis{{area.x + kPadding, area.centre().y + height / 2 - kGap},
                  area.w - 2 * kPadding,
                  0,
                  static_cast<double>(rules_.target)};
  axis.draw(ui);
  ui.paint.disc(axis.at(rules_.target), 13, kGold);
  star(ui, axis.at(rules_.target), 9, kWhite);
  const int typed = entry_.typed() < rules_.target ? entry_.typed() : 0;
  const int said = typed > 0 ? typed : said_;
  if (said == 0) return;
  if (typed == 0) {
    const int reply = said > rung() ? rules_.target : said + 1;
    ui.paint.line(axis.at(said), axis.at(rules_.highest(said)), ui.theme.second.faded(0.35f), 10);
    axis.hop(ui, said, reply, height, ui.theme.second);
    if (reply < rules_.target) axis.hop(ui, reply, rules_.highest(reply), height, ui.theme.first);
  }
  player_mark(ui, Side::first, axis.at(said), 9, ui.theme.first);
  bubble(ui, axis.at(said) - Point{0, 32}, ui.catalogue.integer(said), area);
}

std::string RungTask::show(Ui& ui, Rect stage, int /*hint*/) {
  card(ui, stage, ui.theme.card);
  const Ui::Group group(ui, {"stage", Role::group, say(ui, "title"), stage});
  Rect area = inside_stage(stage);
  std::string action = is_solved() ? "" : entry_.show(ui, area, true);
  const std::string chain = concat(
      {is_solved() ? ui.catalogue.integer(said_) : "?", "  →  …  →  ", ui.catalogue.integer(rules_.target)});
  if (area.h >= kCramped) label(ui, area.cut_top(area.h * 0.35f), chain, kDisplay, ui.theme.ink);
  draw_line(ui, area);
  return action;
}

}  // namespace kavics::race
